// Finds the rows of `games` that hold no legal game, so that counts and pages can leave them out.
#pragma once

#include "records/saved_match.hpp"
#include "store/database.hpp"

#include <set>

namespace connectx {

/// Only replaying a row shows whether it is good. That is too slow for one frame when there are very many, so
/// it can be done in slices, from the latest row down.
class Audit {
public:
    static constexpr int SLICE_ROWS = 2000;

    /// Forgets everything, and returns true, if `database` is another connection than last time or another
    /// program has written to it.
    bool restartIfStale(Database& database, int connectionNumber);

    void checkSlice(Database& database);
    [[nodiscard]] bool isUnderWay() const { return unchecked.has_value(); }

    /// The game in a row. If it holds no legal game, the row is noted as damaged.
    std::optional<SavedMatch> read(const Row& row);
    [[nodiscard]] const std::set<std::int64_t>& badRows() const { return bad; }

private:
    std::pair<int, std::int64_t> version;
    /// The highest id that is still to be checked.
    std::optional<std::int64_t> unchecked;
    std::set<std::int64_t> bad;
};

} // namespace connectx
