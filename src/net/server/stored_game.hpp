// A game as a row of server.db. The format has its own version, and owes nothing to the protocol's messages.
#pragma once

#include "net/protocol/game_state.hpp"
#include "store/migration.hpp"

namespace connectx::net {

/// Who is connected, and the state's `cause`, are not stored.
struct StoredGame {
    GameState state;
    /// The hash of the secret that holds each seat. Empty for a free seat, and for the computer's.
    PerSeat<std::string> holders;
    /// The hash that held the second seat until it was last freed.
    std::string freed = {};
    /// The clocks stand as they did at this Uptime of that run of a server.
    std::int64_t run = 0;
    std::int64_t since = 0;
};

[[nodiscard]] Migrations serverFormats();

/// Adds or replaces the row. Throws DatabaseError.
void writeStoredGame(Database& database, const std::string& code, const StoredGame& game, std::int64_t now);

/// Replays the row's moves. Throws DatabaseError with DAMAGED if it holds no possible game.
[[nodiscard]] StoredGame readStoredGame(const Row& row);

} // namespace connectx::net
