// connectx-cli puzzles: sound puzzles under any rules.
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

int puzzles(const Flags& flags) {
    const int count = flags.requiredNumber("--count", 1, 1'000'000);
    PuzzleMaker maker(flags.rules(), flags.seed());
    Solver solver;
    // Some rules have no puzzles of some kind. Once that has shown, less time goes on looking for it.
    std::array<int, MIX.size()> patience{};
    patience.fill(PuzzleMaker::PATIENCE / 8);
    for (int made = 0; made < count; ++made) {
        const PuzzleQuery& query = MIX.at(made % MIX.size());
        int& games = patience.at(made % MIX.size());
        std::optional<Puzzle> puzzle = maker.next(solver, query, {}, games);
        games = puzzle ? PuzzleMaker::PATIENCE / 8 : games / 4 + 1;
        puzzle = puzzle ? puzzle : maker.next(solver, {query.goal}, {}, games);
        puzzle = puzzle ? puzzle : maker.next(solver, {});
        if (!puzzle) {
            throw std::runtime_error(text::NO_MORE_PUZZLES(made, PuzzleMaker::PATIENCE));
        }
        std::cout << moveString(puzzle->start.moves()) << ' ' << text::published::wordFor(puzzle->goal) << ' '
                  << ratingOf(*puzzle) << ' ' << moveString(puzzle->line) << std::endl;
    }
    return STATUS_OK;
}

} // namespace

Program puzzlesCommand() {
    return {"puzzles", text::ABOUT_PUZZLES(), {{"--count", "N", text::FLAG_COUNT()}, seedFlag()}, puzzles};
}

} // namespace connectx
