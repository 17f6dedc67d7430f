// The limits that docs/protocol.md states.
#pragma once

#include <algorithm>
#include <cstddef>

namespace connectx::net {

inline constexpr int FIRST_VERSION = 1;
inline constexpr int PROTOCOL_VERSION = 2;
inline constexpr int USUAL_PORT = 4747;
inline constexpr int MAX_PORT = 65'535;
inline constexpr std::size_t MAX_CLIENT_MESSAGE_BYTES = 1024;
inline constexpr std::size_t MAX_SERVER_MESSAGE_BYTES = 16'384;
inline constexpr std::size_t MAX_QR_TEXT_BYTES = 400;
/// A request's line and headers. It is what nginx allows by default.
inline constexpr unsigned MAX_HEADER_BYTES = 32'768;

/// In a response with status 503, it says that the limit on the client's address is the cause.
inline constexpr const char* ADDRESS_LIMIT_HEADER = "ConnectX-Address-Limit";

/// `burst` at once, and then one every `seconds`.
struct Rate {
    int burst;
    double seconds;
};

/// A class and its teachers.
inline constexpr int USUAL_PEOPLE_PER_ADDRESS = 40;
inline constexpr int MAX_PEOPLE_PER_ADDRESS = 10'000;

/// What one server allows. Only tests set more than the first member.
struct Limits {
    /// How many people may share an address. Each can play ten games at once, and mistype a link.
    int people = USUAL_PEOPLE_PER_ADDRESS;
    Rate newGames{10 * people, 2400.0 / people};
    Rate wrongCodes{20 + 2 * people, 40.0 / people};
    /// For each person, both seats of ten games, and ten to load the page.
    int connectionsPerAddress = 30 * people;
    int connections = std::max(16'000, 2 * connectionsPerAddress);
    /// More than twice what one address can start before its first game expires.
    int games = 2500 * std::max(people, USUAL_PEOPLE_PER_ADDRESS);
    double gameSeconds = 30 * 24 * 3600;
    Rate messages{200, 0.05};
    Rate phrases{3, 3};
    Rate codes{5, 1};
    int connectionsPerSeat = 4;
    int watchers = 50;
    double greetingSeconds = 10;
    double silentSeconds = 60;
    /// After this long away, a player's game can be called off.
    int secondsUntilGone = 120;
    std::size_t unreadMessages = 256;
};

} // namespace connectx::net
