// The coach in the window.
#include "support/headless.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

constexpr const char* ONE_BLUNDER = "4444433634337676661316111125222555777755";

void await(Headless& window, const std::function<bool(const Coach&)>& condition) {
    REQUIRE(eventually([&] {
        window.wait(0.1);
        return condition(window.app->director().coach());
    }));
}

} // namespace

TEST_CASE("a hint points at its column and marks the game; in a finished game it says so") {
    Headless window(Words{"--moves", "121212"});
    window.keys("h");
    await(window, [](const Coach& coach) { return coach.hint().has_value(); });
    window.keys("\rh");
    CHECK(window.title() == "Player 1 wins - ConnectX");
    CHECK(window.scene().notice.value().text.starts_with("The game is over"));
    CHECK(Archive(databaseIn(window.data)).newest().value().match.marks == USED_HINT);
}

TEST_CASE("analysis stays on, and follows the move that is looked at") {
    Headless window(Words{"--moves", "444443363433"});
    window.keys("a7");
    await(window, [](const Coach& coach) { return coach.analysis().at(5).text() == "Win 15"; });
    window.key(SDLK_PAGEUP);
    await(window, [](const Coach& coach) { return coach.analysis().at(5).text() == "Win 13"; });
    CHECK(window.controller().match().marks == USED_ANALYSIS);
    window.keys("a");
    CHECK(window.app->director().coach().analysis().empty());
}

TEST_CASE("review, try the blunder again twice, and play on; the original is kept") {
    Headless window(Words{"--moves", ONE_BLUNDER});
    window.wait(1);
    window.click("review");
    await(window, [](const Coach& coach) { return coach.review().value().finished; });
    window.keys("\r");
    CHECK(window.moves() == "444443363433");
    window.keys("7");
    await(window, [&](const Coach&) { return window.focused() == "try-another"; });
    CHECK(window.app->director().coach().trial().value().punishment);
    CHECK(window.moves() == "4444433634337");
    window.keys("\r2");
    await(window, [&](const Coach&) { return window.focused() == "play-on"; });
    window.keys("\r");
    await(window, [&](const Coach&) { return window.controller().game().moveCount() == 14; });
    Archive archive(databaseIn(window.data));
    CHECK(recordsIn(archive) == Words{window.moves(), ONE_BLUNDER});
}

TEST_CASE("leaving a review drops it, and a retry leads back to the whole game") {
    Headless window(Words{"--moves", "55", "--rows", "10", "--cols", "10"});
    window.keys("r");
    CHECK(window.app->director().coach().review());
    window.key(SDLK_ESCAPE);
    CHECK_FALSE(window.app->director().coach().review());

    window.relaunch({"--moves", ONE_BLUNDER});
    window.keys("r");
    await(window, [](const Coach& coach) { return coach.review().value().finished; });
    window.click("retry");
    window.keys("2");
    for (const char* widget : {"menu", "settings", "back", "back-to-review"}) {
        window.click(widget);
    }
    CHECK(window.moves() == ONE_BLUNDER);
    CHECK(writeRecord(Archive(databaseIn(window.data)).newest().value().match.game) == ONE_BLUNDER);
}
