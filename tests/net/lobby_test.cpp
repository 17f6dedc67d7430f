// The server without its sockets: seats, storing before telling, levels, and the limits, on a clock of the
// test's.
#include "net/place.hpp"
#include "net/protocol/link.hpp"
#include "support/games.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;
using enum Seat;
using Closing = Fault::Cause;
using Reason = Refusal::Reason;

TEST_CASE_FIXTURE(Place,
                  "the first to follow the link plays, later ones watch, and nobody moves for another") {
    Guest& ann = create();
    CHECK(play(ann, ONE, request::Drop{3}) == Reason::NO_OPPONENT);
    Guest& ben = join('b');
    Guest& watcher = join('c');
    CHECK(ben.seats == PerSeat<bool>{false, true});
    CHECK(ann.state.watchers == 1);
    CHECK(play(ben, TWO, request::Drop{3}) == Reason::NOT_YOUR_TURN);
    for (Guest* guest : {&ben, &watcher}) {
        CHECK(play(*guest, ONE, request::Drop{3}) == Reason::NOT_YOUR_SEAT);
        CHECK(tell(*guest, message::Name{ONE, "x"}) == Reason::NOT_YOUR_SEAT);
        CHECK(tell(*guest, message::Say{ONE, Remark::OOPS}) == Reason::NOT_YOUR_SEAT);
    }
    CHECK(play(ann, ONE, request::Drop{7}) == Reason::NO_SUCH_COLUMN);
    CHECK_FALSE(play(ann, ONE, request::Drop{3}));
    CHECK(watcher.state.match.game == gameOf("4"));
    lobby->leave(ben, now);
    CHECK(ann.state.present == PerSeat<bool>{true, false});
    CHECK(join('d').seats == PerSeat<bool>{});
}

TEST_CASE_FIXTURE(Place, "a move is in the file before it is told, and a second copy is stale") {
    Guest& ann = create();
    Guest& ben = join('b');
    int checks = 0;
    ann.onState = [&] {
        CHECK(GameFile(file).load(CODE, 0).value().state.match == ann.state.match);
        ++checks;
    };
    play(ann, ONE, request::Drop{3});
    play(ben, TWO, request::Drop{3});
    CHECK(tell(ann, message::Play{ONE, 0, request::Drop{3}}) == Reason::STALE);
    play(ann, ONE, request::TakeBack{});
    CHECK(checks == 3);
    CHECK_FALSE(contains(readFile(file.string() + "-wal") + readFile(file), std::string(26, 'a')));

    restart();
    Guest& back = join('b');
    CHECK(back.seats.two);
    CHECK(back.state.match.game == gameOf("44"));
    CHECK(back.state.offer == Offer{Offer::Kind::TAKE_BACK, ONE});
    CHECK(create().seats.one);
    CHECK(join('c', CODE, message::Creation{}).closing == Closing::CODE_TAKEN);
}

TEST_CASE_FIXTURE(Place, "a move that cannot be stored is refused, and nobody sees it") {
    Guest& ann = create();
    Guest& ben = join('b');
    Database other(file);
    other.run("CREATE TRIGGER broken BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'broken'); END");
    CHECK(play(ann, ONE, request::Drop{3}) == Reason::NOT_STORED);
    CHECK(ben.state.number == 0);
    other.run("DROP TRIGGER broken");
    CHECK_FALSE(play(ann, ONE, request::Drop{3}));
    CHECK(ben.state.number == 1);
}

TEST_CASE_FIXTURE(Place, "at one screen the creator has both seats, and needs no consent") {
    Guest& both = create(Person{});
    for (const char move : std::string("1212121")) {
        CHECK_FALSE(play(both, both.state.match.seatToMove(), request::Drop{move - '1'}));
    }
    play(both, ONE, request::TakeBack{});
    CHECK(both.state.match.game == gameOf("121212"));
    play(both, ONE, request::Resign{});
    play(both, ONE, request::PlayAgain{});
    CHECK(both.state.round == 2);
    CHECK(both.state.match.score() == MatchScore{{0, 1}});
    CHECK(join('b').seats == PerSeat<bool>{});
}

TEST_CASE_FIXTURE(Place, "a level answers after a pause, and after a restart too") {
    play(create(Computer{Level::MEDIUM}), ONE, request::Drop{0});
    restart();
    Guest& ann = join('a');
    CHECK(play(ann, TWO, request::Drop{0}) == Reason::NOT_YOUR_SEAT);
    for (const int discs : {2, 4}) {
        CHECK(eventually([&] {
            lobby->tick({now.steady + 1, now.since1970});
            return ann.state.match.game.moveCount() == discs;
        }));
        CHECK_FALSE(lobby->needsTicks());
        play(ann, ONE, request::Drop{0});
        lobby->tick(now);
        CHECK(ann.state.match.game.moveCount() == discs + 1);
    }
    lobby->leave(ann, now);
    CHECK_FALSE(lobby->needsTicks());
}

TEST_CASE_FIXTURE(Place, "wrong codes are limited for their address alone, and then tell nothing") {
    create();
    for (int guess = 0; guess < limits.wrongCodes.burst; ++guess) {
        CHECK(join('e', drawCode()).closing == Closing::NO_SUCH_GAME);
    }
    CHECK(join('e', drawCode()).closing == Closing::TOO_MANY_GUESSES);
    CHECK(join('e').closing == Closing::TOO_MANY_GUESSES);
    CHECK(join('e').waitSeconds == 1);
    CHECK(join('e', CODE, message::Creation{}).closing == Closing::TOO_MANY_GUESSES);
    CHECK(lobby->lookUp(CODE, {"e"}, now) == Closing::TOO_MANY_GUESSES);
    CHECK(join('a', CODE, {}, "e").seats.one);
    CHECK(join('b').seats.two);
    now.steady += 1;
    CHECK(join('e', "no-code", message::Creation{}).closing == Closing::NO_SUCH_GAME);
    CHECK(join('e').closing == Closing::TOO_MANY_GUESSES);
}

TEST_CASE_FIXTURE(Place, "games are limited for an address, in all, and in age") {
    limits.newGames.burst = 2;
    limits.games = 3;
    create();
    CHECK_FALSE(create(Distant{}, drawCode()).closing);
    CHECK(create(Distant{}, drawCode()).closing == Closing::TOO_MANY_GAMES);
    CHECK_FALSE(join('b', drawCode(), message::Creation{}).closing);
    restart();
    CHECK(join('c', drawCode(), message::Creation{}).closing == Closing::TOO_MANY_GAMES);
    CHECK(guests.back().waitSeconds == 0);
    now.since1970 += 30 * 24 * 3600;
    CHECK_FALSE(lobby->lookUp(CODE, {"a"}, now));
    now.since1970 += 1;
    CHECK(join('a').closing == Closing::NO_SUCH_GAME);
    lobby->sweep(now);
    CHECK_FALSE(join('c', drawCode(), message::Creation{}).closing);
}

TEST_CASE_FIXTURE(Place, "one address starts 400 games at once, and is then told how long to wait") {
    for (int game = 0; game < 400; ++game) {
        REQUIRE_FALSE(create(Distant{}, drawCode()).closing);
    }
    now.steady += 15;
    const Guest& refused = create();
    CHECK(refused.closing == Closing::TOO_MANY_GAMES);
    CHECK(refused.waitSeconds == 45);
    now.steady += 44;
    CHECK(create().waitSeconds == 1);
    now.steady += 1;
    CHECK_FALSE(create().closing);
}

TEST_CASE_FIXTURE(Place, "everyone at an address can mistype a link, load the page and hold ten games") {
    for (const int people : {USUAL_PEOPLE_PER_ADDRESS, 1000}) {
        limits = {people};
        restart();
        for (int person = 0; person < people; ++person) {
            for (int pageAndSocket = 0; pageAndSocket < 2; ++pageAndSocket) {
                REQUIRE(lobby->lookUp(CODE, {"school"}, now) == Closing::NO_SUCH_GAME);
            }
            for (int connection = 0; connection < 2 * 10 + 6; ++connection) {
                REQUIRE(lobby->admit({"school"}));
            }
        }
        CHECK(limits.newGames.burst == 10 * people);
        CHECK(limits.connectionsPerAddress < limits.connections);
        CHECK(limits.newGames.burst + limits.gameSeconds / limits.newGames.seconds < limits.games / 2.0);
    }
}

TEST_CASE_FIXTURE(Place, "messages, phrases, names, watchers and a seat's connections are limited") {
    limits.watchers = 1;
    Guest& ann = create();
    Guest& ben = join('b');
    CHECK_FALSE(join('c').closing);
    CHECK(join('d').closing == Closing::TOO_MANY_WATCHERS);

    for (int count = 0; count < 4; ++count) {
        CHECK((tell(ann, message::Say{ONE, Remark::HELLO}) == Reason::TOO_MANY_PHRASES) == (count == 3));
    }
    CHECK(ben.phrases == 3);
    CHECK(tell(ann, message::Name{ONE, std::string(41, 'x')}) == Reason::NAME_TOO_LONG);
    CHECK_FALSE(tell(ann, message::Name{ONE, " Ann\x1b "}));
    CHECK(typedName(ben.state.match.lineup.occupants.one) == "Ann?");

    for (int count = 1; count <= limits.connectionsPerSeat; ++count) {
        CHECK_FALSE(ann.closing);
        join('a');
    }
    CHECK(ann.closing == Closing::REPLACED);
    for (int count = 1; count <= limits.messages.burst; ++count) {
        CHECK_FALSE(ben.closing);
        tell(ben, message::Ping{});
    }
    CHECK(ben.closing == Closing::TOO_FAST);
}

TEST_CASE_FIXTURE(Place, "there is one hello, and it comes first") {
    Guest& ann = create();
    tell(ann, message::Hello{std::string(26, 'b')});
    CHECK(ann.closing == Closing::BAD_MESSAGE);
    Guest& rude = guests.emplace_back(CODE, Caller{});
    play(rude, ONE, request::Resign{});
    CHECK(rude.closing == Closing::BAD_MESSAGE);
}
