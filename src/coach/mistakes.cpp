// Sorts a review's moves into mistakes, from what is easy to see to what only an estimate suggests.
#include "coach/mistakes.hpp"

#include <tuple>

namespace connectx {
namespace {

/// A defence is thrown away if the winner then needs at most half as many moves, and this many fewer.
constexpr int DEFENCE_LOST = 4;
/// In points of expected result. Smaller drops are within the estimates' noise.
constexpr int DOUBTFUL_COST = 15;
constexpr int BEYOND_SIGHT = MAX_SIDE * MAX_SIDE + 100;

/// The discs from before the move until a proven win, for either side, ends the game.
int discsUntilWin(const Game& before, int score) {
    return 2 * movesToWin(before, score) - (score > 0 ? 1 : 0);
}

std::optional<Mistake> provenMistake(const Review& review, int number) {
    const MoveReview& move = review.moves[number - 1];
    const bool isBlunder = move.verdict() == Verdict::BLUNDER;
    if (!isBlunder && (move.best.upper >= 0 || move.best.lower - move.played.upper < DEFENCE_LOST)) {
        return std::nullopt;
    }
    const Game before = review.game.after(number - 1);
    const int punished = move.played.upper < 0 ? discsUntilWin(before, move.played.upper) : BEYOND_SIGHT;
    if (isBlunder) {
        const int missed = move.best.lower > 0 ? discsUntilWin(before, move.best.lower) : BEYOND_SIGHT;
        return Mistake{number, Mistake::Kind::BLUNDER, std::min(punished, missed)};
    }
    return 2 * punished <= discsUntilWin(before, move.best.lower)
               ? std::optional(Mistake{number, Mistake::Kind::SHORT_DEFENCE, punished})
               : std::nullopt;
}

/// On a large board this is how most games end: too early for the position before to be solved.
std::optional<Mistake> forcedLoss(const Review& review, int number) {
    const MoveReview& move = review.moves[number - 1];
    if (move.played.upper >= 0 || move.best.upper < 0 ||
        move.best.lower < move.played.upper + LONGER_DEFENCE) {
        return std::nullopt;
    }
    const int punished = discsUntilWin(review.game.after(number - 1), move.played.upper);
    return punished <= TACTICAL_SIGHT
               ? std::optional(Mistake{number, Mistake::Kind::ALLOWS_FORCED_WIN, punished})
               : std::nullopt;
}

int markFor(const Review& review, int number) {
    const std::optional<Mistake> mistake = mistakeAt(review, number);
    if (mistake && mistake->kind != Mistake::Kind::DOUBTFUL) {
        return mistake->kind <= Mistake::Kind::BLUNDER ? 0 : 40;
    }
    return review.moves[number - 1].verdict() == Verdict::OK ? 80
                                                             : std::max(0, 100 - 2 * review.costOf(number));
}

} // namespace

std::optional<Mistake> mistakeAt(const Review& review, int number) {
    if (number <= review.start || number > review.game.moveCount()) {
        return std::nullopt;
    }
    const MoveReview& move = review.moves[number - 1];
    switch (move.noted.note) {
    case Note::MISSED_WIN:
        return Mistake{number, Mistake::Kind::MISSED_WIN, 1};
    case Note::MISSED_BLOCK:
        return Mistake{number, Mistake::Kind::MISSED_BLOCK, 2};
    case Note::GIFT:
        return Mistake{number, Mistake::Kind::GIFT, 2};
    case Note::MISSED_TRAP:
        return Mistake{number, Mistake::Kind::MISSED_TRAP, 3};
    case Note::ALLOWS_TRAP:
        return Mistake{number, Mistake::Kind::ALLOWS_TRAP, 4};
    default:
        break;
    }
    if (const std::optional<Mistake> proven = provenMistake(review, number)) {
        return proven;
    }
    if (const std::optional<Mistake> forced = forcedLoss(review, number)) {
        return forced;
    }
    // A forced move costs nothing, whatever the estimates on either side of it say.
    const int cost =
        move.verdict() == Verdict::UNKNOWN && move.noted.note == Note::NONE ? review.costOf(number) : 0;
    return cost >= DOUBTFUL_COST
               ? std::optional(Mistake{number, Mistake::Kind::DOUBTFUL, BEYOND_SIGHT - cost})
               : std::nullopt;
}

bool isOpeningMistake(const Mistake& mistake) {
    constexpr int OPENING_MOVES = 8;
    return mistake.number <= OPENING_MOVES && mistake.sight > TACTICAL_SIGHT;
}

bool wasMiddleBetter(const Review& review, int number) {
    const auto isMiddle = [&](int column) {
        return std::abs(2 * column + 1 - review.game.rules().columns()) <= 1;
    };
    return !isMiddle(review.game.moves()[number - 1]) &&
           std::ranges::any_of(review.moves[number - 1].better, isMiddle);
}

std::vector<Mistake> mistakesOf(const Review& review, int player) {
    std::vector<Mistake> mistakes;
    for (int number = review.start + 1; number <= review.game.moveCount(); ++number) {
        if (const std::optional<Mistake> mistake = mistakeAt(review, number);
            mistake && (player == EMPTY || mistake->player() == player)) {
            mistakes.push_back(*mistake);
        }
    }
    return mistakes;
}

std::optional<Mistake> easiestMistake(const Review& review, int player) {
    const std::vector<Mistake> mistakes = mistakesOf(review, player);
    if (mistakes.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(
        mistakes, {}, [](const Mistake& mistake) { return std::tuple(mistake.sight, -mistake.number); });
}

std::optional<Turn> turnOf(const Review& review) {
    if (const std::optional<int> blunder = review.turningPoint()) {
        return Turn{*blunder, true};
    }
    // Someone who lost has gone wrong somewhere, however little each move seems to cost.
    const int loser = review.game.winner() == EMPTY ? EMPTY : opponentOf(review.game.winner());
    std::optional<Turn> turn;
    int highest = loser == EMPTY ? DOUBTFUL_COST - 1 : 0;
    for (int number = review.start + 1; number <= review.game.moveCount(); ++number) {
        const MoveReview& move = review.moves[number - 1];
        if ((loser == EMPTY || Mistake{number}.player() == loser) && move.verdict() == Verdict::UNKNOWN &&
            move.noted.note != Note::BLOCKS && review.costOf(number) > highest) {
            highest = review.costOf(number);
            turn = Turn{number, false};
        }
    }
    return turn;
}

std::optional<int> lostChanceOf(const Review& review, int player) {
    if (review.game.winner() == player) {
        return std::nullopt;
    }
    std::optional<int> lostTie;
    for (int number = review.game.moveCount(); number > review.start; --number) {
        if (Mistake{number}.player() == player && review.isBlunder(number)) {
            if (review.moves[number - 1].best.lower > 0) {
                return number;
            }
            lostTie = lostTie.value_or(number);
        }
    }
    return review.game.isTie() ? std::nullopt : lostTie;
}

std::optional<Accuracy> accuracyOf(const Review& review, int player) {
    Accuracy accuracy;
    int count = 0;
    for (int number = review.start + 1; number <= review.game.moveCount(); ++number) {
        if (Mistake{number}.player() == player) {
            ++count;
            accuracy.percent += markFor(review, number);
            accuracy.isEstimate =
                accuracy.isEstimate || review.moves[number - 1].verdict() == Verdict::UNKNOWN;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    accuracy.percent /= count;
    return accuracy;
}

} // namespace connectx
