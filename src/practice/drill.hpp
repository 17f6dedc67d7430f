// Drills: a position that is played out against a defence, for as long as the player keeps its outcome.
#pragma once

#include "practice/answer.hpp"

#include <set>

namespace connectx {

/// The longest win to finish. The shortest is LONG_WIN.
inline constexpr int LONGEST_FINISH = 18;

/// How the other side of a drill replies.
struct Defence {
    /// Without it, the common replies come first, until the positions that they leave are known.
    bool isToughest = true;
    /// By keyOf().
    std::set<std::string> known = {};
    std::uint64_t seed = 0;
};

// These are for rules where master is perfect, and throw OutOfBudget if `stop` interrupts. A drill is a
// puzzle whose line is one right move.

/// What people tend to answer, likeliest first. It is a rule of thumb: no games were counted for it.
[[nodiscard]] std::vector<int> commonReplies(const Game& game);

/// The player has the side that can win from the empty board, or else the first, with the goal HOLD. It
/// starts at `from` if they can reach their goal there, and otherwise at the beginning.
[[nodiscard]] Puzzle openingDrill(Solver& solver, const Game& from, const Defence& defence,
                                  const Budget& stop = {});

/// A position from a game, where the win takes that many of the player's moves against the best defence, or
/// as near to it as a fixed number of games give. Nothing if they hold no long win. It depends on the rules,
/// the moves and the seed alone.
[[nodiscard]] std::optional<Puzzle> finishDrill(Solver& solver, const Rules& rules, int moves,
                                                std::uint64_t seed, const Budget& stop = {});

/// A right move's answer has the reply and the next right move, as far as the game goes on. A wrong one's is
/// told twice: at once with the right columns, and then with the reasons too.
void judgeDrill(Solver& solver, const Puzzle& drill, int column, const Defence& defence, const Budget& stop,
                const std::function<void(const Answer&)>& tell);

} // namespace connectx
