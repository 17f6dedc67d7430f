// Links to games, and the codes and secrets that go with them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connectx::net {

/// Where a server is.
struct Origin {
    bool secure = false;
    /// A name in lower case, or an address without brackets.
    std::string host;
    int port = 0;

    /// "example.org:4747" or "[::1]:4747", without the scheme's usual port.
    [[nodiscard]] std::string authority() const;

    /// "http://example.org:4747".
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Origin&, const Origin&) = default;
};

struct Link {
    Origin origin;
    std::string code;

    /// "http://example.org:4747/g/7g1x0q4m9c".
    [[nodiscard]] std::string text() const { return origin.text() + "/g/" + code; }

    friend bool operator==(const Link&, const Link&) = default;
};

/// A server's address as people type it. Without a scheme it is http.
[[nodiscard]] std::optional<Origin> readOrigin(std::string_view text);

/// Whether a pasted text is meant as an invitation, though its code may be mistyped.
[[nodiscard]] bool mentionsLink(std::string_view text);

/// The link in a text as people paste or type it: among other words, in any case, with o for 0.
/// Throws NetError with BAD_LINK.
[[nodiscard]] Link readLink(std::string_view text);

/// A private link, with which whoever has it can sit in the secret's seat: "LINK#seat=SECRET".
[[nodiscard]] std::string seatLink(const std::string& link, const std::string& secret);

/// The secret of a private link in such a text, and empty for an invitation. Throws NetError with
/// BAD_SEAT_LINK.
[[nodiscard]] std::string secretIn(std::string_view text);

/// A code as people type it, in its exact form.
[[nodiscard]] std::optional<std::string> readCode(std::string_view text);

[[nodiscard]] bool isCode(std::string_view text);
[[nodiscard]] bool isSecret(std::string_view text);
[[nodiscard]] std::string drawCode();
[[nodiscard]] std::string drawSecret();

/// What a server keeps of a secret.
[[nodiscard]] std::string hashOf(std::string_view secret);

} // namespace connectx::net
