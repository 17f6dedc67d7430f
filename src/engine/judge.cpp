// Sets a judge to work on one position.
#include "engine/judge.hpp"

#include "engine/prover.hpp"

#include <cassert>

namespace connectx {

/// The features are handed in, since the kernels are linked last and cannot call back into this library.
using JudgeMaker = std::unique_ptr<Judge>(const Rules&, const Features&, const Weights&, std::uint64_t nodes);

namespace portable {
JudgeMaker makeJudge;
}
namespace avx2 {
JudgeMaker makeJudge;
}
namespace skylake {
JudgeMaker makeJudge;
}

std::unique_ptr<Judge> makeJudge(const Rules& rules, const Weights& weights, std::uint64_t nodes,
                                 std::size_t kernel) {
#ifdef CONNECTX_X86_KERNELS
    constexpr std::array MAKERS{skylake::makeJudge, skylake::makeJudge, avx2::makeJudge, portable::makeJudge};
#else
    constexpr std::array MAKERS{portable::makeJudge};
#endif
    // A processor that runs one instruction set runs all the narrower ones.
    JudgeMaker* maker = MAKERS.at(MAKERS.size() - availableKernels().size() + kernel);
    return maker(rules, Features::of(rules.winLength()), weights, nodes);
}

Opinions opinionsOn(const std::vector<int>& columns) {
    Opinions opinions;
    opinions.reserve(columns.size());
    for (const int column : columns) {
        opinions.push_back({column});
    }
    return opinions;
}

Opinions weigh(const Game& game, Opinions columns, const Inquiry& inquiry) {
    assert(!game.isOver() && !columns.empty());
    const Rules& rules = game.rules();
    return makeJudge(rules, weightsFor(rules), inquiry.budget.nodes)
        ->weigh(game, std::move(columns), inquiry);
}

} // namespace connectx
