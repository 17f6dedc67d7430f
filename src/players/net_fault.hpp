// Why a connection ended or could not be made, as facts. text/distance.cpp has the sentences.
#pragma once

#include "records/storage_fault.hpp"

namespace connectx::net {

struct Fault {
    enum class Cause {
        // What a server says as it closes a connection.
        BAD_MESSAGE,
        BAD_VERSION,
        BAD_RULES,
        NO_SUCH_GAME,
        CODE_TAKEN,
        REPLACED,
        TOO_LARGE,
        NAME_TOO_LONG,
        TOO_MANY_GAMES,
        TOO_MANY_WATCHERS,
        TOO_MANY_CONNECTIONS,
        TOO_FAST,
        TOO_MANY_GUESSES,
        TOO_SLOW,
        NOT_STORED,
        SEAT_FREED,
        /// A newer server's reason.
        UNKNOWN,
        // What a client finds.
        BAD_LINK,
        BAD_SEAT_LINK,
        /// It has no clocks and no swap rule.
        OLD_SERVER,
        NO_ANSWER,
        SERVER_FULL,
        NOT_A_SERVER,
        /// To the address in `detail`.
        REDIRECTED,
        BAD_CERTIFICATE,
        /// The server's message breaks the protocol, or its game breaks the rules.
        NONSENSE,
        // Why a server cannot start.
        PORT_TAKEN,
        CANNOT_LISTEN,
        NO_STORAGE
    };

    Cause cause;
    /// The system's own words, or the text at fault. It may come from the network: show it as printable().
    std::string detail = {};
    /// For NO_STORAGE.
    StorageFault storage = {};
    /// Above 0 if the client's address has used up a rate limit: how long until it may try again.
    int waitSeconds = 0;

    friend bool operator==(const Fault&, const Fault&) = default;
};

struct NetError : std::exception {
    explicit NetError(Fault what) : fault(std::move(what)) {}

    Fault fault;
};

} // namespace connectx::net
