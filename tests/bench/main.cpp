// connectx-bench
//
// Purpose: measures the figures in docs/figures.md. Run it through scripts/benchmark.
// Author:  The ConnectX developers
#include "bench/bench.hpp"

#include <map>

int main(int argc, char** argv) {
    using namespace connectx::test;
    const std::map<std::string, void (*)()> parts{
        {"rivals", benchRivals},     {"thinking", benchThinking},
        {"openings", benchOpenings}, {"calibration", benchCalibration},
        {"window", benchWindow},     {"storage", benchStorage},
        {"levels", benchLevels},     {"master", benchMaster},
        {"solver", benchSolver},     {"reach", benchReach},
        {"coach", benchCoach},       {"reader", benchReader},
        {"server", benchServer},     {"practice", benchPractice},
        {"curves", benchCurves}};
    if (argc != 2 || !parts.contains(argv[1])) {
        std::fputs("connectx-bench: run it through scripts/benchmark\n", stderr);
        return 2;
    }
    report("What", "Measured", "Target");
    report("---", "---", "---");
    parts.at(argv[1])();
    return 0;
}
