// Seeded random commands against the running engine. CI runs this under ThreadSanitizer.
#include "desktop/scene/director.hpp"
#include "engine/tactics.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

Setup randomSetup(std::mt19937& random) {
    Setup setup;
    setup.rules = std::array{Rules{}, Rules(4, 4, 3), Rules(5, 5, 4), Rules(10, 10, 4)}[below(random, 4)];
    setup.starter = below(random, 2);
    for (Seat& seat : setup.seats) {
        seat.who = below(random, 3) == 0 ? Who{} : LEVELS[below(random, LEVELS.size())];
    }
    return setup;
}

Command randomCommand(std::mt19937& random) {
    constexpr std::array COMMON{Action::DROP, Action::DROP, Action::DROP, Action::LOOK_LAST,
                                Action::CLOSE_DIALOG};
    constexpr std::array RARE{Action::UNDO,         Action::UNDO,
                              Action::REDO,         Action::LOOK_BACK,
                              Action::TOGGLE_PAUSE, Action::PLAY_AGAIN,
                              Action::RESTART,      Action::CHANGE_SETUP,
                              Action::START_GAME,   Action::START_GAME,
                              Action::PASTE,        Action::SHOW_MENU,
                              Action::HINT,         Action::TOGGLE_ANALYSIS,
                              Action::REVIEW,       Action::CLOSE_REVIEW,
                              Action::RETRY,        Action::PLAY_ON};
    const Action action =
        below(random, 4) == 0 ? RARE[below(random, RARE.size())] : COMMON[below(random, COMMON.size())];
    return action == Action::CHANGE_SETUP ? Command(randomSetup(random)) : Command(action, below(random, 7));
}

/// A move that time alone brought must be the computer's, and made for this very position.
void checkComputerMove(const Match& before, const Game& after) {
    REQUIRE(before.isComputersTurn());
    REQUIRE(after.moveCount() == before.game.moveCount() + 1);
    REQUIRE(after.after(before.game.moveCount()).board() == before.game.board());
    const Tactics tactics(before.game);
    const bool blocks = before.setup.seats[before.seatToMove()].who != Level::BEGINNER;
    const std::vector<int>& due = tactics.wins.empty() && blocks ? tactics.blocks : tactics.wins;
    REQUIRE((due.empty() || std::count(due.begin(), due.end(), after.moves().back()) == 1));
}

/// Whatever the coach shows must be about the position on screen.
void checkCoach(const Director& director) {
    const Game shown = director.scene().shown(director.controller().game());
    const Coach& coach = director.coach();
    if (coach.hint()) {
        const std::vector<int> wins = Tactics(shown).wins;
        REQUIRE(shown.check(coach.hint()->column) == MoveResult::PLAYED);
        REQUIRE((coach.hint()->reason == "wins now") == !wins.empty());
    }
    for (int column = 0; column < std::ssize(coach.analysis()); ++column) {
        const ColumnLabel::Kind kind = coach.analysis()[column].kind;
        REQUIRE(
            (kind == ColumnLabel::WAITING || (kind == ColumnLabel::FULL) == !shown.board().hasRoom(column)));
    }
    REQUIRE((!coach.review() || coach.review()->game == director.controller().game()));
}

} // namespace

TEST_CASE("no command hangs, and no stale move ever lands") {
    int computerMoves = 0;
    for (int seed = 0; seed < 8; ++seed) {
        std::mt19937 random(seed);
        const TempFolder home;
        Archive archive(databaseIn(home));
        const Setup first = randomSetup(random);
        Director director({Game(first.rules), first}, archive, {[] { return "4453"; }, {}, {}});
        for (int step = 1; step <= 600; ++step) {
            director.apply(randomCommand(random));
            std::this_thread::sleep_for(std::chrono::microseconds(below(random, 1000)));
            const Match before = director.controller().match();
            director.advance(step);
            if (director.controller().game() != before.game) {
                checkComputerMove(before, director.controller().game());
                ++computerMoves;
            }
            checkCoach(director);
        }
    }
    CHECK(computerMoves > 50);
}
