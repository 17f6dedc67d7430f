// Counts connections, in all and for each address.
#include "net/server/admission.hpp"

#include <ctime>

namespace connectx::net {

Timestamp currentTime() {
    return {std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(),
            std::time(nullptr)};
}

Admission::Admission(ServerContext& shared, std::string peerAddress)
    : context(shared), peer(std::move(peerAddress)) {
    admit(callerOf(peer, "", context.options.proxies));
}

void Admission::identify(std::string_view forwardedFor, std::string_view origin, std::string_view host) {
    if (caller && caller->isLocal) {
        const Caller named = callerOf(peer, forwardedFor, context.options.proxies);
        const bool isOtherSite = named.isLocal && !origin.empty() && !isOwnPage(origin, host);
        release();
        admit(isOtherSite ? Caller{"other-sites"} : named);
    }
}

void Admission::admit(const Caller& calling) {
    const bool hasRoom = context.admitted < context.options.limits.connections;
    isOverAddressLimit = hasRoom && !context.lobby.admit(calling);
    caller = hasRoom && !isOverAddressLimit ? std::optional(calling) : std::nullopt;
    ++(caller ? context.admitted : context.overLimit);
}

void Admission::release() {
    if (caller) {
        context.lobby.release(*caller);
    }
    --(caller ? context.admitted : context.overLimit);
}

} // namespace connectx::net
