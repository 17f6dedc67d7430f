// Chooses among the compiled kernels, and gives them what they share.
#include "engine/prover.hpp"

namespace connectx {

namespace portable {
std::unique_ptr<Prover> makeProver(const Book& book, std::size_t tableBytes);
}
namespace avx2 {
std::unique_ptr<Prover> makeProver(const Book& book, std::size_t tableBytes);
}
namespace skylake {
std::unique_ptr<Prover> makeProver(const Book& book, std::size_t tableBytes);
}
namespace avx512 {
std::unique_ptr<Prover> makeProver(const Book& book, std::size_t tableBytes);
}

int Guide::bonusFor(const Rules& rules, Position<Word128> child) {
    constexpr std::uint64_t REMEMBERED_NODES = 64'000;
    constexpr int SURE_VALUE = 3 * UNIT;
    constexpr int PROMISE_BY_UNIT = 80;
    if (!judge) {
        judge = makeJudge(rules, weightsFor(rules), REMEMBERED_NODES);
    }
    return -std::clamp(judge->glanceAt(child), -SURE_VALUE, SURE_VALUE) * PROMISE_BY_UNIT / UNIT;
}

std::vector<Kernel> availableKernels() {
    std::vector<Kernel> kernels;
#ifdef CONNECTX_X86_KERNELS
    // One check for each flag that src/CMakeLists.txt compiles a kernel with.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")) {
            if (__builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512vbmi2")) {
                kernels.push_back({"AVX-512", avx512::makeProver});
            }
            kernels.push_back({"first AVX-512", skylake::makeProver});
        }
        kernels.push_back({"AVX2", avx2::makeProver});
    }
#endif
    kernels.push_back({"portable", portable::makeProver});
    return kernels;
}

} // namespace connectx
