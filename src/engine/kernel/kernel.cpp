// Compiled once for each instruction set, into the namespace that the build gives as KERNEL.
#include "engine/kernel/proof_search.hpp"

namespace connectx::KERNEL {

std::unique_ptr<Prover> makeProver(const Rules& rules, std::size_t tableBytes) {
    if (rules == Rules{}) {
        return std::make_unique<ProofSearch<Word64, true>>(rules, tableBytes);
    }
    if (fitsWord64(rules)) {
        return std::make_unique<ProofSearch<Word64, false>>(rules, tableBytes);
    }
    // Every board of 128 bits has at least 6 rows and 6 columns.
    if (rules.winLength() == 4) {
        return std::make_unique<ProofSearch<Word128, false, 4>>(rules, tableBytes);
    }
    if (rules.winLength() == 5) {
        return std::make_unique<ProofSearch<Word128, false, 5>>(rules, tableBytes);
    }
    return std::make_unique<ProofSearch<Word128, false>>(rules, tableBytes);
}

} // namespace connectx::KERNEL
