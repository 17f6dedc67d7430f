// The distant table, against a real server and against one that lies, drops requests or falls silent.
#include "net/client/joining.hpp"
#include "net/server/addresses.hpp"
#include "store/archive.hpp"
#include "support/games.hpp"
#include "support/wire.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;
using Connection = Distance::Connection;
using Reason = Refusal::Reason;

namespace {

/// A data folder, and the table that is open on it.
struct Player {
    void open(const net::Destination& destination, const std::string& name = {}) {
        table.reset();
        table = joinGame(destination, name, {archive, folder.path / "server.db", folder.path, {}, timeouts});
        table->addFollower([this](const std::vector<Event>& heard, const Match&) {
            events.insert(events.end(), heard.begin(), heard.end());
        });
    }

    void await(const std::function<bool()>& condition) {
        REQUIRE(eventually([&] {
            std::ranges::move(table->deliver(), std::back_inserter(notices));
            return condition();
        }));
    }

    void await(Connection wanted) {
        await([&] { return far().connection == wanted; });
    }

    /// Asks as soon as that is allowed, and waits for the answer.
    void ask(const Request& request) {
        await([&] { return !table->ask(request); });
        await([&] { return !table->isAsking(); });
    }

    [[nodiscard]] const Distance& far() const { return table->distance(); }

    TempFolder folder;
    Archive archive{folder.path / "connectx.db"};
    Timeouts timeouts{.forAnswer = 60};
    std::shared_ptr<DistantTable> table;
    std::vector<Event> events;
    std::vector<DistantTable::Message> notices;
};

struct Friends {
    Friends() {
        ann.open(Invitation{Hosting{LOOPBACK, 0}}, "Ann");
        ann.await(Connection::CONNECTED);
        link = readLink(ann.far().link);
        CHECK(ann.table->ask(request::Drop{0}) == Refusal{Reason::NO_OPPONENT});
        ben.open(link);
        ben.await(Connection::CONNECTED);
    }

    void play(std::string_view moves) {
        for (const char move : moves) {
            (discs++ % 2 == 0 ? ann : ben).ask(request::Drop{move - '1'});
        }
        for (Player* player : {&ann, &ben}) {
            player->await([&] { return player->table->game().moveCount() == discs; });
        }
    }

    Player ann;
    Player ben;
    Link link;
    int discs = 0;
};

/// A server whose every word the test chooses.
struct Scripted {
    Wire greet(const GameState& told) {
        Wire wire = listener.acceptSocket();
        secrets.push_back(std::get<message::Hello>(readClientMessage(wire.receive().value())).secret);
        wire.send(writeServerMessage(message::Welcome{{true, false}}));
        wire.send(writeServerMessage(told));
        return wire;
    }

    static GameState after(std::string_view moves, const Rules& rules = {}) {
        return {{{{Distant{}, Distant{}}}, gameOf(moves, rules)}, static_cast<int>(moves.size())};
    }

    Listener listener;
    Link link{{false, LOOPBACK, listener.port}, drawCode()};
    Player player;
    Words secrets;
};

} // namespace

TEST_CASE_FIXTURE(Friends, "a game is played through the table, and is then in both histories") {
    CHECK(ben.table->match().lineup == Lineup{{Distant{"Ann"}, Person{}}});
    CHECK(ben.table->ask(request::Drop{0}) == Refusal{Reason::FRIENDS_TURN});
    CHECK(ben.table->ask(request::Restart{}) == Refusal{Reason::NOT_AT_A_DISTANCE});
    CHECK(ben.table->ask(request::UseAid{Aid::HINT}) == Refusal{Reason::AIDS_OFF});
    CHECK_FALSE(ben.table->rename("Ben"));
    CHECK_FALSE(ben.table->say(Remark::GOOD_LUCK));
    play("1212121");
    CHECK(std::get<message::Say>(ann.notices.at(0)).remark == Remark::GOOD_LUCK);
    for (Player* player : {&ann, &ben}) {
        REQUIRE(player->events.size() == 8);
        CHECK(player->events[6].as<event::Dropped>()->cell == Cell{3, 0});
        CHECK(player->events[7].as<event::Ended>()->outcome.winner == Seat::ONE);
        CHECK(player->archive.gameCount() == 1);
        CHECK(player->archive.newest()->match == Match{.lineup = {{Person{"Ann"}, Person{"Ben"}}},
                                                       .game = gameOf("1212121"),
                                                       .link = link.text()});
    }
    CHECK_FALSE(ben.table->ask(request::UseAid{Aid::HINT}));
}

TEST_CASE_FIXTURE(Friends, "a take-back, a resignation and a rematch reach both, and a watcher only looks") {
    Player watcher;
    watcher.open(link);
    play("44");
    ben.ask(request::Undo{});
    ann.ask(request::Accept{});
    ben.await([&] { return ben.table->game() == gameOf("4"); });
    ben.ask(request::Resign{});
    ann.ask(request::PlayAgain{});
    ben.ask(request::Accept{});
    ben.ask(request::Drop{0});
    for (Player* player : {&ann, &ben, &watcher}) {
        player->await([&] { return player->table->game() == gameOf("1"); });
        CHECK(player->table->match().score() == MatchScore{{1, 0}});
        CHECK(player->archive.gameCount() == (player == &watcher ? 0 : 2));
    }
    const Match first = ann.archive.page(1, 1).at(0).match;
    CHECK(first.outcome() == Outcome{Outcome::Reason::RESIGNATION, Seat::ONE});
    CHECK(first.marks.undo);
    CHECK(watcher.table->ask(request::Resign{}) == Refusal{Reason::NOT_YOUR_SEAT});
}

TEST_CASE_FIXTURE(
    Friends, "a hosted game is hosted again from its stored link, and a move made meanwhile arrives once") {
    play("445");
    ann.table.reset();
    ben.await(Connection::LOST);
    CHECK_FALSE(ben.table->ask(request::Drop{0}));
    CHECK(ben.table->ask(request::Drop{1}) == Refusal{Reason::UNANSWERED});

    ann.open(readLink(ann.archive.newest()->match.link));
    CHECK(ann.table->game() == gameOf("445"));
    ben.await([&] { return !ben.table->isAsking(); });
    ann.await([&] { return ann.table->game() == gameOf("4451"); });
    CHECK(ann.far().seat == Seat::ONE);
    CHECK(ann.archive.gameCount() == 1);
}

TEST_CASE_FIXTURE(Friends, "an unknown code fails for good") {
    ben.open(Link{link.origin, drawCode()});
    ben.await(Connection::FAILED);
    CHECK(ben.far().fault->cause == Fault::Cause::NO_SUCH_GAME);
}

TEST_CASE_FIXTURE(Scripted, "a request without an answer is sent again, unless it had arrived") {
    player.open(link);
    {
        Wire first = greet(after("44"));
        player.await([&] { return !player.table->ask(request::Drop{0}); });
        CHECK(contains(first.receive().value(), R"("after":2)"));
    }
    {
        Wire second = greet(after("44"));
        player.await([&] { return !second.hasNothing(); });
        CHECK(contains(second.receive().value(), R"("after":2)"));
    }
    Wire third = greet(after("4412"));
    player.await([&] { return !player.table->isAsking(); });
    CHECK(player.events.size() == 4);
    player.table->say(Remark::OOPS);
    CHECK(contains(third.receive().value(), "oops"));
    CHECK(secrets == Words(3, secrets[0]));
}

TEST_CASE_FIXTURE(Scripted, "a server that lies is left, and the stored game stays as it was") {
    const Words lies{"not json", std::string(20'000, ' '),
                     writeServerMessage(message::Welcome{{false, true}}),
                     writeServerMessage(after("44", Rules(8, 8, 4))), R"({"type":"state","number":3})"};
    for (const std::string& lie : lies) {
        player.open(link);
        const Wire wire = greet(after("44"));
        wire.send(lie);
        player.await(Connection::FAILED);
        CHECK(player.far().fault->cause == Fault::Cause::NONSENSE);
        CHECK(player.table->game() == gameOf("44"));
        CHECK(player.archive.newest()->match.game == gameOf("44"));
    }
}

TEST_CASE_FIXTURE(Scripted, "a server cannot rewrite a finished game in the history") {
    player.open(link);
    const Wire wire = greet(after("1212121"));
    wire.send(writeServerMessage(after("12")));
    player.await([&] { return player.table->game() == gameOf("12"); });
    CHECK(player.archive.page(1, 1).at(0).match.game == gameOf("1212121"));
}

TEST_CASE_FIXTURE(Scripted, "a secret goes to no other server, even for the same code") {
    player.open(link);
    const Listener another;
    std::ignore = greet(after("4"));
    player.open(Link{{false, LOOPBACK, another.port}, link.code});
    CHECK_FALSE(contains(another.acceptSocket().receive().value(), secrets.at(0)));
}

TEST_CASE_FIXTURE(Scripted, "a server that accepts and says nothing is given up at the start") {
    player.timeouts.forAnswer = 0.2;
    player.open(link);
    player.await(Connection::FAILED);
    CHECK(player.far().fault->cause == Fault::Cause::NO_ANSWER);
}

TEST_CASE_FIXTURE(Scripted, "a server that falls silent is pinged, and then called again") {
    player.timeouts = {.forAnswer = 2, .beforePing = 0.05};
    player.open(link);
    Wire wire = greet(after("4"));
    CHECK(contains(wire.receive().value(), "ping"));
    player.await(Connection::LOST);
    const Wire again = greet(after("44"));
    player.await([&] { return player.table->game() == gameOf("44"); });
}
