// The bounded search of master and of estimates, over the fitted network. Like the solver's, it is compiled
// once for each instruction set (see judge/), and all give the same answers.
#pragma once

#include "engine/budget.hpp"
#include "engine/weights.hpp"

namespace connectx {

/// A column that has room, and what a search made of it.
struct Opinion {
    /// Values beyond this are wins or losses that the search saw to their end.
    static constexpr int DECISIVE = 20'000;

    int column = 0;
    /// Added to the value, unless that is decisive, when columns are compared.
    int bias = 0;
    /// For the player to move: the log-odds of winning, with a draw as half, in UNITs.
    int value = 0;
};

using Opinions = std::vector<Opinion>;

/// With no bias.
[[nodiscard]] Opinions opinionsOn(const std::vector<int>& columns);

struct Inquiry {
    Budget budget = {};
    /// In moves that the network expects; others count for more.
    int depth = MAX_SIDE * MAX_SIDE;
    /// Whether every column needs a value. If not, only the best one gets it, which takes far fewer nodes.
    bool everyColumn = false;
    /// Called after each depth.
    std::function<void(const Opinions&)> onProgress = {};
};

/// What one search finds speeds up the next. A new judge's answer depends on its arguments alone.
class Judge {
public:
    virtual ~Judge() = default;

    /// `columns` with their values, best first, in a game that is not over. The first depth is searched
    /// whatever the budget.
    virtual Opinions weigh(const Game& game, Opinions columns, const Inquiry& inquiry) = 0;

    /// The network's value of a position for the player to move, once any forced moves are played.
    virtual int glanceAt(Position<Word128> position) = 0;

    Meter meter;
};

/// `nodes` is about how many it will search, and sizes its table. `weights` must outlive it, unchanged.
/// `kernel` is a place in availableKernels().
[[nodiscard]] std::unique_ptr<Judge> makeJudge(const Rules& rules, const Weights& weights,
                                               std::uint64_t nodes, std::size_t kernel = 0);

/// A new judge's opinions, with the weights that are compiled in and the fastest kernel.
Opinions weigh(const Game& game, Opinions columns, const Inquiry& inquiry);

} // namespace connectx
