// Reads and writes links, and draws codes and secrets.
#include "net/protocol/link.hpp"

#include "base/strings.hpp"
#include "net/protocol/limits.hpp"
#include "players/net_fault.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <random>

namespace connectx::net {
namespace {

constexpr std::string_view ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t CODE_LETTERS = 10;
constexpr std::size_t SECRET_LETTERS = 26;
constexpr std::size_t MAX_HOST_LETTERS = 253;
constexpr std::string_view GAMES = "/g/";
constexpr std::string_view SEAT_MARK = "#seat=";
constexpr auto NOWHERE = std::string_view::npos;

int usualPort(bool secure) {
    return secure ? 443 : 80;
}

bool isMadeOf(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == NOWHERE;
}

std::string draw(std::size_t count) {
    std::random_device source("/dev/urandom");
    std::string letters(count, ' ');
    std::ranges::generate(letters, [&] { return ALPHABET[source() % ALPHABET.size()]; });
    return letters;
}

std::string withoutLookalikes(std::string_view typed) {
    std::string letters = lowerCase(typed);
    std::ranges::replace(letters, 'o', '0');
    std::ranges::replace(letters, 'i', '1');
    std::ranges::replace(letters, 'l', '1');
    return letters;
}

/// The first word of a text in lower case that has a game's path, or an empty one.
std::string_view wordWithLink(std::string_view text) {
    for (const std::string_view word : split(trim(text), " \t\r\n<>()\"'`")) {
        if (word.find(GAMES) != NOWHERE) {
            const std::size_t scheme = std::min(word.find("http://"), word.find("https://"));
            return word.substr(scheme == NOWHERE ? 0 : scheme);
        }
    }
    return {};
}

} // namespace

std::string Origin::authority() const {
    const std::string name = host.find(':') == NOWHERE ? host : '[' + host + ']';
    return port == usualPort(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string Origin::text() const {
    return (secure ? "https://" : "http://") + authority();
}

std::optional<Origin> readOrigin(std::string_view text) {
    const std::string lowered = lowerCase(trim(text));
    std::string_view rest = lowered;
    Origin origin;
    origin.secure = rest.starts_with("https://");
    if (origin.secure || rest.starts_with("http://")) {
        rest.remove_prefix(rest.find("//") + 2);
    }
    rest.remove_suffix(rest.ends_with('/') ? 1 : 0);
    origin.port = usualPort(origin.secure);
    if (const std::size_t colon = rest.rfind(':'); colon != NOWHERE && !rest.ends_with(']')) {
        origin.port = parseInteger(rest.substr(colon + 1)).value_or(0);
        rest = rest.substr(0, colon);
    }
    const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
    origin.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;
    const bool valid =
        isMadeOf(origin.host, bracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz.-_") &&
        origin.host.size() <= MAX_HOST_LETTERS && origin.port > 0 && origin.port <= MAX_PORT;
    return valid ? std::optional(origin) : std::nullopt;
}

bool mentionsLink(std::string_view text) {
    const std::string lowered = lowerCase(text);
    const std::string_view word = wordWithLink(lowered);
    // A link that carries a position is for the reader of games.
    return word.find_first_of(".:") < word.find(GAMES) && word.find("pos=") == NOWHERE;
}

Link readLink(std::string_view text) {
    const std::string lowered = lowerCase(text);
    const std::string_view word = wordWithLink(lowered);
    if (!word.empty()) {
        const std::size_t path = word.rfind(GAMES);
        const std::string_view rest = word.substr(path + GAMES.size());
        const std::optional<Origin> origin = readOrigin(word.substr(0, path));
        const std::optional<std::string> code =
            readCode(trim(rest.substr(0, rest.find_first_of("?#")), "/.,;!"));
        if (origin && code) {
            return {*origin, *code};
        }
    }
    throw NetError({Fault::Cause::BAD_LINK, std::string(text.substr(0, lowered.find(SEAT_MARK)))});
}

std::string seatLink(const std::string& link, const std::string& secret) {
    return link + std::string(SEAT_MARK) + secret;
}

std::string secretIn(std::string_view text) {
    const std::string lowered = lowerCase(text);
    const std::string_view word = wordWithLink(lowered);
    const std::size_t mark = word.find(SEAT_MARK);
    if (mark == NOWHERE) {
        return {};
    }
    std::string secret = withoutLookalikes(trim(word.substr(mark + SEAT_MARK.size()), "/.,;!"));
    return isSecret(secret) ? secret : throw NetError({Fault::Cause::BAD_SEAT_LINK});
}

std::optional<std::string> readCode(std::string_view text) {
    const std::string code = withoutLookalikes(text);
    return isCode(code) ? std::optional(code) : std::nullopt;
}

bool isCode(std::string_view text) {
    return text.size() == CODE_LETTERS && isMadeOf(text, ALPHABET);
}

bool isSecret(std::string_view text) {
    return text.size() == SECRET_LETTERS && isMadeOf(text, ALPHABET);
}

std::string drawCode() {
    return draw(CODE_LETTERS);
}

std::string drawSecret() {
    return draw(SECRET_LETTERS);
}

std::string hashOf(std::string_view secret) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    if (SHA256(reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), digest.data()) ==
        nullptr) {
        throw std::bad_alloc();
    }
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace connectx::net
