// Boards that are pasted as pictures.
#include "desktop/screens/review_screen.hpp"
#include "support/headless.hpp"
#include "support/table.hpp"
#include "text/coach.hpp"
#include "text/review.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

const std::string EMPTY_ROWS = "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n";
const std::string FIVE_DISCS = EMPTY_ROWS + "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🟡🔴🔴🔴⚪\n";
const std::string EITHER_STARTED = EMPTY_ROWS + "⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴🟡🟡⚪⚪\n";

const Review& finishedReview(Headless& window) {
    window.keys("r");
    window.await([&] { return window.top<ReviewScreen>().findings().finished; });
    return window.top<ReviewScreen>().findings();
}

} // namespace

TEST_CASE(
    "a board is a starting position, which is never undone, looked into or reviewed, even after a restart") {
    Headless window;
    window.paste(FIVE_DISCS);
    CHECK(window.match().game.board() == gameOf("44536").board());
    CHECK(text::summarise(finishedReview(window), {}).headline == "A board has no moves to review");
    window.keys("\x1b"
                "1");
    window.relaunch();
    window.keys("\r");
    window.key(SDLK_HOME);
    CHECK(window.sitting().lookingAt == 5);

    const Review& review = finishedReview(window);
    CHECK(review.judgedMoves() == 1);
    CHECK(review.moves[5].verdict() != Verdict::UNKNOWN);
    CHECK(review.unjudgedMoves().empty());
    window.click("close-review");
    window.key(SDLK_z, KMOD_LCTRL);
    window.key(SDLK_z, KMOD_LCTRL);
    CHECK(window.notice() == "There is no move to undo");
    CHECK(window.match().game.moveCount() == 5);
}

TEST_CASE(
    "if either side could have started, the window asks, and nothing is replaced until it is answered") {
    Headless window(Words{"--moves", "77"});
    window.paste(EITHER_STARTED);
    window.click("cancel");
    CHECK(window.moves() == "77");
    std::vector<Board> boards;
    for (const char* side : {"side-1", "side-2"}) {
        window.relaunch({"GAME", window.data.write("board", EITHER_STARTED)});
        window.click(side);
        boards.push_back(window.match().game.board());
    }
    CHECK(boards[0] != boards[1]);
    window.relaunch({"GAME", window.data.write("board", EITHER_STARTED), "--first", "yellow"});
    CHECK(window.match().game.board() == gameOf("4453").board());
    CHECK(std::ranges::count(boards, window.match().game.board()) == 1);
}

TEST_CASE("a clipboard that is too large, or that SDL cannot fetch, is refused with the limit") {
    Headless window(Words{"--moves", "77"});
    for (const std::string& text : {std::string(5'000'000, '4'), std::string()}) {
        window.paste(text);
        CHECK(contains(window.notice(), "1 MiB"));
    }
    CHECK(window.moves() == "77");
}
