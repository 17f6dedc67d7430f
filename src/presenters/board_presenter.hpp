// What the activities with a board share: its commands, its title, and its usual actions.
#pragma once

#include "presenters/board_model.hpp"

namespace connectx {

class BoardPresenter : public Presenter {
public:
    BoardPresenter(Session& owner, std::shared_ptr<BoardModel> shown)
        : Presenter(owner), current(std::move(shown)) {}

    [[nodiscard]] const BoardModel& board() const { return *current; }

    /// The game that the activity is about, whatever is being tried on its board.
    [[nodiscard]] virtual const BoardModel& subject() const { return *current; }

    /// False while there is no game yet.
    [[nodiscard]] virtual bool showsBoard() const { return true; }

    bool apply(const Command& command) override;
    void advance() override { current->advance(false); }
    void uncover() override { current->rest(); }
    [[nodiscard]] bool isMoving() const override { return current->isMoving(); }
    [[nodiscard]] std::optional<double> nextChange() const override { return current->nextChange(); }
    [[nodiscard]] const Match* titledMatch() const override { return &subject().match(); }

protected:
    /// Undo, Redo, Hint, the switches, and Pause where two computers play.
    [[nodiscard]] std::vector<Actions> gameActions() const;
    [[nodiscard]] Actions aidSwitches() const;

    std::shared_ptr<BoardModel> current;

private:
    void read(command::Read::Part part, int row);

    int nextRowToRead = 0;
};

/// The card for a task that has failed, with a way to ask again.
[[nodiscard]] Failure failureOf(JobFailure failure);

/// The steps through a line of ghost discs. Nothing if there is no line, or it has only one.
[[nodiscard]] std::optional<Steps> ghostSteps(const Plan* plan, int shown);

} // namespace connectx
