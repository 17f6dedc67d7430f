// Makes puzzles without end, under any rules, from games that the levels play.
#pragma once

#include "engine/dice.hpp"
#include "practice/difficulty.hpp"

#include <deque>
#include <set>

namespace connectx {

class Examiner;

/// What is not set may be anything, except that the goal is KEEP only if it or its theme is asked for.
struct PuzzleQuery {
    std::optional<Goal> goal = {};
    std::optional<Idea> theme = {};
    /// The least and the most moves that the player has to find.
    int shortest = 1;
    int longest = MAX_SIDE * MAX_SIDE;
    /// As near to this as a few games give, and never further off than `within`.
    std::optional<int> rating = {};
    int within = std::numeric_limits<int>::max();
};

/// The same rules, seed and queries give the same puzzles on every machine. None is given twice.
/// Its methods throw OutOfBudget if `stop` interrupts, and can then be asked again.
class PuzzleMaker {
public:
    /// The nodes that are searched for one puzzle: about a second's work.
    static constexpr std::uint64_t PATIENCE = 6'000'000;

    PuzzleMaker(const Rules& chosen, std::uint64_t seed);

    /// Nothing if `most` nodes bring no such puzzle, as on boards that have few.
    [[nodiscard]] std::optional<Puzzle> next(const PuzzleQuery& query, const Budget& stop = {},
                                             std::uint64_t most = PATIENCE);

    /// Whether next() would give one. If so, it then needs no search unless a rating is wanted.
    [[nodiscard]] bool finds(const PuzzleQuery& query, const Budget& stop = {},
                             std::uint64_t most = PATIENCE);

    /// One of about that rating. Without a theme, the higher that is, the more often the goal is KEEP.
    [[nodiscard]] std::optional<Puzzle> nextRated(int rating, std::optional<Idea> theme = {},
                                                  const Budget& stop = {});

    /// The solver's so far, and as many as playing the games and rating the puzzles are worth.
    [[nodiscard]] std::uint64_t nodes() const { return solver.nodes() + otherWork; }

private:
    struct Found {
        Puzzle puzzle;
        Idea theme;
        int rating;
        /// Puzzles from one game look alike, so only one of them is given.
        int gameNumber;
    };

    [[nodiscard]] Game playGame(bool isForKeeping);
    void searchForTraps(Examiner& examiner, const Game& game);
    void searchForKeeps(Examiner& examiner, const Game& game);
    void keep(const std::optional<Puzzle>& puzzle);
    [[nodiscard]] const Found* nearestTo(const PuzzleQuery& query) const;
    [[nodiscard]] Puzzle take(const Found& found);

    Rules rules;
    Random random;
    /// Its own, with no book, so that every machine counts the same nodes.
    Solver solver;
    std::uint64_t otherWork = 0;
    int gamesPlayed = 0;
    /// False once a search for a puzzle with the goal KEEP has failed, unless the board is known to have
    /// them.
    bool hasKeeps = true;
    /// A game holds puzzles of many kinds. Those that nobody has asked for yet wait here.
    std::deque<Found> stock;
    std::set<std::string> given;
};

/// The same for everyone on that date, on the default board. Throws OutOfBudget.
[[nodiscard]] Puzzle dailyPuzzle(std::chrono::year_month_day date, const Budget& stop = {});

} // namespace connectx
