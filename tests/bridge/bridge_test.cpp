// The bridge as a page uses it, with the browser played by the test.
#include "bridge/bridge.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>

using namespace connectx;
using nlohmann::json;

namespace {

/// What src/web/store.js keeps.
struct Storage {
    std::map<std::string, json> games;

    void write(const json& changes) {
        for (const json& key : changes.value("removed", json::array())) {
            games.erase(key.get<std::string>());
        }
        for (const json& row : changes.value("games", json::array())) {
            games[row["key"]] = row;
        }
    }

    [[nodiscard]] json readAll() const {
        json rows = json::array();
        for (const auto& [key, row] : games) {
            rows.push_back(row);
        }
        return {{"games", rows}};
    }

    [[nodiscard]] std::multiset<std::string> lines() const {
        std::multiset<std::string> found;
        for (const auto& [key, row] : games) {
            found.insert(row["game"]["line"].get<std::string>());
        }
        return found;
    }
};

using Lines = std::multiset<std::string>;

struct Tab final : bridge::Host {
    Storage& storage;
    json frame;
    std::string notice;
    /// The changes that no other tab has been told of.
    std::vector<json> untold;
    bool isOffline = false;
    bool hasMessage = false;
    double now = 0;
    std::optional<bridge::Bridge> running;

    explicit Tab(Storage& shared, int seed = 1) : storage(shared) {
        running.emplace(*this, json{{"records", storage.readAll()},
                                    {"seed", seed},
                                    {"language", "en"},
                                    {"isLanguageChosen", false},
                                    {"isAnimated", false}});
    }

    void send(const std::string& text) override {
        frame = json::parse(text);
        if (!frame["changes"].is_null()) {
            storage.write(frame["changes"]);
            untold.push_back(frame["changes"]);
        }
        for (const json& effect : frame["effects"]) {
            notice = effect["kind"] == "notice" ? effect["text"].get<std::string>() : notice;
        }
    }
    bool hasInput() override { return hasMessage; }
    double date() override { return 1'800'000'000 + now; }
    double clock() override { return now += 0.001; }
    std::optional<std::string> download(const std::string& path) override {
        std::ifstream file(std::filesystem::path(SOURCE_FOLDER) / "assets" / path, std::ios::binary);
        return file && !isOffline ? std::optional(std::string(std::istreambuf_iterator(file), {}))
                                  : std::nullopt;
    }

    void open(const json& request) { running->receive({{"type", "open"}, {"request", request}}); }
    void follow(const std::vector<std::pair<std::string, std::string>>& parts) { open({{"link", parts}}); }
    void drop(int column) {
        running->receive({{"type", "command"}, {"name", "drop"}, {"number", column - 1}});
    }
    void settle() {
        while (const std::optional<double> wait = running->think()) {
            now += *wait;
        }
    }
    void tell(Tab& other) {
        for (const json& changes : std::exchange(untold, {})) {
            other.running->receive({{"type", "stored"}, {"changes", changes}});
        }
    }
    [[nodiscard]] std::size_t discs() const { return frame["view"]["picture"]["discs"].size(); }
};

} // namespace

TEST_CASE("a position link opens its game, and sharing gives the link back") {
    Storage storage;
    Tab tab(storage);
    const auto shared = [&] {
        tab.running->receive({{"type", "share"}});
        return tab.frame["sharing"]["game"];
    };
    tab.follow({{"moves", "4453"}});
    CHECK(tab.frame["title"] == "Player 1 to move (move 5) - ConnectX");
    CHECK(shared() == "moves=4453");

    tab.follow({{"rows", "8"}, {"cols", "10"}, {"win", "5"}, {"moves", "4T45"}});
    CHECK(shared() == "rows=8&cols=10&win=5&moves=4T45");

    tab.follow({{"moves", "1212121"}});
    CHECK(tab.frame["title"] == "Player 1 wins - ConnectX");

    tab.follow({{"p1", "master"}});
    tab.settle();
    CHECK(shared() == "moves=4");
}

TEST_CASE("a bad position link names its cause, and opens and stores nothing") {
    Storage storage;
    Tab tab(storage);
    for (const auto& [name, value, cause] :
         std::initializer_list<std::array<std::string, 3>>{{"rows", "11", "rows"},
                                                           {"cols", "x", "cols"},
                                                           {"win", "9", "win"},
                                                           {"moves", "1111111", "full"},
                                                           {"p2", "wizard", "wizard"},
                                                           {"colour", "red", "colour"}}) {
        tab.follow({{name, value}});
        INFO(tab.notice);
        CHECK(tab.frame["view"]["kind"] == "home");
        CHECK(tab.notice.find(cause) != std::string::npos);
    }
    CHECK(storage.games.empty());
}

TEST_CASE("a move is stored in the frame that first shows it, and another visit goes on from there") {
    Storage storage;
    Tab tab(storage);
    tab.follow({});
    tab.drop(4);
    tab.drop(5);
    CHECK(tab.discs() == 2);
    CHECK(storage.lines() == Lines{"45"});

    Tab later(storage, 2);
    later.open({{"game", tab.frame["gameId"]}});
    later.drop(3);
    CHECK(storage.lines() == Lines{"453"});
}

TEST_CASE("two tabs that go different ways in one game keep both") {
    Storage storage;
    Tab one(storage);
    one.follow({});
    one.drop(4);
    one.untold.clear();
    Tab two(storage, 2);
    two.open({{"game", one.frame["gameId"]}});
    two.tell(one);

    one.drop(1);
    SUBCASE("when each hears of the other's move first") {
        one.tell(two);
    }
    SUBCASE("when they move at once") {}
    two.drop(7);
    one.tell(two);
    two.tell(one);
    one.drop(2);
    two.drop(6);
    CHECK(storage.lines() == Lines{"412", "476"});
}

TEST_CASE("a damaged row is counted and left, and the other games open") {
    Storage storage;
    Tab tab(storage);
    tab.follow({});
    tab.drop(4);
    storage.games["x"] = {{"key", "x"}, {"id", 1}, {"stamp", 1}, {"game", {{"line", "1111111"}}}};

    Tab later(storage, 2);
    later.open({{"show", "history"}});
    CHECK(later.frame["view"]["games"].size() == 1);
    CHECK(later.frame["view"]["skipped"] != "");
    CHECK(storage.games.size() == 2);
}

TEST_CASE("a message stops a search that would go on, and an action that is not on offer does nothing") {
    Storage storage;
    Tab tab(storage);
    tab.follow({{"rows", "10"}, {"cols", "10"}, {"win", "5"}});
    tab.running->receive({{"type", "act"}, {"id", "analysis"}});
    tab.hasMessage = true;
    CHECK(tab.running->think() == 0);

    tab.running->receive({{"type", "act"}, {"id", "play-again"}});
    tab.drop(5);
    CHECK(tab.discs() == 1);
}

TEST_CASE("a book that cannot be downloaded is named, and master searches instead") {
    Storage storage;
    Tab tab(storage);
    tab.isOffline = true;
    tab.follow({{"moves", "226744515337"}, {"p1", "master"}});
    tab.settle();
    CHECK(tab.notice.find("books/6x7.book") != std::string::npos);
    CHECK(tab.discs() == 13);
}
