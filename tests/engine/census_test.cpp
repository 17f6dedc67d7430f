// Position counts against published figures: OEIS A212693, and Markus Böck's totals.
#include "engine/census.hpp"

#include <doctest/doctest.h>

#include <numeric>

using namespace connectx;

namespace {

std::vector<std::size_t> counts(const Rules& rules, int discs, std::size_t memory = std::size_t{1} << 30) {
    std::vector<std::size_t> found;
    countPositions(rules, discs, memory, [&](int, std::size_t positions) { found.push_back(positions); });
    return found;
}

} // namespace

TEST_CASE("the default board") {
    CHECK(counts({}, 9) == std::vector<std::size_t>{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186});
}

TEST_CASE("whole small boards") {
    for (const auto& [rules, total] : {std::pair{Rules(4, 4, 4), 161'029}, {Rules(5, 4, 4), 1'706'255}}) {
        const auto found = counts(rules, rules.cells());
        CHECK(std::accumulate(found.begin(), found.end(), std::size_t{0}) == total);
    }
}

TEST_CASE("boards of exactly 64 bits and of 128 count as a short board does, until it fills") {
    CHECK(counts({7, 8, 4}, 4) == counts({4, 8, 4}, 4));
    CHECK(counts({10, 10, 3}, 5) == counts({5, 10, 3}, 5));
}

TEST_CASE("counting stops at the memory limit") {
    CHECK(counts({}, 42, 10'000).size() == 4);
}
