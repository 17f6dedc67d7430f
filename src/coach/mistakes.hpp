// The mistakes in a review, which of them to learn from first, and how well each player played.
#pragma once

#include "coach/review.hpp"

namespace connectx {

/// In discs. Beyond this, nobody sees a win by playing the moves out.
inline constexpr int TACTICAL_SIGHT = 12;

struct Mistake {
    /// The first five are notes, and the next two are proven by the solver. Results are stored by these
    /// numbers.
    enum class Kind {
        MISSED_WIN,
        MISSED_BLOCK,
        GIFT,
        MISSED_TRAP,
        ALLOWS_TRAP,
        BLUNDER,
        /// The game was lost already, but could have lasted far longer.
        SHORT_DEFENCE,
        /// Only an estimate says so.
        DOUBTFUL,
        /// It loses by force, and soon. Some move would not have, though the game may have been lost anyway.
        ALLOWS_FORCED_WIN
    };

    int number = 0;
    Kind kind = Kind::BLUNDER;
    /// How many discs ahead one had to look to avoid it.
    int sight = 0;

    [[nodiscard]] int player() const { return number % 2 == 1 ? PLAYER_1 : PLAYER_2; }
};

/// Nothing for a sound move, or a number that no judged move has.
[[nodiscard]] std::optional<Mistake> mistakeAt(const Review& review, int number);

/// Whether it changed the outcome, too far ahead for anyone to see.
[[nodiscard]] inline bool isQuiet(const Mistake& mistake) {
    return mistake.kind == Mistake::Kind::BLUNDER && mistake.sight > TACTICAL_SIGHT;
}

/// Whether a mistake came early in the game, and is punished too late for anyone to see.
[[nodiscard]] bool isOpeningMistake(const Mistake& mistake);

/// Whether a middle column is proven to have been better than the move, which was not in one.
[[nodiscard]] bool wasMiddleBetter(const Review& review, int number);

/// In the order of the game. `player` is PLAYER_1, PLAYER_2, or EMPTY for both.
[[nodiscard]] std::vector<Mistake> mistakesOf(const Review& review, int player = EMPTY);

/// The one that took the least foresight to avoid, and among equals the latest.
[[nodiscard]] std::optional<Mistake> easiestMistake(const Review& review, int player = EMPTY);

/// Where the game turned in theory, or where it most likely did if the proofs do not reach that far.
struct Turn {
    int number = 0;
    bool isProven = false;
};

[[nodiscard]] std::optional<Turn> turnOf(const Review& review);

/// The number of the move with which the player last let a win go, or else a tie. Nothing if none is proven
/// to have, or if they got that result after all.
[[nodiscard]] std::optional<int> lostChanceOf(const Review& review, int player);

struct Accuracy {
    int percent = 0;
    /// Some moves were judged by estimates, or only by their notes.
    bool isEstimate = false;
};

/// The mean of the player's marks; docs/coach.md lists them. Nothing if the player has no judged move.
[[nodiscard]] std::optional<Accuracy> accuracyOf(const Review& review, int player);

} // namespace connectx
