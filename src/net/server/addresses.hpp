// IP addresses as text: this machine's own, and those that call it.
#pragma once

#include "net/server/participant.hpp"

namespace connectx::net {

inline constexpr const char* LOOPBACK = "127.0.0.1";
inline constexpr const char* EVERY_ADDRESS = "0.0.0.0";

[[nodiscard]] bool isAddress(const std::string& text);

/// Where others reach a server that listens on `listen`. For a wildcard that is this machine's address on its
/// local network, read from its interfaces with no packet sent, or loopback if it has none.
[[nodiscard]] std::string addressForOthers(const std::string& listen);

/// Where this machine reaches it.
[[nodiscard]] std::string addressForSelf(const std::string& listen);

/// Who is behind a connection from `peer`. Loopback and the `proxies` are trusted: the last address in their
/// X-Forwarded-For header, which is the one that they added, is the caller.
[[nodiscard]] Caller callerOf(const std::string& peer, std::string_view forwardedFor,
                              const std::vector<std::string>& proxies);

/// Whether a request's Origin header is that of a page which a browser got straight from this server. A host
/// name other than localhost does not count, since any site can point its name at this machine.
[[nodiscard]] bool isOwnPage(std::string_view originHeader, std::string_view hostHeader);

} // namespace connectx::net
