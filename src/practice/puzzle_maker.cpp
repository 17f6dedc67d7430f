// Plays a game, tries the mistakes that a player could make in it, and keeps the sound puzzles that they
// leave.
#include "practice/puzzle_maker.hpp"

#include "engine/adaptive.hpp"
#include "engine/tactics.hpp"
#include "practice/soundness.hpp"

namespace connectx {
namespace {

constexpr std::size_t MOST_IN_STOCK = 800;
/// How far off the wanted rating may be: at first, and for each game that brings nothing nearer.
constexpr int FIRST_TOLERANCE = 40;
constexpr int TOLERANCE_PER_GAME = 12;
constexpr int MOST_TAKE_BACKS = 40;

/// The same for a position's mirror image.
std::string keyOf(const Game& game) {
    std::array<std::string, 2> keys;
    for (int column = 0; column < game.rules().columns(); ++column) {
        std::string discs = "|";
        for (int row = 0; row < game.board().height(column); ++row) {
            discs += static_cast<char>('0' + game.board().at({row, column}));
        }
        keys[0] += discs;
        keys[1].insert(0, discs);
    }
    return std::min(keys[0], keys[1]);
}

/// Without the moves that were undone.
Game beginningOf(const Game& game, int count) {
    Game beginning(game.rules());
    for (const int column : game.moves().first(std::max(count, 0))) {
        beginning.play(column);
    }
    return beginning;
}

} // namespace

Game PuzzleMaker::playGame(Solver& solver) {
    // Some games are between children, who let even a long line through.
    const bool isCareful = gamesPlayed % 4 != 3;
    const Skill skill(isCareful ? 260 + below(random, 40) : 40 + below(random, 60));
    Game game(rules);
    for (int disc = 0; disc < 2; ++disc) {
        game.play((below(random, rules.columns()) + below(random, rules.columns() + 1)) / 2);
    }
    for (int takeBacks = 0;; ++takeBacks) {
        while (!game.isOver()) {
            game.play(chooseMove(game, takeBacks == 0 ? skill : Skill(300), random(), solver));
        }
        // On a large board, most puzzles can be proven only near the end. So the loser takes a few moves
        // back.
        if (!isCareful || takeBacks == MOST_TAKE_BACKS || rules.winLength() == 3 ||
            Examiner::isNearEnd(game.after(game.moveCount() - 6))) {
            return game;
        }
        game = beginningOf(game, game.moveCount() - 4 - below(random, 6 + takeBacks));
    }
}

void PuzzleMaker::searchGame(Examiner& examiner, const Game& game) {
    // From the end, so that what the solver has proven helps with the next position.
    for (int count = game.moveCount() - 1; count >= 2; --count) {
        const Game before = beginningOf(game, count);
        const Tactics tactics(before);
        if (!tactics.wins.empty()) {
            continue;
        }
        std::set<int> mistakes{game.moves()[count]};
        if (Examiner::isNearEnd(before) || rules.winLength() == 3) {
            mistakes.insert(tactics.safe.begin(), tactics.safe.end());
        }
        if (tactics.safe.size() < tactics.open.size() && below(random, 3) == 0) {
            mistakes.insert(anyOf(tactics.open, random));
        }
        for (const int column : mistakes) {
            if (const std::optional<Puzzle> puzzle = puzzleAfter(examiner, before, column);
                puzzle && !given.contains(keyOf(puzzle->start))) {
                stock.push_back({*puzzle, ideaOf(*puzzle), ratingOf(*puzzle), gamesPlayed});
            }
        }
    }
    while (stock.size() > MOST_IN_STOCK) {
        stock.pop_front();
    }
}

const PuzzleMaker::Found* PuzzleMaker::nearestTo(const PuzzleQuery& query) const {
    const Found* nearest = nullptr;
    const auto distanceOf = [&](const Found& found) {
        return std::abs(found.rating - query.rating.value_or(found.rating));
    };
    for (const Found& found : stock) {
        const Puzzle& puzzle = found.puzzle;
        if (query.goal.value_or(puzzle.goal) == puzzle.goal &&
            query.theme.value_or(found.theme) == found.theme && puzzle.length() >= query.shortest &&
            puzzle.length() <= query.longest &&
            (nearest == nullptr || distanceOf(found) <= distanceOf(*nearest))) {
            nearest = &found;
        }
    }
    return nearest;
}

Puzzle PuzzleMaker::take(const Found& found) {
    Puzzle puzzle = found.puzzle;
    const std::string key = keyOf(puzzle.start);
    given.insert(key);
    std::erase_if(stock, [&, number = found.gameNumber](const Found& other) {
        return other.gameNumber == number || (other.puzzle.start.moveCount() == puzzle.start.moveCount() &&
                                              keyOf(other.puzzle.start) == key);
    });
    return puzzle;
}

std::optional<Puzzle> PuzzleMaker::next(Solver& solver, const PuzzleQuery& query, const Budget& stop,
                                        int games) {
    Examiner examiner(solver, stop);
    for (int searched = 0;; ++searched) {
        const Found* found = nearestTo(query);
        if (found != nullptr &&
            (searched == games || std::abs(found->rating - query.rating.value_or(found->rating)) <=
                                      FIRST_TOLERANCE + TOLERANCE_PER_GAME * searched * searched)) {
            return take(*found);
        }
        if (searched == games) {
            return std::nullopt;
        }
        const Game game = playGame(solver);
        ++gamesPlayed;
        searchGame(examiner, game);
    }
}

Puzzle dailyPuzzle(Solver& solver, std::chrono::year_month_day date, const Budget& stop) {
    const auto day = static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
    return PuzzleMaker(Rules(), day)
        .next(solver, {.goal = Goal::WIN, .shortest = 3, .longest = 4}, stop, std::numeric_limits<int>::max())
        .value();
}

} // namespace connectx
