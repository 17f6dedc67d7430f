// The positions that a bot is graded on. The Python package compiles this too, so it needs only the engine.
#pragma once

#include "engine/solver.hpp"

namespace connectx {

/// The opening, the middle and the end are the thirds of the board's cells.
inline constexpr int STAGES = 3;

[[nodiscard]] inline int stageOf(const Game& game) {
    return STAGES * game.moveCount() / game.rules().cells();
}

/// A position in which some move is proven to worsen the outcome, and every move is judged by proof.
struct ExamQuestion {
    Game game;
    /// The columns with the best score, from the middle outwards.
    std::vector<int> perfect;
    /// Those with the best outcome, which includes the perfect ones.
    std::vector<int> good;
};

/// `count` different positions, or fewer if no more can be proven with reasonable work. The stages take turns
/// for as long as each yields any. The same rules, books and seed give the same positions in the same order,
/// but for a few of the hardest on another kind of processor.
/// `pulse` is called many times a second with the number found, and may throw to end the work.
[[nodiscard]] std::vector<ExamQuestion> makeExam(const Rules& rules, int count, std::uint64_t seed,
                                                 const Solver::BookSource& books,
                                                 const std::function<void(int)>& pulse);

} // namespace connectx
