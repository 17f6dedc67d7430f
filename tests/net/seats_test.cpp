// Who gets a seat and keeps it, how a game ends without its opponent, and what the first version is told.
#include "net/place.hpp"
#include "support/games.hpp"

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;
using enum Seat;
using Closing = Fault::Cause;
using Reason = Refusal::Reason;
using Wish = message::Hello::Wish;

namespace {

message::Hello helloOf(char who, Wish wish, int version = PROTOCOL_VERSION) {
    return {std::string(26, who), "", std::nullopt, wish, version};
}

} // namespace

TEST_CASE_FIXTURE(Place, "looking takes no seat, and a peek does not even count as being there") {
    const Guest& ann = create();
    const Guest& scanner = greet(helloOf('s', Wish::LOOK));
    CHECK(scanner.seats == PerSeat<bool>{});
    CHECK(typedName(scanner.state.match.lineup.occupants.one) == "a");
    CHECK(ann.state.awaitsGuest);

    Guest& ben = join('b');
    lobby->leave(ben, now);
    CHECK(contains(greet(helloOf('b', Wish::PEEK)).heard, R"("seats":[2])"));
    CHECK(ann.state.present == PerSeat<bool>{true, false});
    CHECK(greet(helloOf('b', Wish::LOOK)).seats.two);
    CHECK(ann.state.present.two);
}

TEST_CASE_FIXTURE(Place,
                  "the inviter can free the guest's seat until the guest has moved, and nobody else can") {
    Guest& ann = create();
    Guest& stranger = join('s');
    play(ann, ONE, request::Drop{3});
    CHECK(play(stranger, TWO, request::FreeSeat{}) == Reason::GUEST_HAS_MOVED);
    CHECK_FALSE(play(ann, ONE, request::FreeSeat{}));
    CHECK(stranger.closing == Closing::SEAT_FREED);
    CHECK(ann.state.awaitsGuest);
    CHECK(typedName(ann.state.match.lineup.occupants.two).empty());
    CHECK(greet(helloOf('s', Wish::LOOK)).seats == PerSeat<bool>{});

    Guest& ben = join('b');
    play(ann, ONE, request::Drop{3});
    play(ben, TWO, request::Drop{3});
    play(ben, TWO, request::TakeBack{});
    play(ann, ONE, request::Accept{});
    restart();
    CHECK(play(join('a'), ONE, request::FreeSeat{}) == Reason::GUEST_HAS_MOVED);
    CHECK(join('s').seats == PerSeat<bool>{});
}

TEST_CASE_FIXTURE(Place, "a game can be called off once the opponent has been away for two minutes") {
    Guest& ann = create();
    Guest& ben = join('b');
    play(ann, ONE, request::Drop{3});
    lobby->leave(ben, now);
    pass(100'000);
    lobby->leave(join('b'), now);
    pass(119'999);
    CHECK(play(ann, ONE, request::CallOff{}) == Reason::OPPONENT_NOT_GONE);
    pass(1);
    CHECK(ann.state.gone.two);
    CHECK_FALSE(play(ann, ONE, request::CallOff{}));
    restart();
    const Match& seen = join('b').state.match;
    CHECK(seen.outcome() == Outcome{Outcome::Reason::CALLED_OFF});
    CHECK(seen.score() == MatchScore{});
}

TEST_CASE_FIXTURE(Place, "an opponent is not gone for the time that the server was") {
    create();
    lobby->leave(join('b'), now);
    now.steady += 3600;
    restart();
    Guest& ann = join('a');
    CHECK(play(ann, ONE, request::CallOff{}) == Reason::OPPONENT_NOT_GONE);
    pass(120'000);
    CHECK_FALSE(play(ann, ONE, request::CallOff{}));
}

TEST_CASE_FIXTURE(Place,
                  "an offer tells its discs and can be withdrawn, and a rematch keeps the game before it") {
    Guest& ann = create();
    Guest& ben = join('b');
    play(ann, ONE, request::Drop{3});
    play(ben, TWO, request::Drop{4});
    play(ann, ONE, request::TakeBack{});
    CHECK(contains(ben.heard, R"("declined":false,"discs":2)"));
    CHECK(play(ben, TWO, request::Withdraw{}) == Reason::NO_OFFER);
    CHECK_FALSE(play(ann, ONE, request::Withdraw{}));
    CHECK(ben.state.cause == Cause{Cause::Kind::WITHDRAW, ONE});
    CHECK(play(ben, TWO, request::Accept{}) == Reason::NO_OFFER);

    play(ann, ONE, request::Resign{});
    play(ann, ONE, request::PlayAgain{});
    play(ben, TWO, request::Accept{});
    restart();
    const Match before = join('w').state.lastGame.value();
    CHECK(before.game == gameOf("45"));
    CHECK(before.outcome() == Outcome{Outcome::Reason::RESIGNATION, TWO});
}

TEST_CASE_FIXTURE(Place, "the first version takes no seat at a game with a clock or the swap rule") {
    int number = 0;
    for (const Creation& creation : {Creation{.hasSwapRule = true}, Creation{.clock = TimeControl{60'000}}}) {
        const std::string code(10, static_cast<char>('0' + number++));
        const Guest& ann = join('a', code, creation);
        CHECK(greet(helloOf('b', Wish::JOIN, FIRST_VERSION), code).closing == Closing::BAD_VERSION);
        CHECK(ann.state.awaitsGuest);
    }
}

TEST_CASE_FIXTURE(Place, "the first version hears no new word, and its game is gone if it cannot be told") {
    Guest& ann = create();
    const Guest& freed = greet(helloOf('s', Wish::JOIN, FIRST_VERSION));
    play(ann, ONE, request::FreeSeat{});
    CHECK(freed.closing == Closing::NO_SUCH_GAME);
    CHECK(greet(helloOf('s', Wish::JOIN, FIRST_VERSION)).closing == Closing::NO_SUCH_GAME);

    Guest& ben = greet(helloOf('b', Wish::JOIN, FIRST_VERSION));
    const Guest& watcher = greet(helloOf('w', Wish::JOIN, FIRST_VERSION));
    play(ann, ONE, request::Drop{3});
    play(ann, ONE, request::TakeBack{});
    play(ann, ONE, request::Withdraw{});
    CHECK_FALSE(ben.state.offer);
    play(ben, TWO, request::Withdraw{});
    CHECK(ben.closing == Closing::BAD_MESSAGE);
    pass(120'000);
    play(ann, ONE, request::CallOff{});
    CHECK(watcher.closing == Closing::NO_SUCH_GAME);
    CHECK(greet(helloOf('b', Wish::JOIN, FIRST_VERSION)).closing == Closing::NO_SUCH_GAME);
    for (const char* word : {"swap", "clock", "withdraw", "call", "free", "gone", "previous", "tie\""}) {
        CHECK_MESSAGE(!contains(freed.heard + ben.heard + watcher.heard, word), word);
    }
}
