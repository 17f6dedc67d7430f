// The questions that can be put to the engine.
#pragma once

#include "coach/analysis.hpp"
#include "coach/explanation.hpp"
#include "coach/hint.hpp"
#include "engine/adaptive.hpp"
#include "engine/level.hpp"
#include "match/match.hpp"
#include "match/requests.hpp"
#include "players/task.hpp"

namespace connectx {

/// How long the computer's move waits at least, since an instant answer is hard to follow.
inline constexpr double SECONDS_BEFORE_REPLY = 0.45;

/// For these four, the game must not be over. A move is a Drop, or under the swap rule perhaps a Swap. Only
/// the adaptive level uses `skill`.
[[nodiscard]] Task<Request> askForMove(Worker& worker, const Match& match, Level level, std::uint64_t seed,
                                       Skill skill = {});
[[nodiscard]] Task<Hint> askForHint(Worker& worker, const Game& game);
[[nodiscard]] Task<Analysis> askForAnalysis(Worker& worker, const Game& game, int effort = 0);
[[nodiscard]] Task<Trial> askForTrial(Worker& worker, const Game& game, int column);

/// Resumes the review `known`: moves that it has already judged are kept.
[[nodiscard]] Task<Review> askForReview(Worker& worker, const Review& known, int effort = 0);
[[nodiscard]] Task<Explanation> askForExplanation(Worker& worker, const Review& review, int number);

} // namespace connectx
