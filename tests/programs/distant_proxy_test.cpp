// Two servers behind real nginx with TLS, set up as docs/server.md says.
#include "store/database.hpp"
#include "support/process_checks.hpp"
#include "support/wire.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

using namespace connectx;
using namespace connectx::test;

namespace {

struct Proxied {
    Proxied() {
        const std::string here = folder.path.string();
        REQUIRE(run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                     "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=DNS:localhost,IP:::1",
                     "-keyout", here + "/key.pem", "-out", here + "/chain.pem"})
                    .status == 0);
        std::string site = readFile(SOURCE_FOLDER "/docs/server.md");
        site = site.substr(site.find("```nginx") + sizeof "```nginx");
        site.resize(site.find("```"));
        const std::string ipv6 = hasIpv6 ? "listen [::1]:" : "# ";
        const std::vector<std::pair<std::string, std::string>> changes{
            {":4747;", fmt::format(":{};", servers[0].port)},
            {":4748;", fmt::format(":{};", servers[1].port)},
            {":4747 ", fmt::format(":{} ", servers[0].port)},
            {":4748 ", fmt::format(":{} ", servers[1].port)},
            {"listen 80", fmt::format("listen 127.0.0.1:{}", plainPort)},
            {"listen [::]:80", ipv6 + std::to_string(plainPort)},
            {"listen 443", fmt::format("listen 127.0.0.1:{}", port)},
            {"listen [::]:443", ipv6 + std::to_string(port)},
            {"https://$host$", fmt::format("https://$host:{}$", port)},
            {"/etc/ssl/connectx", here}};
        for (const auto& [old, fresh] : changes) {
            REQUIRE_MESSAGE(contains(site, old), old);
            for (std::size_t at = 0; (at = site.find(old, at)) != std::string::npos; at += fresh.size()) {
                site.replace(at, old.size(), fresh);
            }
        }
        for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
            site += fmt::format("{}_temp_path {};\n", kind, here);
        }
        const std::string file = folder.write(
            "nginx.conf", fmt::format("daemon off; master_process off; error_log stderr; pid {}/pid;\n"
                                      "events {{}}\nhttp {{\naccess_log off;\n{}}}\n",
                                      here, site));
        reserved.reset();
        nginx.emplace(Words{"sh", "-c", R"(PATH=$PATH:/usr/sbin exec nginx -c "$0")", file});
        REQUIRE(eventually([&] { return std::filesystem::exists(folder.path / "pid"); }));
    }

    [[nodiscard]] std::string origin(const char* host = "localhost") const {
        return fmt::format("https://{}:{}", host, port);
    }
    [[nodiscard]] Words trusting() const { return {"SSL_CERT_FILE=" + (folder.path / "chain.pem").string()}; }

    /// The whole response.
    [[nodiscard]] std::string get(const std::string& path, const std::string& headers = {}) const {
        return run({"openssl", "s_client", "-quiet", "-connect", fmt::format("127.0.0.1:{}", port)},
                   "GET " + path + " HTTP/1.0\r\nHost: localhost\r\n" + headers + "\r\n")
            .output;
    }

    [[nodiscard]] static int gamesOn(const ServerProgram& server) {
        return static_cast<int>(
            Database(server.folder.path / "connectx" / "server.db").number("SELECT count(*) FROM games"));
    }

    TempFolder folder;
    std::array<ServerProgram, 2> servers;
    std::optional<std::array<Listener, 2>> reserved{std::in_place};
    int port = (*reserved)[0].port;
    int plainPort = (*reserved)[1].port;
    bool hasIpv6 = contains(readFile("/proc/net/if_inet6"), std::string(31, '0') + '1');
    std::optional<Process> nginx;
};

} // namespace

TEST_CASE_FIXTURE(Proxied, "nginx spreads games over both servers, and brings each pair together") {
    int games = 0;
    while (games < 4 || gamesOn(servers[0]) == 0 || gamesOn(servers[1]) == 0) {
        REQUIRE(++games < 40);
        Process ann({CLI_PROGRAM, "play", "--server", origin()}, trusting());
        ann.send("1\n1\n1\n1\n");
        CHECK(contains(cli({"play", "--join", invitationOf(ann)}, "2\n2\n2\n", trusting()).output,
                       "Game over: Player 1 wins"));
        CHECK(ann.finish().status == 0);
    }
    CHECK(gamesOn(servers[0]) + gamesOn(servers[1]) == games);
}

TEST_CASE_FIXTURE(Proxied, "while one of two servers is down, only its games wait") {
    Process ann({CLI_PROGRAM, "play", "--server", origin()}, trusting());
    const std::string link = invitationOf(ann);
    ServerProgram& home = servers[gamesOn(servers[0]) == 1 ? 0 : 1];
    home.kill();
    for (const char* path :
         {"/", "/", "/web/main.js", "/web/main.js", "/sprites/disc-1.svg", "/languages/de.mo"}) {
        CHECK_MESSAGE(get(path).starts_with("HTTP/1.1 200"), path);
    }
    const std::string waiting = get(link.substr(origin().size()));
    CHECK(waiting.starts_with("HTTP/1.1 502"));
    CHECK(contains(waiting, "web/main.js"));
    // A new game whose code falls to the other server is played as usual.
    std::optional<Process> ben;
    std::optional<std::string> invitation;
    for (int tries = 0; !invitation; ++tries) {
        REQUIRE(tries < 40);
        invitation = ben.emplace(Words{CLI_PROGRAM, "play", "--server", origin()}, trusting()).readLine();
    }
    ben->send("resign\n");
    CHECK(contains(cli({"play", "--join", *invitation}, "", trusting()).output, "Game over: Player 2 wins"));

    awaitLine(ann, "Connection lost, trying again");
    checkRefusal(cli({"play", "--join", link}, "", trusting()), 1, "does not answer (HTTP 502)");
    home.start();
    ann.send("resign\n");
    CHECK(contains(cli({"play", "--join", link}, "", trusting()).output, "Game over: Player 2 wins"));
}

TEST_CASE_FIXTURE(Proxied, "port 80 leads to https, over IPv6 too, and long cookies get the page") {
    for (const char* host : {"localhost", hasIpv6 ? "[::1]" : "localhost"}) {
        Process ann({CLI_PROGRAM, "play", "--server", fmt::format("{}:{}", host, plainPort)}, trusting());
        ann.send("resign\n");
        CHECK(contains(cli({"play", "--join", invitationOf(ann)}, "", trusting()).output,
                       "Game over: Player 2 wins"));
    }
    CHECK(get("/", "Cookie: a=" + std::string(20'000, 'x') + "\r\n").starts_with("HTTP/1.1 200"));
}

TEST_CASE_FIXTURE(Proxied, "a certificate must be trusted, and for the link's host") {
    checkRefusal(cli({"play", "--server", origin()}), 1, "certificate cannot be trusted (self");
    checkRefusal(cli({"play", "--server", origin("127.0.0.1")}, "", trusting()), 1, "mismatch");
    checkRefusal(cli({"play", "--server", fmt::format("http://127.0.0.1:{}", port)}), 1,
                 "no ConnectX server answers at that address (HTTP 400)");
    CHECK(gamesOn(servers[0]) + gamesOn(servers[1]) == 0);
}
