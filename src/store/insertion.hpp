// Puts games into the midst of the history.
#pragma once

#include "records/additions.hpp"
#include "store/database.hpp"

#include <map>

namespace connectx {

struct Insertion {
    /// One for each game.
    std::vector<GameKey> keys;
    /// The old and new keys of the rows that had to make room.
    std::map<GameKey, GameKey> moved;
};

/// Writes within a transaction.
[[nodiscard]] Insertion insertAll(Database& database, const Additions& additions, std::int64_t now);

} // namespace connectx
