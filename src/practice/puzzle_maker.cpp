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

constexpr std::size_t MAKER_TABLE_BYTES = 4'000'000;
/// No game may use up the patience by itself.
constexpr std::uint64_t NODES_FOR_A_GAME = PuzzleMaker::PATIENCE / 8;
/// What playing or trying a move is worth in nodes, for each cell of the board, and rating one to keep.
constexpr std::uint64_t NODES_FOR_A_CELL = 4;
constexpr std::uint64_t NODES_FOR_RATING = 15'000;

/// The empty cells of a position to keep the win in. With more, a proof takes too long.
constexpr int FEWEST_CELLS_LEFT = 20;
constexpr int MOST_CELLS_LEFT = 30;
/// Between these ratings the share of such puzzles grows from none to its most, in percent.
constexpr int KEEPING_STARTS = 1200;
constexpr int KEEPING_PREVAILS = 1900;
constexpr int MOST_KEEPING = 90;

bool wantsKeeping(const PuzzleQuery& query) {
    return query.goal == Goal::KEEP || query.theme == Idea::LONG_RUN;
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

PuzzleMaker::PuzzleMaker(const Rules& chosen, std::uint64_t seed)
    : rules(chosen), random(seed), solver({}, MAKER_TABLE_BYTES) {}

Game PuzzleMaker::playGame(bool isForKeeping) {
    // Some games are between children, who let even a long line through. With the longest, most are.
    const bool isCareful = isForKeeping || (gamesPlayed % 4 != 3) == (rules.winLength() < 7);
    const Skill skill(isCareful ? 260 + below(random, 40) : 40 + below(random, 60));
    Game game(rules);
    for (int disc = 0; disc < 2; ++disc) {
        game.play((below(random, rules.columns()) + below(random, rules.columns() + 1)) / 2);
    }
    for (int takeBacks = 0;; ++takeBacks) {
        while (!game.isOver()) {
            game.play(chooseMove(game, takeBacks == 0 ? skill : Skill(300), random(), solver));
            otherWork += NODES_FOR_A_CELL * rules.cells();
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

void PuzzleMaker::keep(const std::optional<Puzzle>& puzzle) {
    if (puzzle && !given.contains(keyOf(puzzle->start.board()))) {
        stock.push_back({*puzzle, ideaOf(*puzzle), ratingOf(*puzzle), gamesPlayed});
        otherWork += puzzle->goal == Goal::KEEP ? NODES_FOR_RATING * puzzle->length() : 0;
    }
    if (stock.size() > MOST_IN_STOCK) {
        stock.pop_front();
    }
}

void PuzzleMaker::searchForKeeps(Examiner& examiner, const Game& game) {
    const int latest = std::min(game.moveCount() - 1, rules.cells() - FEWEST_CELLS_LEFT);
    for (int count = latest; count >= std::max(2, rules.cells() - MOST_CELLS_LEFT); --count) {
        keep(keepIn(examiner, beginningOf(game, count)));
    }
}

void PuzzleMaker::searchForTraps(Examiner& examiner, const Game& game) {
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
            otherWork += NODES_FOR_A_CELL * rules.cells();
            keep(puzzleAfter(examiner, before, column));
        }
    }
}

const PuzzleMaker::Found* PuzzleMaker::nearestTo(const PuzzleQuery& query) const {
    const Found* nearest = nullptr;
    const auto distanceOf = [&](const Found& found) {
        return std::abs(found.rating - query.rating.value_or(found.rating));
    };
    for (const Found& found : stock) {
        const Puzzle& puzzle = found.puzzle;
        if (wantsKeeping(query) == (puzzle.goal == Goal::KEEP) && distanceOf(found) <= query.within &&
            query.goal.value_or(puzzle.goal) == puzzle.goal &&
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
    const std::string key = keyOf(puzzle.start.board());
    given.insert(key);
    std::erase_if(stock, [&, number = found.gameNumber](const Found& other) {
        return other.gameNumber == number || (other.puzzle.start.moveCount() == puzzle.start.moveCount() &&
                                              keyOf(other.puzzle.start.board()) == key);
    });
    return puzzle;
}

bool PuzzleMaker::finds(const PuzzleQuery& query, const Budget& stop, std::uint64_t most) {
    const bool isForKeeping = wantsKeeping(query);
    const std::uint64_t start = nodes();
    for (int searched = 0; nodes() - start < most; ++searched) {
        if (const Found* found = nearestTo(query);
            found != nullptr && std::abs(found->rating - query.rating.value_or(found->rating)) <=
                                    FIRST_TOLERANCE + TOLERANCE_PER_GAME * searched * searched) {
            return true;
        }
        if (stop.isInterrupted()) {
            throw OutOfBudget{};
        }
        const Game game = playGame(isForKeeping);
        ++gamesPlayed;
        Examiner(solver, stop).tryWithin(NODES_FOR_A_GAME, [&](Examiner& examiner) {
            isForKeeping ? searchForKeeps(examiner, game) : searchForTraps(examiner, game);
        });
    }
    return nearestTo(query) != nullptr;
}

std::optional<Puzzle> PuzzleMaker::next(const PuzzleQuery& query, const Budget& stop, std::uint64_t most) {
    return finds(query, stop, most) ? std::optional(take(*nearestTo(query))) : std::nullopt;
}

std::optional<Puzzle> PuzzleMaker::nextRated(int rating, std::optional<Idea> theme, const Budget& stop) {
    const int share = MOST_KEEPING * (std::min(rating, KEEPING_PREVAILS) - KEEPING_STARTS) /
                      (KEEPING_PREVAILS - KEEPING_STARTS);
    if (!theme && hasKeeps && below(random, 100) < share) {
        if (std::optional<Puzzle> puzzle = next({.goal = Goal::KEEP, .rating = rating}, stop, PATIENCE / 2)) {
            return puzzle;
        }
        hasKeeps = rules == Rules();
    }
    return next({.theme = theme, .rating = rating}, stop);
}

Puzzle dailyPuzzle(std::chrono::year_month_day date, const Budget& stop) {
    const auto day = static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
    return PuzzleMaker(Rules(), day)
        .next({.goal = Goal::WIN, .shortest = 3, .longest = 4}, stop, Budget{}.nodes)
        .value();
}

} // namespace connectx
