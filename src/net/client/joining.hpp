// Starts or joins a game at a distance: finds the ticket for its seat, and runs its server if it is hosted.
#pragma once

#include "net/client/channel.hpp"
#include "net/client/destination.hpp"
#include "players/distant_table.hpp"
#include "records/records.hpp"

#include <filesystem>
#include <memory>

namespace connectx::net {

/// What a game at a distance needs from the program that joins it.
struct Home {
    Records& records;
    /// For hosting: the server's file, and the assets folder with the page.
    std::filesystem::path serverFile;
    std::filesystem::path assets;
    /// Called on another thread whenever DistantTable::deliver() has something to do.
    std::function<void()> wake = {};
    Timeouts timeouts = {};
};

/// Never waits for the network. If this takes a new seat, the seat gets `name`, cut to MAX_NAME_LETTERS. A
/// hosted game's server runs for as long as the table lives. Throws NetError if it is to host and cannot.
[[nodiscard]] std::shared_ptr<DistantTable> joinGame(const Destination& destination, const std::string& name,
                                                     const Home& home);

} // namespace connectx::net
