// The window's keys, buttons and dialogs reach each activity. tests/presenters has what the activities do.
#include "support/headless.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a person's name never labels the computer, and is there again when the person is") {
    Headless window;
    for (const auto& [field, name] : {std::pair{"name-1", "Mia"}, {"name-2", "Dad"}}) {
        window.reach(field);
        window.type(name);
    }
    for (const char* widget : {"who-2", "hard", "starter-2", "start"}) {
        window.click(widget);
    }
    CHECK(window.title() == "Player 2 to move (move 1) - ConnectX");
    window.await([&] { return window.title() == "Mia to move (move 2) - ConnectX"; });

    window.relaunch();
    for (const char* widget : {"who-2", "human", "start"}) {
        window.click(widget);
    }
    CHECK(window.title() == "Dad to move (move 1) - ConnectX");
}

TEST_CASE("keys step through a review and its line, and Enter takes each next step of a retry") {
    Headless window(Words{"--moves", "375331426"});
    window.keys("r");
    window.click("why");
    window.awaitWidget("later-ghost");
    window.keys(",,,.");
    CHECK(window.board().ghostCount == 1);
    window.keys("b");
    CHECK(window.board().selectedMove == 5);
    window.keys("n");
    window.click("retry");
    window.keys("7");
    window.await([&] { return window.focused() == "try-another"; });
    window.keys("\r4");
    window.await([&] { return window.focused() == "play-on"; });
    window.keys("\r");
    window.await([&] { return window.moves().size() == 7; }); // the computer replies
    CHECK(window.moves().starts_with("375334"));
    CHECK(recordsIn(window.stage().archive) == Words{window.moves(), "375331426"});
}

TEST_CASE("a study takes a comment and seats through its dialogs, and the editor takes digits") {
    Headless window(Words{"--moves", "4453"});
    window.keys("s1");
    window.click("comment");
    window.type("100%s ## mine");
    window.click("done");
    CHECK(std::get<StudyPanel>(window.board().panel).comment == "100%s ## mine");
    for (const char* widget : {"play-from-here", "easy-1", "start", "menu", "set-up", "clear"}) {
        window.click(widget);
    }
    CHECK(window.stage().archive.newest().value().match.lineup.occupants.one ==
          Occupant(Computer{Level::EASY}));
    window.keys("12");
    window.click("done");
    CHECK(window.match().game.board() == gameOf("12").board());
}

TEST_CASE(
    "if either side could have started, the window asks, and nothing is replaced until it is answered") {
    const std::string board =
        "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴🟡🟡⚪⚪\n";
    Headless window(Words{"--moves", "77"});
    window.paste(board);
    window.click("cancel");
    CHECK(window.moves() == "77");

    std::vector<Board> boards;
    for (const char* side : {"side-1", "side-2"}) {
        window.relaunch({"GAME", window.data.write("board", board)});
        window.click(side);
        boards.push_back(window.match().game.board());
    }
    CHECK(boards[0] != boards[1]);

    window.relaunch({"GAME", window.data.write("board", board), "--first", "yellow"});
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

TEST_CASE("a saved game comes back with its players, its date and its study; a picture is a PNG") {
    Headless window(Words{"--moves", "4453", "--p2", "hard"});
    window.keys("s1");
    const SavedMatch saved = window.stage().archive.current.value();
    const std::filesystem::path file = window.data.path / "my game.txt";
    const auto share = [&](const char* way, const std::filesystem::path& target) {
        window.key(SDLK_s, KMOD_LCTRL);
        window.click(way);
        window.keys("\r");
        window.paste(target.string());
        window.click("done");
    };
    share("save-game", file);
    share("save-picture", file);
    window.click("cancel"); // it asks before it replaces
    share("save-picture", window.data.path / "no" / "board.png");
    CHECK(window.notice().ends_with("board.png: No such file or directory"));
    window.click("cancel");
    share("save-picture", window.data.path / "board.png");
    const Image picture = loadPng(window.data.path / "board.png");
    CHECK(picture.width * 7 == picture.height * 8);
    CHECK(picture.at(picture.width / 2, picture.height * 6 / 7).red > 200);

    window.key(SDLK_s, KMOD_LCTRL);
    window.click("copy-board");
    CHECK(moveString(readGame(window.stage().host.readClipboard()).moves()) == "44531");

    window.relaunch({"GAME", file.string()});
    CHECK(window.match().lineup == saved.match.lineup);
    CHECK(window.stage().archive.current.value().study == saved.study);
    CHECK(window.stage().archive.current.value().playedAt == saved.playedAt);
}

TEST_CASE("History saves a backup, and opens one of more than a game file's size") {
    Headless window(Words{"--moves", "4453"});
    const std::filesystem::path file = window.data.path / "backup.json";
    const auto choose = [&](const char* button) {
        window.click(button);
        window.key(SDLK_a, KMOD_LCTRL);
        window.paste(file.string());
        window.click("done");
    };
    window.stage().apply(command::ShowHistory{});
    window.wait();
    choose("save-backup");
    window.stage().apply(command::Delete{window.stage().archive.current.value().key.id});
    window.wait();
    CHECK(window.view<HistoryView>().games.empty());
    window.data.write("backup.json", readFile(file).insert(readFile(file).find('\n'), 1 << 20, ' '));
    choose("open-backup");
    CHECK(window.notice() == "1 game added");
    CHECK(window.view<HistoryView>().games.size() == 1);
}

TEST_CASE("P pauses two computers, and Think longer, History's filters and Practice do their jobs") {
    Headless window(Words{"--moves", std::string(TIE_MOVES, 40), "--p1", "easy", "--p2", "hard"});
    window.keys("p");
    window.wait(5);
    CHECK(window.match().game.moveCount() == 40);
    window.click("pause");
    window.await([&] { return window.title() == "Tie game - ConnectX"; }, 0.5);

    window.relaunch({"--moves", "11", "--rows", "8", "--cols", "8"});
    window.keys("a");
    const auto canThinkLonger = [&] {
        const Actions& offered = window.board().analysisActions;
        return !offered.empty() && offered[0].enabled;
    };
    window.await(canThinkLonger);
    window.click("think-longer");
    CHECK_FALSE(canThinkLonger());

    for (const char* widget : {"menu", "history", "result", "result-3"}) {
        window.click(widget);
    }
    REQUIRE(window.view<HistoryView>().games.size() == 1);
    CHECK(contains(window.view<HistoryView>().games[0].result, "Tie"));

    window.relaunch();
    for (const char* widget : {"practice", "lesson-0"}) {
        window.click(widget);
    }
    CHECK(std::get<ExercisePanel>(window.board().panel).title.starts_with("1."));
}
