// Choosing a bot from a file in the window, and what the window does when it fails or hangs.
#include "desktop/screens/bot_dialogs.hpp"
#include "support/headless.hpp"

#include <doctest/doctest.h>

#include <csignal>

using namespace connectx;
using namespace connectx::test;

namespace {

void askForBot(Headless& window) {
    window.click("who-2");
    window.reach("bot");
    window.keys("\r");
    REQUIRE(window.stage().dialog<BotDialog>() != nullptr);
}

void dropBotFile(Headless& window, const std::string& file) {
    SDL_Event event{};
    event.drop = {SDL_DROPFILE, 0, SDL_strdup(file.c_str()), 0};
    window.push(event);
    window.wait();
}

} // namespace

TEST_CASE("a submission is chosen by its file's name, and its traceback is shown and can be copied") {
    Headless window;
    window.data.write("mine.py", "def agent(obs):\n    return 6 // (3 - obs.step)\n");
    askForBot(window);
    window.keys("\r");
    window.type("mine.py");
    window.keys("\r");
    window.click("done");
    window.click("start");
    window.keys("1");
    window.await([&] { return window.moves() == "14"; });
    window.keys("1");
    window.awaitWidget("copy-report");
    window.click("copy-report");
    const std::string copied = window.stage().host.readClipboard();
    CHECK(copied.starts_with("mine.py forfeits in position 141: "));
    CHECK(contains(copied, "line 2, in agent"));
    window.click("close");
    CHECK(window.title() == "Player 1 wins - ConnectX");
    window.click("forfeit");
    CHECK(window.stage().dialog<BotReportDialog>() != nullptr);

    window.relaunch();
    CHECK(window.view<SetupView>().lineup.hasTwoPeople());
    const GameFilter itsGames{std::string("mine.py")};
    const SavedMatch stored = window.stage().session.records.page(0, 1, itsGames).at(0);
    CHECK_FALSE(botOf(stored.match.lineup.occupants.two).value().make);
}

TEST_CASE("a program's file may have any name, and one that cannot be run is refused with the cause") {
    Headless window;
    const std::string file =
        window.data.write("it's $(mine) 2", "#!/bin/sh\nwhile read m; do echo 7; done\n");
    askForBot(window);
    window.click("program");
    for (const auto& [name, cause] : {std::pair{file + "x", "No such file"},
                                      {window.data.path, "folder"},
                                      {file, "neither executable"}}) {
        dropBotFile(window, name);
        window.click("done");
        CHECK(contains(window.notice(), cause));
    }
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    window.click("done");
    window.click("start");
    window.keys("1");
    window.await([&] { return window.moves().size() == 2 || window.match().outcome(); });
    CHECK(window.moves() == "17");
}

TEST_CASE("a bot that hangs leaves the window working, and an undo ends it") {
    const TempFolder folder;
    const std::string file = folder.path / "id";
    Headless window({"--p2", "bot:echo $$ >'" + file + "'; exec sleep 900", "--bank", "900"});
    window.keys("4");
    window.await([&] { return readFile(file).ends_with('\n'); });
    const int id = std::stoi(readFile(file));
    CHECK(window.board().isThinking);
    CHECK(kill(id, 0) == 0);
    window.stage().apply(command::Undo{});
    CHECK(eventually([&] { return kill(id, 0) != 0; }));
    CHECK(window.title() == "Player 1 to move (move 1) - ConnectX");
}
