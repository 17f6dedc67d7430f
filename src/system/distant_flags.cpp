// Reads the flags for playing at a distance.
#include "system/distant_flags.hpp"

#include "base/strings.hpp"
#include "net/server/addresses.hpp"
#include "text/usage.hpp"

#include <cmath>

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
    if (given("--clock") && !given("--server") && !given("--host")) {
        throw UsageError(text::CLOCK_NEEDS_SERVER());
    }
    if (given("--swap") && given("--join")) {
        throw UsageError(text::FLAGS_CLASH("--join", "--swap"));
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

std::optional<TimeControl> clockIn(const Flags& flags) {
    const std::optional<std::string> given = flags.text("--clock");
    if (!given) {
        return std::nullopt;
    }
    const std::size_t plus = given->find('+');
    const std::string minutes(trim(given->substr(0, plus)));
    const int seconds = plus == NOWHERE ? -1 : parseInteger(trim(given->substr(plus + 1))).value_or(-1);
    char* end = nullptr;
    const double initial = std::round(std::strtod(minutes.c_str(), &end) * 60'000);
    if (*end != '\0' || minutes.find_first_not_of("0123456789.") != NOWHERE ||
        initial < TimeControl::SHORTEST || initial > TimeControl::LONGEST || seconds < 0 ||
        seconds > TimeControl::LONGEST_INCREMENT / 1000) {
        throw UsageError(text::NOT_A_CLOCK(inQuotes(*given)));
    }
    return TimeControl{static_cast<int>(initial), seconds * 1000};
}

} // namespace

std::vector<Flag> distantFlags() {
    return {{"--server", "URL", text::FLAG_SERVER()},
            {"--host", "", text::FLAG_HOST()},
            {"--join", "LINK", text::FLAG_JOIN()},
            {"--listen", "ADDRESS", text::FLAG_LISTEN(net::EVERY_ADDRESS)},
            portFlag(),
            {"--name", "NAME", text::FLAG_NAME()},
            {"--clock", "MINUTES+SECONDS", text::FLAG_CLOCK()},
            {"--swap", "", text::FLAG_SWAP()}};
}

std::optional<net::Destination> destinationIn(const Flags& flags) {
    checkCompany(flags);
    if (const std::optional<std::string> link = flags.text("--join")) {
        return net::Visit::from(*link, true);
    }
    const auto invitation = [&](const std::variant<net::Hosting, net::Origin>& server) {
        return net::Invitation{server, flags.rules(), Seat::ONE, flags.has("--swap"), clockIn(flags)};
    };
    if (const std::optional<std::string> server = flags.text("--server")) {
        if (const std::optional<net::Origin> origin = net::readOrigin(*server)) {
            return invitation(*origin);
        }
        throw UsageError(text::NOT_A_SERVER(inQuotes(*server)));
    }
    if (flags.has("--host")) {
        return invitation(net::Hosting{listenIn(flags), portIn(flags)});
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
