// Exact scores and perfect moves, under any rules.
#pragma once

#include "engine/book.hpp"
#include "engine/score.hpp"
#include "engine/team.hpp"

#include <span>

namespace connectx {

/// Games passed in must not be over. What one search proves speeds up the next, until the rules change.
class Solver {
public:
    static constexpr std::size_t USUAL_TABLE_BYTES = 76'000'000;

    /// Asked once whenever the rules change. It returns an empty book if it has none for them.
    using BookSource = std::function<Book(const Rules&)>;

    /// Nothing is allocated until the first search.
    explicit Solver(BookSource books = {}, std::size_t bytes = USUAL_TABLE_BYTES,
                    Kernel code = availableKernels().front())
        : bookSource(std::move(books)), tableBytes(bytes), kernel(code) {}

    /// For the searches whose budget allows threads. Without this there is one. It empties the table.
    void use(Threads wanted);

    /// To be called before the first search. The scout sees only the work of the calling thread.
    void reportTo(Scout wanted) { scout = std::move(wanted); }

    /// What could be proven of the score within the budget: all of it, if there was no limit.
    /// `known` lets a later call go on from an earlier one's answer.
    [[nodiscard]] Bounds solve(const Game& game, const Budget& budget = {}, Bounds known = {});

    /// The same for the score that the player to move gets by playing `column`, which must have room.
    [[nodiscard]] Bounds solveMove(const Game& game, int column, const Budget& budget = {},
                                   Bounds known = {});

    /// Whether playing `column` is proven, within the budget, to score at least `score`.
    [[nodiscard]] bool reaches(const Game& game, int column, int score, const Budget& budget);

    /// The first of `columns` that is proven to have the best score, or nothing if the budget runs out.
    [[nodiscard]] std::optional<int> bestMove(const Game& game, std::span<const int> columns,
                                              const Budget& budget);

    /// The nodes that were expanded, in all searches so far.
    [[nodiscard]] std::uint64_t nodes() const;

private:
    /// What the solver needs for one rule set. The prover holds a reference to the book, and the team to the
    /// prover, so this lives on the heap and is never moved.
    struct Workspace {
        Workspace(Book openings, const Solver& solver);

        Book book;
        std::unique_ptr<Prover> prover;
        Team team;
    };

    void prepare(const Rules& rules, const Budget& budget);

    /// Both answer as Prover::test does, and throw OutOfBudget. test() also tries a Holding.
    int search(Position<Word128> position, int target);
    int test(Position<Word128> position, int target, Bounds known);
    /// A search that gives up after about that many nodes. The table keeps what it had proven.
    std::optional<int> searchForATurn(Position<Word128> position, int target, std::uint64_t turnNodes);

    /// Narrows `bounds` until they meet. Throws OutOfBudget, leaving what was proven by then.
    void narrow(Position<Word128> position, Bounds& bounds);

    /// Throws OutOfBudget.
    bool proveMove(Position<Word128> position, int column, int score);

    BookSource bookSource;
    std::size_t tableBytes;
    Kernel kernel;
    Threads threads;
    Scout scout;
    Shape<Word128> shape{Rules{}};
    std::unique_ptr<Workspace> workspace;
    bool usesTeam = false;
    std::uint64_t earlierNodes = 0;
};

} // namespace connectx
