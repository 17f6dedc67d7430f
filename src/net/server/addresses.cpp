// Reads addresses, and the network interfaces.
#include "net/server/addresses.hpp"

#include "base/strings.hpp"
#include "net/protocol/link.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace connectx::net {
namespace {

/// An address in its IPv6 form, in which IPv4 has the prefix ::ffff:0:0/96.
std::optional<in6_addr> parse(const std::string& text) {
    const std::string unscoped = text.substr(0, text.find('%'));
    in6_addr address{};
    const bool valid = inet_pton(AF_INET6, unscoped.c_str(), &address) == 1 ||
                       (text.find(':') == std::string::npos &&
                        inet_pton(AF_INET6, ("::ffff:" + text).c_str(), &address) == 1);
    return valid ? std::optional(address) : std::nullopt;
}

constexpr std::size_t IPV4_AT = 12;

std::string written(int family, const void* address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, address, text.data(), text.size());
}

/// One household or phone has a whole IPv6 /64.
std::string blockOf(in6_addr address) {
    if (IN6_IS_ADDR_V4MAPPED(&address)) {
        return written(AF_INET, &address.s6_addr[IPV4_AT]);
    }
    std::fill(std::begin(address.s6_addr) + 8, std::end(address.s6_addr), 0);
    return written(AF_INET6, &address);
}

bool isLoopback(const in6_addr& address) {
    return IN6_IS_ADDR_LOOPBACK(&address) ||
           (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[IPV4_AT] == IN_LOOPBACKNET);
}

bool isWildcard(const std::string& listen) {
    const in6_addr address = parse(listen).value_or(in6addr_loopback);
    return listen == EVERY_ADDRESS || IN6_IS_ADDR_UNSPECIFIED(&address);
}

/// How likely an interface is to be the one that a friend's phone can reach. 0 for one that cannot be.
int rankOf(const ifaddrs& interface, const std::string& address) {
    if ((interface.ifa_flags & IFF_UP) == 0 || (interface.ifa_flags & IFF_LOOPBACK) != 0) {
        return 0;
    }
    constexpr std::array<std::string_view, 5> CONTAINER_BRIDGES{"docker", "br-", "virbr", "lxc", "podman"};
    const std::string_view name = interface.ifa_name;
    const bool isInner = std::ranges::any_of(CONTAINER_BRIDGES,
                                             [&](std::string_view start) { return name.starts_with(start); });
    const bool isTunnel = (interface.ifa_flags & IFF_POINTOPOINT) != 0;
    const bool isConnected = (interface.ifa_flags & IFF_RUNNING) != 0 && !address.starts_with("169.254.");
    return 1 + (isConnected ? 4 : 0) + (isInner ? 0 : 2) + (isTunnel ? 0 : 1);
}

} // namespace

bool isAddress(const std::string& text) {
    return parse(text).has_value();
}

std::string addressForOthers(const std::string& listen) {
    if (!isWildcard(listen)) {
        return listen;
    }
    ifaddrs* first = nullptr;
    getifaddrs(&first);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::string best = LOOPBACK;
    int bestRank = 0;
    for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
        if (interface->ifa_addr == nullptr || interface->ifa_addr->sa_family != AF_INET) {
            continue;
        }
        const std::string address =
            written(AF_INET, &reinterpret_cast<const sockaddr_in*>(interface->ifa_addr)->sin_addr);
        if (const int rank = rankOf(*interface, address); rank > bestRank) {
            best = address;
            bestRank = rank;
        }
    }
    return best;
}

std::string addressForSelf(const std::string& listen) {
    return isWildcard(listen) ? LOOPBACK : listen;
}

Caller callerOf(const std::string& peer, std::string_view forwardedFor,
                const std::vector<std::string>& proxies) {
    const in6_addr address = parse(peer).value_or(in6addr_any);
    const bool isTrusted = isLoopback(address) || std::ranges::any_of(proxies, [&](const std::string& proxy) {
                               const std::optional<in6_addr> known = parse(proxy);
                               return known && IN6_ARE_ADDR_EQUAL(&*known, &address);
                           });
    if (const std::vector<std::string_view> named = split(forwardedFor, ", \t");
        isTrusted && !named.empty()) {
        if (const std::optional<in6_addr> forwarded = parse(std::string(named.back()))) {
            return {blockOf(*forwarded), false};
        }
    }
    return {blockOf(address), isTrusted};
}

bool isOwnPage(std::string_view originHeader, std::string_view hostHeader) {
    const std::optional<Origin> origin = readOrigin(originHeader);
    return origin && origin == readOrigin(hostHeader) &&
           (origin->host == "localhost" || isAddress(origin->host));
}

} // namespace connectx::net
