// The opening trainer: short lines that each reach a little beyond what the player has mastered.
#pragma once

#include "presenters/drill.hpp"

namespace connectx {

class OpeningPresenter final : public DrillPresenter {
public:
    /// A line rests after this many positions that the player did not know.
    static constexpr int NEW_IN_A_LINE = 3;

    OpeningPresenter(Session& owner, std::shared_ptr<Pupil> learner, const Rules& chosen,
                     command::StartOpening how);

private:
    [[nodiscard]] const Repertoire& repertoire() const { return pupil->progress().repertoire(rules); }
    [[nodiscard]] PuzzleTask askForNext() override;
    [[nodiscard]] Defence defence() const override;
    void onFirstMove(const Game& position, bool isRight) override;
    [[nodiscard]] bool isFarEnough() const override { return newLeft <= 0 || isRepeating; }
    void onPlayOn() override;
    [[nodiscard]] std::string nextLabel() const override;
    [[nodiscard]] text::Commentary conclusion() const override;
    void introduce(BoardView& view, ExercisePanel& panel) const override;

    command::StartOpening wish;
    /// Whether the position on show has come back after a miss.
    bool isRepeating = false;
    /// The keys of those that came back and were skipped.
    std::set<std::string> skipped;
    int newLeft = 0;
    /// The player's moves from the empty board. Nothing after a slip or a hint, or for a later start.
    std::optional<int> run;
};

} // namespace connectx
