// The flags for playing at a distance, which the terminal and the window share.
#pragma once

#include "net/client/destination.hpp"
#include "system/flags.hpp"

namespace connectx {

/// --server, --host, --join, --listen, --port, --name and --clock; and --swap, which is for any game.
[[nodiscard]] std::vector<Flag> distantFlags();

/// What those flags and the rules flags ask for: nothing for a game at this screen. Throws UsageError, or
/// NetError for a malformed link.
[[nodiscard]] std::optional<net::Destination> destinationIn(const Flags& flags);

[[nodiscard]] Flag portFlag();
[[nodiscard]] std::optional<int> portIn(const Flags& flags);

/// The values of a flag that takes IP addresses. Throws UsageError.
[[nodiscard]] std::vector<std::string> addressesIn(const Flags& flags, const std::string& name);
[[nodiscard]] std::optional<std::string> listenIn(const Flags& flags);

} // namespace connectx
