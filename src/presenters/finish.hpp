// Finish the win: won positions, each played to its end against the best defence.
#pragma once

#include "presenters/drill.hpp"

namespace connectx {

class FinishPresenter final : public DrillPresenter {
public:
    /// The first win takes that many moves. The next ones follow from how it goes.
    FinishPresenter(Session& owner, std::shared_ptr<Pupil> learner, const Rules& chosen, int moves);

private:
    [[nodiscard]] PuzzleTask askForNext() override;
    void onFirstTry(bool solved) override;
    [[nodiscard]] std::string nextLabel() const override;
    [[nodiscard]] text::Commentary conclusion() const override;
    void introduce(BoardView& view, ExercisePanel& panel) const override;

    int length;
};

} // namespace connectx
