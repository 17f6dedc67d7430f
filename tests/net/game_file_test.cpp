// A server's file: its rows, the step from format 1, its log, and its faults.
#include "net/protocol/link.hpp"
#include "net/protocol/messages.hpp"
#include "net/server/game_file.hpp"
#include "support/games.hpp"
#include "support/storage.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;

namespace {

/// Every state of some random matches, against each kind of opponent.
std::vector<StoredGame> variedGames() {
    std::mt19937 random(1);
    std::vector<StoredGame> games;
    for (const Rules& rules : {Rules(4, 4, 4), Rules(4, 10, 3)}) {
        for (const Occupant& opponent :
             {Occupant(Distant{}), Occupant(Person{}), Occupant(Computer{Level::HARD})}) {
            StoredGame game{GameState::newGame({rules, opponent, Seat::TWO}), {"first", ""}};
            game.state.rename(Seat::ONE, "Zoë \"'");
            games.push_back(game);
            game.state.awaitsGuest = false;
            game.holders.two = levelOf(opponent) ? "" : "second";
            for (int step = 0; step < 300; ++step) {
                const std::array<Request, 5> others{request::Resign{}, request::TakeBack{},
                                                    request::PlayAgain{}, request::Accept{},
                                                    request::Decline{}};
                const bool drops = !game.state.match.outcome() && below(random, 6) > 0;
                const Seat seat = drops ? game.state.match.seatToMove() : SEATS[below(random, 2)];
                const Request request = drops ? request::Drop{randomColumn(random, game.state.match.game)}
                                              : others[below(random, 5)];
                if (!game.state.apply(seat, request) && (game.state.match.outcome() || game.state.offer)) {
                    game.state.cause.reset();
                    games.push_back(game);
                }
            }
        }
    }
    return games;
}

struct ServerFolder {
    TempFolder folder;
    std::filesystem::path path = folder.path / "server.db";
    StoredGame fresh{GameState::newGame({}), {"first", ""}};
};

} // namespace

TEST_CASE_FIXTURE(ServerFolder, "every kind of game comes back from its row, and from format 1's message") {
    const std::vector<StoredGame> games = variedGames();
    std::set<Outcome::Reason> endings;
    {
        Database old = openForWriting(path, serverFormats().first(1), {});
        old.run("INSERT INTO games VALUES ('torn', 5, '', '', '{\"rows'), ('bare', 5, '', '', '{}')");
        for (std::size_t index = 0; index < games.size(); ++index) {
            const StoredGame& game = games[index];
            old.run("INSERT INTO games VALUES (:code, 5, :one, :two, :state)",
                    {{"code", std::to_string(index)},
                     {"one", game.holders.one},
                     {"two", game.holders.two},
                     {"state", writeServerMessage(game.state, FIRST_VERSION)}});
            if (game.state.match.outcome()) {
                endings.insert(game.state.match.outcome()->reason);
            }
        }
    }
    REQUIRE(endings.size() == 3);
    GameFile file(path);
    CHECK(file.removeOlderThan(5) == std::ssize(games));
    for (std::size_t index = 0; index < games.size(); ++index) {
        file.save("saved", games[index], 5);
        for (const std::string& code : {std::to_string(index), std::string("saved")}) {
            const StoredGame loaded = file.load(code, 5).value();
            GameState expected = games[index].state;
            if (code !=
                "saved") { // format 1 has no earlier game, and does not say whether the guest has moved
                REQUIRE((loaded.state.isSettled || !expected.isSettled));
                expected.isSettled = loaded.state.isSettled;
                expected.lastGame.reset();
            }
            REQUIRE_MESSAGE(loaded.state == expected, code, writeServerMessage(expected));
            REQUIRE(loaded.holders == games[index].holders);
        }
    }
    CHECK(file.removeOlderThan(6) == 0);
}

TEST_CASE_FIXTURE(ServerFolder, "a row that holds no possible game is refused") {
    GameFile file(path);
    Database other(path);
    for (const char* damage :
         {"moves = '8'", "moves = '4', holder2 = ''", "row_count = 99", "starter = 0", "wins1 = -1",
          "opponent = 'master'", "ending = 'unheard-of', ended_by = 1",
          "moves = '1212121', ending = 'resignation', ended_by = 1", "offer = 'rematch', offered_by = 1"}) {
        file.save("code", {fresh.state, {"first", "second"}}, 0);
        REQUIRE(file.load("code", 0));
        other.run(std::string("UPDATE games SET ") + damage);
        CHECK_THROWS_AS_MESSAGE(std::ignore = file.load("code", 0), DatabaseError, damage);
    }
}

TEST_CASE_FIXTURE(ServerFolder, "the log is checkpointed while saves go on") {
    GameFile file(path);
    const std::uintmax_t empty = std::filesystem::file_size(path);
    for (int saves = 0; saves < 400; ++saves) {
        file.save(drawCode(), fresh, 0);
    }
    CHECK(eventually([&] { return std::filesystem::file_size(path) > empty; }));
    CHECK(file.removeOlderThan(0) == 400);
}

TEST_CASE_FIXTURE(ServerFolder,
                  "a full disk is reported once, and again only after it was well for a while") {
    int reports = 0;
    GameFile file(path, [&](const StorageFault& /*fault*/) { ++reports; });
    const auto saveInVain = [&] {
        const FileSizeLimit full(0);
        try {
            file.save("code", fresh, 0);
        } catch (const DatabaseError&) {
            return true;
        }
        return false;
    };
    for (int hour = 0; hour < 3; ++hour) {
        CHECK(saveInVain());
        file.save("code", fresh, 0);
        CHECK(file.removeOlderThan(0) == 1);
    }
    CHECK(reports == 1);
    file.removeOlderThan(0);
    CHECK(saveInVain());
    CHECK(reports == 2);
}

TEST_CASE_FIXTURE(ServerFolder, "a server's log that cannot grow is used again") {
    GameFile file(path);
    {
        const FileSizeLimit small(50'000);
        for (int saves = 0; saves < 40; ++saves) {
            ++fresh.state.number;
            file.save("code", fresh, 0);
        }
    }
    CHECK(file.load("code", 0).value().state.number == 40);
}
