// Reads the flags for playing at a distance.
#include "system/distant_flags.hpp"

#include "base/strings.hpp"
#include "net/server/addresses.hpp"
#include "text/usage.hpp"

namespace connectx {
namespace {

void checkCompany(const Flags& flags) {
    constexpr std::array WAYS{"--server", "--host", "--join"};
    const auto given = [&](const char* name) { return flags.has(name); };
    const auto* way = std::ranges::find_if(WAYS, given);
    for (const char* name : {"--listen", "--port"}) {
        if (given(name) && !given("--host")) {
            throw UsageError(text::ONLY_WITH_HOST(name));
        }
    }
    if (way == WAYS.end()) {
        if (given("--name")) {
            throw UsageError(text::ONLY_AT_A_DISTANCE());
        }
        return;
    }
    for (const char* name : {"--server", "--host", "--join", "--p1", "--p2", "--moves", "GAME"}) {
        if (given(name) && std::string_view(name) != *way) {
            throw UsageError(text::FLAGS_CLASH(*way, name));
        }
    }
    if (!net::fitsAsName(flags.text("--name").value_or(""))) {
        throw UsageError(text::NOT_A_NAME(net::MAX_NAME_LETTERS));
    }
}

} // namespace

std::vector<Flag> distantFlags() {
    return {{"--server", "URL", text::FLAG_SERVER()},
            {"--host", "", text::FLAG_HOST()},
            {"--join", "LINK", text::FLAG_JOIN()},
            {"--listen", "ADDRESS", text::FLAG_LISTEN(net::EVERY_ADDRESS)},
            portFlag(),
            {"--name", "NAME", text::FLAG_NAME()}};
}

std::optional<net::Destination> destinationIn(const Flags& flags) {
    checkCompany(flags);
    if (const std::optional<std::string> link = flags.text("--join")) {
        return net::readLink(*link);
    }
    if (const std::optional<std::string> server = flags.text("--server")) {
        if (const std::optional<net::Origin> origin = net::readOrigin(*server)) {
            return net::Invitation{*origin, flags.rules()};
        }
        throw UsageError(text::NOT_A_SERVER(inQuotes(*server)));
    }
    if (flags.has("--host")) {
        return net::Invitation{net::Hosting{listenIn(flags), portIn(flags)}, flags.rules()};
    }
    return std::nullopt;
}

Flag portFlag() {
    return {"--port", "N", text::FLAG_PORT(net::USUAL_PORT)};
}

std::optional<int> portIn(const Flags& flags) {
    return flags.number("--port", 0, net::MAX_PORT);
}

std::vector<std::string> addressesIn(const Flags& flags, const std::string& name) {
    std::vector<std::string> addresses = flags.all(name);
    for (std::string& address : addresses) {
        address = address == "localhost" ? net::LOOPBACK : std::string(trim(address, "[]"));
        if (!net::isAddress(address)) {
            throw UsageError(text::NOT_AN_ADDRESS(name, inQuotes(address)));
        }
    }
    return addresses;
}

std::optional<std::string> listenIn(const Flags& flags) {
    return flags.has("--listen") ? std::optional(addressesIn(flags, "--listen").back()) : std::nullopt;
}

} // namespace connectx
