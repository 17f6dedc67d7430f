// Seeded random commands against the running engine. CI runs this under ThreadSanitizer.
#include "engine/tactics.hpp"
#include "presenters/history.hpp"
#include "presenters/play.hpp"
#include "presenters/retry.hpp"
#include "presenters/review.hpp"
#include "presenters/setup.hpp"
#include "support/driver.hpp"
#include "support/table.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"
#include "text/review.hpp"

#include <doctest/doctest.h>

#include <set>
#include <typeindex>

using namespace connectx;
using namespace connectx::test;
using namespace connectx::command;

namespace {

template <class Item>
Item anyOf(std::mt19937& random, const std::vector<Item>& items) {
    return items[below(random, static_cast<int>(items.size()))];
}

Setup randomSetup(std::mt19937& random) {
    Setup setup{anyOf<Rules>(random, {{}, {4, 4, 3}, {5, 5, 4}, {10, 10, 4}})};
    setup.starter = SEATS[below(random, 2)];
    for (const Seat seat : SEATS) {
        setup.levels[seat] =
            below(random, 3) == 0 ? std::nullopt : std::optional(LEVELS[below(random, LEVELS.size())]);
    }
    return setup;
}

Command randomCommand(std::mt19937& random, const Session& session) {
    const Drop drop{below(random, 7)};
    if (session.topAs<SetupPresenter>() != nullptr && below(random, 2) == 0) {
        return ChangeSetup{randomSetup(random)};
    }
    if (session.topAs<BoardPresenter>() != nullptr && below(random, 3) > 0) {
        return anyOf<Command>(random, {drop, drop, drop, LookAt{100}, PlayAgain{}, Retry{below(random, 7)}});
    }
    if (const Actions offered = actionsIn(session.view()); !offered.empty() && below(random, 2) == 0) {
        return anyOf(random, offered).command;
    }
    return anyOf<Command>(random,
                          {Undo{}, LookAt{below(random, 9)}, ShowSetup{}, OpenText{"4453"}, Restart{},
                           ShowHistory{}, ShowSettings{}, ShowReview{}, ShowReview{}, Back{}, Back{}});
}

/// A move that time alone brought must be the computer's, and made for this very position.
void checkComputerMove(const Match& before, const Game& after) {
    REQUIRE(before.lineup.waitsForOther(before.game));
    REQUIRE(after.moveCount() == before.game.moveCount() + 1);
    REQUIRE(after.after(before.game.moveCount()).board() == before.game.board());

    const Tactics tactics(before.game);
    const bool blocks = levelOf(before.lineup.occupants[before.seatToMove()]) != Level::BEGINNER;
    const std::vector<int>& due = tactics.wins.empty() && blocks ? tactics.blocks : tactics.wins;
    REQUIRE((due.empty() || std::count(due.begin(), due.end(), after.moves().back()) == 1));
}

/// Whatever the coach shows must be about the position on show.
void checkCoach(const Session& session, const BoardView& view) {
    for (const int column : view.overlay.goodColumns) {
        REQUIRE(view.shown.check(column) == MoveResult::PLAYED);
    }
    if (view.hint && view.hint->isFound && !view.hint->words.headline.starts_with("Try")) {
        const std::string& headline = view.hint->words.headline;
        REQUIRE((contains(headline, "win now") || contains(headline, "wins now")) ==
                !Tactics(view.shown).wins.empty());
    }
    for (int column = 0; column < std::ssize(view.analysis); ++column) {
        const ColumnValue::Kind kind = view.analysis[column].kind;
        REQUIRE((kind == ColumnValue::Kind::WAITING ||
                 (kind == ColumnValue::Kind::FULL) == !view.shown.board().hasRoom(column)));
    }
    const auto* review = session.topAs<ReviewPresenter>();
    REQUIRE((review == nullptr || review->findings().game == review->subject().match().game));
}

/// Whether the view says "Thinking", "Looking for a hint…", "…", "Solved 3 of 9…" or "Checking…".
bool showsAWait(const Driver& user) {
    const BoardView view = user.board();
    const BoardModel& board = user.top<BoardPresenter>().board();
    const auto* review = user.session->topAs<ReviewPresenter>();
    const auto* retry = std::get_if<RetryPanel>(&view.panel);
    return (view.isThinking && !board.localTable()->computerMove().answer()) ||
           (view.hint && !view.hint->isFound) ||
           std::ranges::count(view.analysis, ColumnValue::Kind::WAITING, &ColumnValue::kind) > 0 ||
           (review != nullptr && !review->findings().finished) ||
           (retry != nullptr && board.hasLanded() && retry->words.headline == text::CHECKING());
}

/// A wait ends if the engine still has work, since every job does. On small boards that is seen to happen.
int checkWaitEnds(Driver& user) {
    const auto position = [&] { return std::pair(user.moves(), user.shownMoves()); };
    const auto isSettled = [&] {
        const auto before = position();
        const bool hadWait = showsAWait(user);
        const bool wasIdle = user.worker.isIdle();
        user.wait();
        // A move, or a review that turns to its key move, starts a new wait.
        REQUIRE_FALSE((hadWait && wasIdle && before == position() && showsAWait(user)));
        return !showsAWait(user);
    };
    if (isSettled() || user.board().shown.rules().cells() > 25) {
        return 0;
    }
    REQUIRE(eventually(isSettled));
    return 1;
}

} // namespace

TEST_CASE("no command hangs, every wait ends, and no stale move ever lands") {
    int computerMoves = 0;
    int waits = 0;
    int settings = 0;
    std::set<std::type_index> visited;
    for (int seed = 0; seed < 8; ++seed) {
        std::mt19937 random(seed);
        Driver user(shippedBook, Worker::Mode::THREAD);
        Session& session = *user.session;
        for (int step = 1; step <= 700; ++step) {
            session.apply(randomCommand(random, session));
            const Presenter& top = session.top();
            visited.insert(typeid(top));
            settings += std::holds_alternative<SettingsView>(session.view()) ? 1 : 0;
            const auto* activity = session.topAs<BoardPresenter>();
            if (activity == nullptr || activity->titledMatch() == nullptr) { // an exercise replies by itself
                continue;
            }

            const Match before = activity->board().match();
            sleepFor(below(random, 1000) / 1e6);
            if (before.game.rules().cells() <= 25 && below(random, 2) == 0) {
                user.worker.finish(); // so that moves land on a busy machine too
            }
            user.wait(1);
            if (const Game after = user.board().match.game; after != before.game) {
                checkComputerMove(before, after);
                ++computerMoves;
            }
            checkCoach(session, user.board());
            waits += below(random, 3) == 0 ? checkWaitEnds(user) : 0;
        }
    }
    CHECK(computerMoves > 50);
    CHECK(waits > 0);
    CHECK(settings > 0);
    for (const std::type_index kind : std::initializer_list<std::type_index>{
             typeid(SetupPresenter), typeid(PlayPresenter), typeid(ReviewPresenter), typeid(RetryPresenter),
             typeid(HistoryPresenter)}) {
        CHECK(visited.contains(kind));
    }
}

TEST_CASE("whatever the engine fails at, the activity that asked shows it, and can try again") {
    bool broken = true;
    Driver user([&](const Rules& rules) { return broken ? throw std::bad_alloc() : Book(rules); });
    user.start("112", against(Level::MASTER), {4, 5, 4});
    user.settle(1);
    CHECK(contains(user.board().failures.at(0).cause, "memory"));
    CHECK_FALSE(user.board().isThinking);
    CHECK_FALSE(user.session->top().isMoving());

    user.apply(ShowReview{});
    user.apply(Retry{2});
    for (const char* aid : {"hint", "analysis"}) {
        user.act(aid);
        user.settle(1);
        CHECK(user.offers("think-again"));
    }
    CHECK(user.board().analysis.empty());
    user.drop("3");
    user.settle(1);
    CHECK(user.offers("ask-again"));

    broken = false;
    user.act("ask-again");
    user.settle(1);
    CHECK(user.offers("try-another"));
    user.act("back-to-review");
    CHECK_FALSE(user.top<ReviewPresenter>().findings().finished);
    user.act("think-again");
    user.settle(1);
    CHECK(user.top<ReviewPresenter>().findings().finished);
    user.apply(Back{});
    user.wait(1);
    CHECK(user.board().match.game.moveCount() == 4);
    CHECK(user.board().failures.empty());

    broken = true;
    user.start("112", against(Level::MASTER), {4, 6, 4});
    user.settle(1);
    broken = false;
    user.act("think-again");
    user.settle(1);
    CHECK(user.board().match.game.moveCount() == 4);
}
