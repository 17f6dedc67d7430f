// A review in plain words.
#include "coach/commentary.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

/// "2", "2 and 6", "1, 2 and 6".
std::string listed(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        text += index == 0 ? "" : (index + 1 == items.size() ? " and " : ", ");
        text += items[index];
    }
    return text;
}

/// What a blunder did, with only as much detail as is proven.
std::string damage(Bounds best, Bounds played) {
    if (!outcomeOf(best)) {
        return "loses a game that could have been saved";
    }
    if (!outcomeOf(played)) {
        return "throws away a win";
    }
    return fmt::format("turns a {} into a {}", best.lower > 0 ? "win" : "draw",
                       played.upper < 0 ? "loss" : "draw");
}

std::string describeUnjudged(const Review& review) {
    std::vector<std::string> ranges;
    const int count = review.game.moveCount();
    const auto unknown = [&](int number) {
        return number <= count && review.moves[number - 1].verdict() == Verdict::UNKNOWN;
    };
    for (int number = 1; number <= count; ++number) {
        if (const int first = number; unknown(number)) {
            while (unknown(number + 1)) {
                ++number;
            }
            ranges.push_back(first == number ? std::to_string(first)
                                             : fmt::format("{} to {}", first, number));
        }
    }
    return fmt::format("{} {} could not be solved in time.",
                       count - review.judgedMoves() == 1 ? "Move" : "Moves", listed(ranges));
}

Commentary withoutBlunders(const Review& review, const PlayerNames& names) {
    const std::optional<int> outcome = review.outcomeAfter(0);
    if (!outcome || review.judgedMoves() < review.game.moveCount()) {
        return {"No blunder is proven", {}};
    }
    return {"No blunders",
            {outcome == 0 ? "With best play it was a draw all along."
                          : names[outcome > 0 ? 0 : 1] + " had a win from the start, and kept it."}};
}

} // namespace

Commentary summarise(const Review& review, const PlayerNames& names) {
    if (review.moves.empty()) {
        return {"There are no moves to review", {}};
    }
    const std::optional<int> number = review.turningPoint();
    Commentary summary = number ? explainBlunder(review, *number, names) : withoutBlunders(review, names);
    if (review.judgedMoves() < review.game.moveCount()) {
        summary.sentences.push_back(describeUnjudged(review));
    }
    return summary;
}

Commentary explainBlunder(const Review& review, int number, const PlayerNames& names) {
    const MoveReview& move = review.moves[number - 1];
    Commentary commentary{number == review.turningPoint() ? fmt::format("The game turned on move {}", number)
                                                          : fmt::format("Move {} was a blunder", number),
                          {fmt::format("{} played column {}, which {}.", names[(number - 1) % 2],
                                       review.game.moves()[number - 1] + 1, damage(move.best, move.played))}};
    std::vector<std::string> better;
    better.reserve(move.better.size());
    for (const int column : move.better) {
        better.push_back(std::to_string(column + 1));
    }
    if (!better.empty()) {
        commentary.sentences.push_back(fmt::format("{} {} {}.", better.size() == 1 ? "Column" : "Columns",
                                                   listed(better),
                                                   move.best.lower > 0 ? "won fastest" : "held the draw"));
    }
    return commentary;
}

Commentary explainTrial(const Trial& trial, const Game& before, int column) {
    if (verdictOn(trial.best, trial.played) == Verdict::BLUNDER) {
        Commentary commentary{"That does not hold",
                              {fmt::format("Column {} {}.", column + 1, damage(trial.best, trial.played))}};
        if (trial.punishment) {
            commentary.sentences.push_back(
                fmt::format("The reply in column {} punishes it.", *trial.punishment + 1));
        }
        return commentary;
    }
    if (trial.played.lower > 0) {
        const int moves = trial.played.isExact() ? movesToWin(before, trial.played.lower) : 0;
        return {
            "That holds",
            {fmt::format("Column {} wins{}.", column + 1, moves > 1 ? fmt::format(" in {}", moves) : "")}};
    }
    if (trial.played.lower == 0 && trial.best.upper == 0) {
        return {"That holds", {fmt::format("Column {} keeps the draw.", column + 1)}};
    }
    return {"That is too hard to say", {fmt::format("Column {} could not be solved in time.", column + 1)}};
}

} // namespace connectx
