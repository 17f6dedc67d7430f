// Replays the stored games.
#include "store/audit.hpp"

#include "store/game_row.hpp"

#include <limits>
#include <utility>

namespace connectx {

bool Audit::restartIfStale(Database& database, int connectionNumber) {
    const std::pair present{connectionNumber, database.number("PRAGMA data_version")};
    if (present == version) {
        return false;
    }
    version = present;
    unchecked = std::numeric_limits<std::int64_t>::max();
    bad.clear();
    return true;
}

void Audit::checkSlice(Database& database) {
    // Cleared first, so that an error ends the audit and is not met again on every call.
    const std::int64_t from = std::exchange(unchecked, std::nullopt).value();
    int rows = 0;
    database.runWhile("SELECT * FROM games WHERE id <= :from ORDER BY id DESC", {{"from", from}},
                      [&](const Row& row) {
                          if (++rows > SLICE_ROWS) {
                              unchecked = row.number("id");
                              return false;
                          }
                          read(row);
                          return true;
                      });
}

std::optional<SavedMatch> Audit::read(const Row& row) {
    std::optional<SavedMatch> saved = matchIn(row);
    if (!saved) {
        bad.insert(row.number("id"));
    }
    return saved;
}

} // namespace connectx
