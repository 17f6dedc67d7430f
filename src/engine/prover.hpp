// The exact search behind Solver. It is compiled once for each instruction set (see kernel/), and
// the widest one that the processor has is chosen at run time.
#pragma once

#include "engine/book.hpp"
#include "engine/judge.hpp"

#include <memory>
#include <vector>

namespace connectx {

/// Gathers entries for a book from a search.
struct Scout {
    /// It is told of each bound on an early position that took this many nodes, not counting those under
    /// the entries that it was told of before. So that is the least work that an entry saves.
    std::uint64_t work = 0;
    std::function<void(const Book::Entry&)> report = {};
};

/// The judge's advice on which move to try first. It takes as long as several nodes.
class Guide {
public:
    /// To be added to the promise of the move that leads to `child`. The first call loads the weights.
    [[nodiscard]] int bonusFor(const Rules& rules, Position<Word128> child);

private:
    std::unique_ptr<Judge> judge;
};

class Prover {
public:
    virtual ~Prover() = default;

    /// Decides whether the player to move scores at least `target`, in a game that nobody has won. An answer
    /// of `target` or more is a lower bound on the score; any other is an upper bound. Throws OutOfBudget.
    /// `inTeam` says whether helpers may be making the same test.
    virtual int test(Position<Word128> position, int target, bool inTeam) = 0;

    /// A prover for another thread, with the same table and book. This one must outlive it.
    [[nodiscard]] virtual std::unique_ptr<Prover> makeHelper() const = 0;

    Meter meter;
    Scout scout;
    /// To be set before a helper's first test.
    bool isTableShared = false;
};

struct Kernel {
    const char* name;
    /// For the rules of `book`, which must outlive the prover.
    std::unique_ptr<Prover> (*makeProver)(const Book& book, std::size_t tableBytes);
};

/// The kernels that this processor can run, fastest first.
[[nodiscard]] std::vector<Kernel> availableKernels();

} // namespace connectx
