// Counts the distinct positions that play can reach.
#pragma once

#include <connectx/rules.hpp>

#include <cstddef>
#include <functional>

namespace connectx {

/// Calls `report(discs, positions)` for 0 to `maxDiscs` discs. Won positions count and are not played
/// on; mirror images count separately. Returns false, after reporting what it could, if the next
/// count would need more than `memoryLimit` bytes.
bool countPositions(const Rules& rules, int maxDiscs, std::size_t memoryLimit,
                    const std::function<void(int, std::size_t)>& report);

} // namespace connectx
