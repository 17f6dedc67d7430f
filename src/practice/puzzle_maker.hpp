// Makes puzzles without end, under any rules, from games that the levels play.
#pragma once

#include "engine/dice.hpp"
#include "practice/puzzle.hpp"

#include <deque>
#include <set>

namespace connectx {

class Examiner;

/// What is not set may be anything.
struct PuzzleQuery {
    std::optional<Goal> goal = {};
    std::optional<Idea> theme = {};
    /// The least and the most moves that the player has to find.
    int shortest = 1;
    int longest = MAX_SIDE * MAX_SIDE;
    /// As near to this as a few games give.
    std::optional<int> rating = {};
};

/// The same rules, seed and queries give the same puzzles on every machine. None is given twice.
class PuzzleMaker {
public:
    /// How many games are searched for one puzzle.
    static constexpr int PATIENCE = 400;

    PuzzleMaker(const Rules& chosen, std::uint64_t seed) : rules(chosen), random(seed) {}

    /// Nothing if that many games hold no such puzzle, as on boards that have few. Throws OutOfBudget if
    /// `stop` interrupts, and can then be asked again.
    [[nodiscard]] std::optional<Puzzle> next(Solver& solver, const PuzzleQuery& query,
                                             const Budget& stop = {}, int games = PATIENCE);

private:
    struct Found {
        Puzzle puzzle;
        Idea theme;
        int rating;
        /// Puzzles from one game look alike, so only one of them is given.
        int gameNumber;
    };

    [[nodiscard]] Game playGame(Solver& solver);
    void searchGame(Examiner& examiner, const Game& game);
    [[nodiscard]] const Found* nearestTo(const PuzzleQuery& query) const;
    [[nodiscard]] Puzzle take(const Found& found);

    Rules rules;
    Random random;
    int gamesPlayed = 0;
    /// A game holds puzzles of many kinds. Those that nobody has asked for yet wait here.
    std::deque<Found> stock;
    std::set<std::string> given;
};

/// The same for everyone on that date, on the default board. Throws OutOfBudget.
[[nodiscard]] Puzzle dailyPuzzle(Solver& solver, std::chrono::year_month_day date, const Budget& stop = {});

} // namespace connectx
