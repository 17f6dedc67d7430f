// The server's clocks: when they run, what they add, and that nobody pays for the server's absence.
#include "net/place.hpp"

using namespace connectx;
using namespace connectx::net;
using enum Seat;

namespace {

/// Ten seconds each, and two for a move. Both have moved, so the first seat's clock runs.
struct Clocked : Place {
    Clocked() {
        ann = &join('a', CODE, Creation{.clock = TimeControl{10'000, 2'000}});
        ben = &join('b');
        pass(60'000);
        play(*ann, ONE, request::Drop{3});
        pass(60'000);
        play(*ben, TWO, request::Drop{3});
    }

    [[nodiscard]] PerSeat<int> timesSeen() { return join('w').state.clocks.value().left; }

    Guest* ann;
    Guest* ben;
};

} // namespace

TEST_CASE_FIXTURE(Clocked, "clocks start once each player has moved, and a move adds the increment") {
    CHECK(timesSeen() == PerSeat<int>{10'000, 10'000});
    pass(3'000);
    CHECK(timesSeen() == PerSeat<int>{7'000, 10'000});
    play(*ann, ONE, request::Drop{3});
    pass(500);
    CHECK(timesSeen() == PerSeat<int>{9'000, 9'500});
}

TEST_CASE_FIXTURE(Clocked, "running out loses at that moment, and a rematch has full clocks") {
    pass(9'999);
    CHECK_FALSE(ben->state.match.outcome());
    pass(1);
    CHECK(ben->state.match.outcome() == Outcome{Outcome::Reason::TIMEOUT, TWO});
    CHECK(ben->state.cause == Cause{Cause::Kind::TIMEOUT, ONE});
    CHECK_FALSE(lobby->needsTicks());
    play(*ann, ONE, request::PlayAgain{});
    play(*ben, TWO, request::Accept{});
    CHECK(timesSeen() == PerSeat<int>{10'000, 10'000});
}

TEST_CASE_FIXTURE(Clocked, "a move that comes too late does not count, even before the server has looked") {
    pass(9'900);
    now.steady += 0.2;
    CHECK(play(*ann, ONE, request::Drop{3}) == Refusal::Reason::STALE);
    CHECK(ann->state.match.outcome().value().winner == TWO);
}

TEST_CASE_FIXTURE(Clocked, "a clock runs on while both players are away") {
    lobby->leave(*ann, now);
    lobby->leave(*ben, now);
    CHECK(lobby->needsTicks());
    pass(4'000);
    Guest& watcher = join('w');
    CHECK(watcher.state.clocks.value().left.one == 6'000);
    lobby->leave(watcher, now);
    pass(6'000);
    CHECK(join('a').state.match.outcome() == Outcome{Outcome::Reason::TIMEOUT, TWO});
}

TEST_CASE_FIXTURE(Clocked, "a server that is killed or stalls charges nobody for its absence") {
    pass(4'000);
    for (const int left : {6'000, 5'000}) {
        now = {now.steady + 3600, now.since1970 + 3600};
        restart();
        CHECK(timesSeen() == PerSeat<int>{left, 10'000});
        pass(1'000);
    }
    now.steady += 3600;
    lobby->tick(now);
    CHECK(timesSeen() == PerSeat<int>{4'000, 10'000});
}

TEST_CASE_FIXTURE(Clocked, "a game with a running clock cannot be called off") {
    limits.secondsUntilGone = 1;
    restart();
    Guest& alone = join('a');
    pass(2'000);
    CHECK(alone.state.gone.two);
    CHECK(play(alone, ONE, request::CallOff{}) == Refusal::Reason::OPPONENT_NOT_GONE);
}

TEST_CASE_FIXTURE(Place, "a clock is for two friends, and has limits") {
    CHECK(join('a', CODE, Creation{.opponent = Person{}, .clock = TimeControl{60'000}}).closing ==
          Fault::Cause::BAD_RULES);
    CHECK(join('a', CODE, Creation{.clock = TimeControl{2'999}}).closing == Fault::Cause::BAD_RULES);
}
