// The server's sockets: its files, and peers that are too many, too slow, silent or rude.
#include "net/server/addresses.hpp"
#include "net/server/server.hpp"
#include "support/wire.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;

namespace {

constexpr const char* SOME_CODE = "0123456789";

struct Served {
    int start() {
        folder.write("web/index.html", "<p>page");
        folder.write("web/page.js", "script");
        folder.write("web/notes.txt", "private");
        folder.write("sprites/source/disc-1.svg", "<svg/>");
        port = server.emplace(ServerOptions{LOOPBACK, 0, folder.path / "server.db", folder.path, {}, limits})
                   .port();
        return port;
    }

    [[nodiscard]] Wire seat(char who, const std::string& address = {}) const {
        Wire wire = Wire::toGame(port, SOME_CODE, address);
        wire.say(message::Hello{std::string(26, who), "",
                                who == 'a' ? std::optional(message::Creation{}) : std::nullopt});
        wire.await<GameState>();
        return wire;
    }

    [[nodiscard]] std::string statusOf(const std::string& path, const std::string& address = {}) const {
        return (httpGet(port, path, address) + std::string(12, ' ')).substr(9, 3);
    }

    TempFolder folder;
    Limits limits;
    std::optional<Server> server;
    int port = 0;
};

} // namespace

TEST_CASE_FIXTURE(Served, "the page and its files are served under a strict policy, and nothing else is") {
    const std::string front = httpGet(start(), "/?x=1");
    CHECK(front.ends_with("\r\n\r\n<p>page"));
    CHECK(contains(front, "Content-Security-Policy: default-src 'none'; script-src 'self' 'wasm-"));
    CHECK(contains(httpGet(port, "/web/page.js"), "text/javascript"));
    CHECK(httpGet(port, "/sprites/disc-1.svg").ends_with("<svg/>"));
    for (const char* path :
         {"/web/notes.txt", "/web/../server.db", "/server.db", "/web/", "/g/", "/g/0123456789", "/g/x"}) {
        CHECK_MESSAGE(statusOf(path) == "404", path);
    }
    const Wire ann = seat('a');
    for (const char* path : {"/g/x", "/g/", "/G/0123456789", "/0123456789"}) {
        CHECK_MESSAGE(httpGet(port, path).ends_with("<p>page"), path);
        CHECK_MESSAGE(statusOf(path) == "404", path);
    }
    CHECK(statusOf("/service-worker.js") == "410");
    CHECK(statusOf("/g/Ol23456789") == "200");
    CHECK(statusOf("/g/0123456789/socket") == "400");
}

TEST_CASE_FIXTURE(Served, "the app is served once it is there, compressed and for keeping") {
    start();
    const std::string engine(300'000, 'w');
    folder.write("site/0a/engine/connectx.wasm", engine);
    folder.write("site/0a/engine/connectx.wasm.gz", "packed");
    folder.write("site/notes.txt", "private");
    folder.write("site/connectx-versions.txt", "0a\n");
    folder.write("site/index.html", R"(<base href="./">app)");
    CHECK(httpGet(port, "/g/x").ends_with(R"(<base href="/" data-served>app)"));
    CHECK(statusOf("/web/page.js") == "200");
    CHECK(statusOf("/notes.txt") == "404");

    const auto get = [&](const std::string& header) {
        return httpGet(port, "/0a/engine/connectx.wasm", "", header + "\r\n");
    };
    CHECK(get("Accept-Encoding: br, gzip;q=0.0").ends_with("\r\n\r\n" + engine));
    const std::string packed = get("Accept-Encoding: br, gzip;q=0.5");
    for (const char* part : {"Encoding: gzip", "application/wasm", "immutable", "Vary:", "\r\n\r\npacked"}) {
        CHECK_MESSAGE(contains(packed, part), part);
    }

    const std::string front = httpGet(port, "/");
    CHECK(contains(front, "Cache-Control: no-cache"));
    const std::string tag = front.substr(front.find("ETag:") + 5);
    const std::string known = "If-None-Match:" + tag.substr(0, tag.find('\r'));
    const std::string unchanged = httpGet(port, "/", "", known + "\r\n");
    CHECK(unchanged.starts_with("HTTP/1.1 304"));
    CHECK(unchanged.ends_with("\r\n\r\n"));
    CHECK(get(known).starts_with("HTTP/1.1 200"));
}

TEST_CASE_FIXTURE(Served, "behind a proxy the limits fall on the caller that it names") {
    limits.wrongCodes = {2, 3600};
    limits.connectionsPerAddress = 2;
    start();
    const Wire ann = seat('a', "192.0.2.1");
    for (const char* status : {"404", "404", "429"}) {
        CHECK(eventually([&] { return statusOf("/g/aaaaaaaaaa", "198.51.100.7, 192.0.2.2") == status; }));
    }
    CHECK(statusOf("/g/0123456789", "192.0.2.3") == "200");
    std::optional<Wire> second = seat('a', "192.0.2.1");
    CHECK(statusOf("/", "192.0.2.1") == "503");
    // The page still loads, and its socket is told why.
    CHECK(httpGet(port, "/g/0123456789", "192.0.2.1").ends_with("<p>page"));
    CHECK(statusOf("/web/page.js", "192.0.2.1") == "200");
    CHECK(contains(httpGet(port, "/g/0123456789/socket", "192.0.2.1"), "ConnectX-Address-Limit: 2"));
    const auto closed = Wire::toGame(port, SOME_CODE, "192.0.2.1", "Origin: https://example.org\r\n")
                            .await<message::Closed>();
    CHECK(closed.reason == Fault::Cause::TOO_MANY_CONNECTIONS);
    CHECK(closed.retry);
    CHECK(statusOf("/", "192.0.2.4") == "200");
    second.reset();
    CHECK(eventually([&] { return statusOf("/", "192.0.2.1") == "200"; }));
}

TEST_CASE_FIXTURE(Served, "on the server's machine, only other sites' pages have the limit on new games") {
    limits.newGames = {1, 3600};
    start();
    const auto starts = [&](const std::string& headers) {
        Wire wire = Wire::toGame(port, drawCode(), "", headers);
        wire.say(message::Hello{drawSecret(), "", message::Creation{}});
        return contains(wire.receive().value(), "welcome");
    };
    CHECK(starts("Origin: https://example.org\r\n"));
    for (const char* origin :
         {"https://example.org", "http://other.example", "http://localhost:8080", "null"}) {
        CHECK_FALSE_MESSAGE(starts(std::string("Origin: ") + origin + "\r\n"), origin);
    }
    for (const char* own : {"", "", "Origin: http://localhost\r\n", "Origin: http://localhost\r\n"}) {
        CHECK_MESSAGE(starts(own), own);
    }
    CHECK(isOwnPage("http://[::1]:4747", "[::1]:4747"));
    CHECK_FALSE(isOwnPage("http://example.org:4747", "example.org:4747"));
}

TEST_CASE_FIXTURE(Served, "long headers get the page, and a request that cannot be served gets a status") {
    start();
    const auto cookie = [](std::size_t bytes) { return "Cookie: a=" + std::string(bytes, 'x') + "\r\n"; };
    CHECK(httpGet(port, "/", "", cookie(30'000)).ends_with("<p>page"));
    Wire ann = Wire::toGame(port, SOME_CODE, "", cookie(30'000));
    ann.say(message::Hello{drawSecret(), "", message::Creation{}});
    CHECK(ann.await<message::Welcome>().seats.one);
    for (const std::size_t bytes : {33'000, 300'000}) {
        CHECK(httpGet(port, "/", "", cookie(bytes)).starts_with("HTTP/1.1 431"));
    }
    CHECK(httpGet(port, "/", "", "no colon\r\n").starts_with("HTTP/1.1 400"));
    Wire form = Wire::toPort(port);
    form.sendBytes("POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\na=b");
    CHECK(form.readToEnd().starts_with("HTTP/1.1 405"));
}

TEST_CASE_FIXTURE(Served, "a full server says so, and its games go on") {
    limits.connections = 2;
    start();
    Wire ann = seat('a');
    Wire ben = seat('b');
    CHECK(eventually([&] { return statusOf("/") == "503"; }));
    CHECK_FALSE(contains(httpGet(port, "/"), ADDRESS_LIMIT_HEADER));
    ann.say(message::Play{Seat::ONE, 0, request::Drop{3}});
    CHECK(ben.await<GameState>().number == 1);
}

TEST_CASE_FIXTURE(Served, "a message past the limit is refused before it has all come") {
    Wire wire = Wire::toGame(start(), SOME_CODE);
    // The header of a text frame of a gigabyte, and its first bytes.
    wire.sendBytes(std::string("\x81\xFF\0\0\0\0\x40\0\0\0\0\0\0\0", 14) + std::string(1100, ' '));
    CHECK(wire.await<message::Closed>().reason == Fault::Cause::TOO_LARGE);

    Wire ann = seat('a');
    const std::string ping = writeClientMessage(message::Ping{});
    ann.send(ping + std::string(MAX_CLIENT_MESSAGE_BYTES - ping.size(), ' '));
    CHECK(contains(ann.receive().value(), "pong"));
}

TEST_CASE_FIXTURE(Served, "peers that stall hold up nobody") {
    start();
    std::vector<Wire> stalled;
    for (int count = 0; count < 50; ++count) {
        stalled.emplace_back(Wire::toPort(port)).sendBytes("GET / HT");
        stalled.emplace_back(Wire::toGame(port, SOME_CODE)).sendBytes("\x81\xFE\x01");
    }
    Wire ann = seat('a');
    Wire ben = seat('b');
    ann.say(message::Play{Seat::ONE, 0, request::Drop{3}});
    CHECK(ben.await<GameState>().number == 1);
}

TEST_CASE_FIXTURE(Served, "a peer that does not greet in time is sent away") {
    limits.greetingSeconds = 0.5;
    Wire slow = Wire::toPort(start());
    slow.sendBytes("GET / HT");
    CHECK(slow.readToEnd().empty());
    CHECK(eventually([&] {
        try {
            return Wire::toGame(port, SOME_CODE).await<message::Closed>().reason == Fault::Cause::TOO_SLOW;
        } catch (const std::exception&) {
            return false; // on a busy machine the test itself can be too slow
        }
    }));
}

TEST_CASE_FIXTURE(Served, "a peer that answers no ping is dropped") {
    limits.silentSeconds = 2;
    start();
    CHECK_FALSE(seat('a').receive());
}

TEST_CASE_FIXTURE(Served, "a watcher that never reads is dropped, and the players go on") {
    limits.messages.seconds = 1e-9;
    limits.unreadMessages = 8;
    start();
    Wire ann = seat('a');
    std::ignore = seat('b');
    const Wire deaf = seat('c');
    while (ann.await<GameState>().watchers == 0) {
    }
    CHECK(eventually([&] {
        ann.say(message::Name{Seat::ONE, "Ann"});
        return ann.await<GameState>().watchers == 0;
    }));
}

TEST_CASE_FIXTURE(Served, "a server that cannot start names the cause") {
    const auto causeOf = [&](int wanted, const std::filesystem::path& file) {
        try {
            const Server second({LOOPBACK, wanted, file, folder.path});
        } catch (const NetError& error) {
            return error.fault.cause;
        }
        return Fault::Cause::UNKNOWN;
    };
    CHECK(causeOf(start(), folder.path / "server.db") == Fault::Cause::PORT_TAKEN);
    const std::string junk(4096, 'x');
    CHECK(causeOf(0, folder.write("junk.db", junk)) == Fault::Cause::NO_STORAGE);
    CHECK(readFile(folder.path / "junk.db") == junk);
}
