// connectx-cli puzzles: sound puzzles under any rules.
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "notation/record.hpp"
#include "practice/puzzle_maker.hpp"
#include "text/published.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <iostream>

namespace connectx {
namespace {

/// One turn of the mix: a third are saves, and the wins are of every length.
constexpr std::array<PuzzleQuery, 9> MIX{{{Goal::WIN, {}, 2, 2},
                                          {Goal::SAVE, Idea::DEFENCE},
                                          {Goal::WIN, {}, 3, 3},
                                          {Goal::WIN, {}, 1, 1},
                                          {Goal::SAVE},
                                          {Goal::WIN, {}, 5},
                                          {Goal::WIN, {}, 4, 4},
                                          {Goal::SAVE, {}, 2},
                                          {Goal::WIN, {}, 2}}};

/// A third ask for three moves or more.
constexpr std::array<PuzzleQuery, 3> KEEPING_MIX{{{Goal::KEEP, {}, 3}, {Goal::KEEP}, {Goal::KEEP}}};

constexpr int RATING_TOLERANCE = 200;
constexpr int MOST_RATING_ASKED = 4000;

std::optional<Goal> goalIn(const Flags& flags) {
    const std::optional<std::string> word = flags.text("--goal");
    for (const Goal goal : {Goal::WIN, Goal::SAVE, Goal::KEEP}) {
        if (word && lowerCase(*word) == text::published::wordFor(goal)) {
            return goal;
        }
    }
    return word ? throw UsageError(text::NOT_A_GOAL(inQuotes(*word))) : std::nullopt;
}

std::vector<PuzzleQuery> mixFor(std::optional<Goal> goal) {
    if (goal == Goal::KEEP) {
        return {KEEPING_MIX.begin(), KEEPING_MIX.end()};
    }
    std::vector<PuzzleQuery> mix(MIX.begin(), MIX.end());
    std::erase_if(mix, [&](const PuzzleQuery& query) { return goal && query.goal != goal; });
    return mix;
}

int puzzles(const Flags& flags) {
    const int count = flags.requiredNumber("--count", 1, 1'000'000);
    const std::optional<Goal> goal = goalIn(flags);
    const std::optional<int> rating = flags.number("--rating", 0, MOST_RATING_ASKED);
    const std::vector<PuzzleQuery> mix = mixFor(goal);
    PuzzleMaker maker(flags.rules(), flags.seed());
    const auto next = [&](PuzzleQuery query, std::uint64_t nodes) {
        query.rating = rating;
        query.within = RATING_TOLERANCE;
        return maker.next(query, {}, nodes);
    };
    // The first puzzle, or the news that there is none, comes soon. Rules that have one get more patience.
    if (!maker.finds({.goal = goal, .rating = rating, .within = RATING_TOLERANCE})) {
        throw std::runtime_error(rating ? text::NO_PUZZLE_SO_RATED(*rating) : text::NO_MORE_PUZZLES(0));
    }
    // Some rules have no puzzles of some kind. Once that has shown, less time goes on looking for it.
    std::vector<std::uint64_t> patience(mix.size(), PuzzleMaker::PATIENCE);
    patience.front() /= 4;
    for (int made = 0; made < count; ++made) {
        const PuzzleQuery& query = mix.at(made % mix.size());
        std::uint64_t& nodes = patience.at(made % mix.size());
        std::optional<Puzzle> puzzle = next(query, nodes);
        nodes = puzzle ? PuzzleMaker::PATIENCE : nodes / 4 + 1;
        puzzle = puzzle ? puzzle : next({query.goal}, nodes);
        puzzle = puzzle ? puzzle : next({goal}, 8 * PuzzleMaker::PATIENCE);
        if (!puzzle) {
            throw std::runtime_error(text::NO_MORE_PUZZLES(made));
        }
        std::cout << moveString(puzzle->start.moves()) << ' ' << text::published::wordFor(puzzle->goal) << ' '
                  << ratingOf(*puzzle) << ' ' << moveString(puzzle->line) << std::endl;
    }
    return STATUS_OK;
}

} // namespace

Program puzzlesCommand() {
    return {"puzzles",
            text::ABOUT_PUZZLES(),
            {{"--count", "N", text::FLAG_COUNT()},
             {"--goal", "GOAL", text::FLAG_GOAL()},
             {"--rating", "N", text::FLAG_RATING()},
             seedFlag()},
            puzzles};
}

} // namespace connectx
