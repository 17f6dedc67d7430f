// Setting up a position by placing discs.
#pragma once

#include "presenters/session.hpp"

namespace connectx {

class EditorPresenter final : public Presenter {
public:
    EditorPresenter(Session& owner, const Lineup& lineup, const Game& position);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;

private:
    /// Each column from the bottom up.
    using Stacks = std::vector<std::vector<Seat>>;

    void touch(Cell cell);
    void finish();
    [[nodiscard]] Board boardFor(const Lineup& lineup) const;
    [[nodiscard]] int count(Seat seat) const;
    [[nodiscard]] Seat mover() const;
    /// The disc that a touch would add.
    [[nodiscard]] std::optional<Seat> nextDisc() const;

    Rules rules;
    Stacks stacks;
    /// What Undo returns to, the latest last.
    std::vector<std::pair<Rules, Stacks>> history;
    /// Who moves next if the sides have as many discs.
    Seat starter;
    Brush brush = Brush::BY_TURNS;
    int chosenColumn = 0;
    std::string refusal;
};

} // namespace connectx
