// Whether a connection is within the limits on connections, and whose limits it counts against.
#pragma once

#include "net/server/addresses.hpp"
#include "net/server/lobby.hpp"
#include "net/server/server.hpp"
#include "net/server/site.hpp"

#include <unordered_set>

namespace connectx::net {

class ServerConnection;

/// How many connections over the limits are told so at one time. Further ones are just closed.
inline constexpr int MAX_OVER_LIMIT = 64;

[[nodiscard]] Timestamp currentTime();

/// What all the connections of one server share.
struct ServerContext {
    ServerOptions options;
    Site site{options.assets};
    Lobby lobby{options.file, options.limits, currentTime(), options.onStorageFault};
    std::unordered_set<ServerConnection*> connections = {};
    int admitted = 0;
    int overLimit = 0;
    std::function<void()> afterChange = {};
};

/// It is counted for as long as it lives.
class Admission {
public:
    Admission(ServerContext& shared, std::string peerAddress);
    ~Admission() { release(); }
    Admission(const Admission&) = delete;
    Admission& operator=(const Admission&) = delete;

    /// Decides again from the request's headers: a trusted peer may be a proxy that speaks for someone else,
    /// or a browser that runs another site's page.
    void identify(std::string_view forwardedFor, std::string_view origin, std::string_view host);

    /// Nothing if it is over the server's limit or its address's.
    std::optional<Caller> caller;
    bool isOverAddressLimit = false;

private:
    void admit(const Caller& calling);
    void release();

    ServerContext& context;
    std::string peer;
};

} // namespace connectx::net
