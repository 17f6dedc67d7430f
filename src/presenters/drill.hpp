// What the opening trainer and finishing a win share: one position after another, played out.
#pragma once

#include "presenters/exercise.hpp"

namespace connectx {

class DrillPresenter : public ExercisePresenter {
public:
    DrillPresenter(Session& owner, std::shared_ptr<Pupil> learner, const Rules& chosen);

    bool apply(const Command& command) override;
    void advance() override;

protected:
    /// A derived class calls this to begin.
    void next() final;
    [[nodiscard]] virtual PuzzleTask askForNext() = 0;
    [[nodiscard]] virtual Defence defence() const { return {.seed = seed}; }
    /// Adds what there is to say while no position is on the board. Returns whether one is.
    bool introduceWait(BoardView& view, ExercisePanel& panel) const;

    Rules rules;
    /// A new one for each position.
    std::uint64_t seed = 0;

private:
    [[nodiscard]] Task<Answer> judge(int column) override;

    PuzzleTask coming;
};

} // namespace connectx
