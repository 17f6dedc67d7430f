// Links as people paste them, and callers' addresses.
#include "net/protocol/link.hpp"
#include "net/server/addresses.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace connectx::net;

TEST_CASE("a link reads the same however it was pasted or typed") {
    for (const char* text :
         {"http://192.168.1.5:4747/g/7g1x0q4m9c", "Invitation: http://192.168.1.5:4747/g/7g1x0q4m9c\r\n",
          "<HTTP://192.168.1.5:4747/G/7GIXOQ4M9C/>", "192.168.1.5:4747/g/7glx0q4m9c",
          "Come: http://192.168.1.5:4747/g/7g1x0q4m9c.",
          "[play](http://192.168.1.5:4747/g/7g1x0q4m9c?from=chat#top)"}) {
        INFO(text);
        CHECK(mentionsLink(text));
        CHECK(readLink(text).text() == "http://192.168.1.5:4747/g/7g1x0q4m9c");
    }
    CHECK(readLink("https://example.org/g/0123456789").origin == Origin{true, "example.org", 443});
    CHECK(readLink("http://[::1]:80/g/0123456789").text() == "http://[::1]/g/0123456789");
}

TEST_CASE("a malformed link is refused, and a game's text is no link") {
    for (const char* text :
         {"", "4453", "http://host/g/", "http://host/g/012345678", "http://host/g/012345678u",
          "ftp://host/g/0123456789", "http://host:0/g/0123456789", "http://host:65536/g/0123456789",
          "http://me@host/g/0123456789", "http:///g/0123456789", "http://host/more/g/0123456789"}) {
        INFO(text);
        CHECK_THROWS_AS(std::ignore = readLink(text), NetError);
    }
    CHECK(mentionsLink("http://host/g/short"));
    for (const char* text :
         {"", "4453", "d/d/g/e", "https://example.org/?pos=44", "https://example.org/g/?pos=44"}) {
        CHECK_FALSE(mentionsLink(text));
    }
}

TEST_CASE("codes use their whole alphabet, and do not repeat") {
    std::set<std::string> codes;
    std::set<char> letters;
    for (int count = 0; count < 500; ++count) {
        const std::string code = drawCode();
        CHECK(readCode(code) == code);
        codes.insert(code);
        letters.insert(code.begin(), code.end());
    }
    CHECK(codes.size() == 500);
    CHECK(letters.size() == 32);
    CHECK(isSecret(drawSecret()));
}

TEST_CASE("only a proxy is believed about who calls, and only its own entry") {
    CHECK(callerOf("203.0.113.9", "198.51.100.1", {}).address == "203.0.113.9");
    CHECK(callerOf("::ffff:203.0.113.9", "198.51.100.1", {"203.0.113.9"}).address == "198.51.100.1");
    CHECK(callerOf("127.0.0.1", "192.0.2.1, 198.51.100.1", {}).address == "198.51.100.1");
    CHECK_FALSE(callerOf("127.0.0.1", "127.0.0.1", {}).isLocal);
    CHECK(callerOf("::1", "", {}).isLocal);
    CHECK(callerOf("2001:db8:0:1:a:b:c:d", "", {}).address == "2001:db8:0:1::");
}
