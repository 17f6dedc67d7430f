// A bot in a seat: on the presenters with a stand-in, and as a real program in the terminal.
#include "records/backup.hpp"
#include "support/driver.hpp"
#include "support/process_checks.hpp"
#include "system/books.hpp"

using namespace connectx;
using namespace connectx::test;

namespace {

/// Plays the first column, and fails once there are `patience` discs on the board.
struct StandIn final : Bot {
    explicit StandIn(int discs) : patience(discs) {}

    void beginGame(std::uint64_t /*seed*/) override {}

    BotReply move(const Game& game, const Budget& /*stop*/) override {
        if (game.moveCount() < patience) {
            return 0;
        }
        return Forfeit{Forfeit::Cause::NOT_A_COLUMN, game, "pass", 0, 1, "Traceback\r\n\tline 2\x1b[2J\n"};
    }

    int patience;
};

struct BotTable : Driver {
    BotTable() : Driver(shippedBook) {}

    SeatedBot standIn(int patience) {
        return {"Robo", [this, patience] {
                    ++starts;
                    return std::make_shared<StandIn>(patience);
                }};
    }

    void answerWith(const char* columns) {
        drop(columns);
        settle(2);
        settle(2);
    }

    [[nodiscard]] std::optional<effect::BotReport> report() {
        session->apply(command::ShowForfeit{});
        for (const Effect& emitted : session->takeEffects()) {
            if (const auto* found = std::get_if<effect::BotReport>(&emitted)) {
                return *found;
            }
        }
        return std::nullopt;
    }

    int starts = 0;
};

} // namespace

TEST_CASE_FIXTURE(BotTable,
                  "a bot is chosen in setup, plays, forfeits, and starts afresh for the next game") {
    apply(command::ChooseOccupant{Seat::TWO, standIn(3)});
    act("start");
    apply(command::ToggleAnalysis{});
    drop("4");
    apply(command::AskHint{});
    CHECK(notice == "It is the computer's turn");
    answerWith("");
    CHECK(moves() == "41");
    CHECK(board().analysis.size() == 7);
    CHECK_FALSE(report());

    answerWith("4");
    CHECK(panel<PlayPanel>().result.value().ending == "Player 1 wins: Robo forfeited");
    CHECK(offers("forfeit"));
    CHECK(report().value().cause ==
          "Robo forfeits in position 414: its answer \"pass\" is not a column from 1 to 7.");
    CHECK(report().value().errors == Words{"Traceback", " line 2?[2J"});
    CHECK(starts == 1);
    CHECK(session->people.names().empty());

    wait(1);
    act("again");
    answerWith("");
    CHECK(moves() == "1");
    CHECK(starts == 2);
    CHECK_FALSE(report());
}

TEST_CASE_FIXTURE(BotTable, "after an undo, another move gives a bot that has failed a new try") {
    start("41", {{Person{}, standIn(3)}});
    answerWith("4");
    apply(command::Undo{});
    CHECK_FALSE(report());
    answerWith("5");
    CHECK(contains(report().value().cause, "position 415:"));
    CHECK(starts == 2);
}

TEST_CASE_FIXTURE(BotTable,
                  "a game that is forfeited before its first move can be reviewed and played again") {
    start("", {{standIn(0), Person{}}});
    answerWith("");
    CHECK(contains(report().value().cause, "position -:"));
    act("review");
    settle();
    apply(command::Back{});
    settle(1);
    act("again");
    CHECK(board().heading == "Player 2 to move");
}

TEST_CASE_FIXTURE(BotTable, "a stored game has a bot's name, runs nothing, and offers the seat to another") {
    start("", {{Person{}, standIn(99)}});
    drop("4");
    const SavedMatch stored = readBackup(writeBackup(records)).games.at(0).saved;
    CHECK(botOf(stored.match.lineup.occupants.two).value().name == "Robo");
    apply(command::Resume{stored});
    answerWith("");
    CHECK(moves() == "4");
    CHECK(starts == 1);
    CHECK(contains(board().failures.at(0).cause, "Robo cannot go on"));
    act("take-over");
    act("start");
    drop("5");
    CHECK(moves() == "45");
}

TEST_CASE("a command plays in the terminal, and the history has nothing of it") {
    const TempFolder data;
    const Finished finished =
        cli({"play", "--moves", "1", "--p2", "bot:while read m; do echo 2; done # secret"},
            "1\n1\n1\nexplain\nn\n", {data.dataHome()});
    CHECK(finished.errors.empty());
    CHECK(contains(finished.output, "Player 2 plays column 2"));
    CHECK(contains(finished.output, "\nGame over: Player 1 wins\n"));
    const std::string backup = data.path / "backup.json";
    CHECK(cli({"history", "--backup", backup}, "", {data.dataHome()}).status == 0);
    CHECK(contains(readFile(backup), R"("who":["human","bot"])"));
    CHECK_FALSE(contains(readFile(backup), "secret"));
}

TEST_CASE("a forfeit in the terminal ends the game, with the traceback and the position") {
    const TempFolder folder;
    const std::string file = folder.write("bot.py", "def agent(obs):\n    return 1 // 0\n");
    const Finished crashed =
        cli({"play", "--moves", "44", "--p1", "Ann=kaggle:" + file, "--p2", "random"}, "n\n");
    CHECK(crashed.status == 0);
    CHECK(contains(crashed.errors, "ZeroDivisionError"));
    CHECK(crashed.errors.ends_with("Ann forfeits in position 44: it ended with status 1.\n"));
    CHECK(contains(crashed.output, "\nGame over: Player 2 wins\n"));
    CHECK(contains(
        cli({"play", "--moves", "4", "--p2", "bot:sleep 900", "--move-time", "0.05", "--bank", "0"}).errors,
        "in time"));
    checkRefusal(cli({"play", "--p2", "kaggle:missing.py"}), 1, "missing.py");
    checkRefusal(cli({"play", "--p2", "Ann=human"}), 2, "kaggle:FILE, not \"Ann=human\"");
}
