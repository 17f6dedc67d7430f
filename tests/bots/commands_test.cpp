// arena and grade as their users run them, with bots that behave and bots that do not.
#include "base/strings.hpp"
#include "notation/record.hpp"
#include "support/process_checks.hpp"

#include <fmt/format.h>

#include <csignal>
#include <map>
#include <set>

using namespace connectx;
using namespace connectx::test;

namespace {

Words fieldsOf(const std::string& line, const char* separator = " ") {
    const std::vector<std::string_view> parts = split(line, separator);
    return {parts.begin(), parts.end()};
}

struct PlayedLeague : Finished {
    /// Without the header.
    Words games;
};

PlayedLeague arenaOf(Words arguments) {
    const TempFolder folder;
    const std::string file = folder.path / "games.csv";
    arguments.insert(arguments.begin(), {"arena", "--seed", "1", "--csv", file});
    PlayedLeague league{cli(arguments), linesOf(readFile(file))};
    INFO(league.errors);
    REQUIRE(league.status == 0);
    REQUIRE(league.games.at(0) == "first,second,winner,reason,record");
    league.games.erase(league.games.begin());
    return league;
}

/// The player must lose both its games to `easy` for that reason. Returns what its author is told.
std::string forfeitsOf(const std::string& player, const std::string& reason, const Words& flags = {}) {
    INFO(player);
    Words arguments{"bad=" + player, "easy", "--games", "2"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const PlayedLeague league = arenaOf(arguments);
    CHECK(linesOf(league.output).at(1).starts_with("2 0.0 0 0 2 2 "));
    CHECK(league.games.at(0).starts_with("bad,easy,second," + reason + ','));
    CHECK(league.games.at(1).starts_with("easy,bad,first," + reason + ','));
    const Game played = readRecord(fieldsOf(league.games[0], ",").back());
    CHECK(contains(league.errors, "bad forfeits in position " + moveString(played.moves())));
    return league.errors;
}

/// A command that starts a child, an orphan and a daemon, and adds their numbers and its own to `file`.
std::string breeder(const std::filesystem::path& file) {
    return fmt::format("bot:exec 4>>'{}'; trap '' TERM INT HUP; sleep 900 & echo $! >&4; "
                       "(sleep 900 & echo $! >&4); (setsid sleep 900 & echo $! >&4); echo $$ >&4; ",
                       file.string());
}

bool anyRuns(const std::filesystem::path& file) {
    return std::ranges::any_of(linesOf(readFile(file)),
                               [](const std::string& id) { return kill(std::stoi(id), 0) == 0; });
}

} // namespace

TEST_CASE("a league's table agrees with its games, whatever the number of jobs") {
    const Words players{"random", "medium", "Ann=easy", "--games", "6", "--rows", "5", "--jobs"};
    const auto withJobs = [&](const char* jobs) {
        Words arguments = players;
        arguments.emplace_back(jobs);
        return arenaOf(arguments);
    };
    const PlayedLeague league = withJobs("3");
    CHECK(league.errors.empty());
    CHECK(league.games == withJobs("1").games);
    REQUIRE(league.games.size() == 18);
    std::map<std::string, double> points;
    std::set<std::string> openings;
    for (const std::string& line : league.games) {
        const Words fields = fieldsOf(line, ",");
        const Game game = readRecord(fields.at(4));
        CHECK(fields[2] == std::array{"tie", "first", "second"}.at(game.winner()));
        CHECK(fields[3] == (game.isTie() ? "full-board" : "line"));
        points[fields[0]] += game.isTie() ? 0.5 : game.winner() == PLAYER_1;
        points[fields[1]] += game.isTie() ? 0.5 : game.winner() == PLAYER_2;
        openings.insert(fields[0] + fields[1] + moveString(game.moves().first(2)));
    }
    CHECK(openings.size() == 18);
    Words names;
    for (const std::string& line : linesOf(league.output)) {
        const Words fields = fieldsOf(line);
        names.push_back(fields.at(8));
        CHECK(fields[0] == std::to_string(names.size()));
        CHECK(std::stod(fields[1]) == points[fields[8]]);
        CHECK(std::stoi(fields[2]) + std::stoi(fields[3]) + std::stoi(fields[4]) == 12);
    }
    CHECK(names == Words{"medium", "Ann", "random"});
}

TEST_CASE("a command gets the rules, and one process plays all its games") {
    const std::string player =
        fmt::format("cli=bot:echo started >&2; '{}' move --level easy --rows $CONNECTX_ROWS "
                    "--cols $CONNECTX_COLS --win $CONNECTX_WIN",
                    CLI_PROGRAM);
    const PlayedLeague league = arenaOf({player, "random", "--cols", "10", "--win", "5", "--jobs", "1"});
    CHECK(league.errors == "started\n");
    CHECK(league.output.starts_with("1 20.0 20 0 0 0 "));
}

TEST_CASE("a bot that misbehaves forfeits, and is told why") {
    CHECK(contains(forfeitsOf("bot:while read m; do echo go 0; done", "illegal"),
                   "\"go 0\" is not a column from 1 to 7"));
    CHECK(contains(forfeitsOf("bot:read m; printf '\\033[2J\\n'; read m", "illegal"), "\"?[2J\""));
    CHECK(contains(forfeitsOf("bot:yes 4", "illegal"), "more than one short line"));
    CHECK(contains(forfeitsOf("bot:cat /dev/zero", "illegal"), "more than one short line"));
    CHECK(contains(forfeitsOf("bot:read m; exit 3", "crash"), "status 3"));
    CHECK(contains(forfeitsOf("bot:kill 0", "crash"), "status 143"));
    CHECK(contains(forfeitsOf("bot:no-such-program", "crash"), "not found"));
    CHECK(contains(forfeitsOf("bot:exec <&-; sleep 900", "crash"), "closed its input"));
    CHECK(
        contains(forfeitsOf("bot:sleep 900", "timeout", {"--move-time", "0.05", "--bank", "0"}), "in time"));
}

TEST_CASE("overruns come out of the bank") {
    const std::string slow = "bot:while read m; do sleep 0.1; echo 1; done";
    const auto grade = [&](const char* bank) {
        return cli({"grade", slow, "--positions", "1", "--move-time", "0.01", "--bank", bank}).errors;
    };
    CHECK(contains(grade("0.01"), "in time"));
    CHECK(grade("600").empty());
    // No move alone would empty it.
    forfeitsOf(slow, "timeout", {"--move-time", "0.01", "--bank", "0.15", "--rows", "10", "--win", "10"});
}

TEST_CASE("nothing that a bot starts outlives the arena, however that ends") {
    const TempFolder folder;
    const std::filesystem::path file = folder.path / "ids";
    SUBCASE("after a forfeit") {
        forfeitsOf(breeder(file) + "exit 1", "crash");
        CHECK(linesOf(readFile(file)).size() == 8);
        CHECK_FALSE(anyRuns(file));
    }
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        std::filesystem::remove(file);
        Process arena({CLI_PROGRAM, "arena", breeder(file) + "wait", "easy", "--jobs", "2", "--bank", "900"});
        REQUIRE(eventually([&] { return linesOf(readFile(file)).size() == 8; }));
        REQUIRE(anyRuns(file));
        arena.signal(signal);
        CHECK(arena.wait() == 128 + signal);
        CHECK((signal == SIGKILL ? eventually([&] { return !anyRuns(file); }) : !anyRuns(file)));
    }
}

TEST_CASE("names stay text in a spreadsheet and in a terminal, and differ") {
    const PlayedLeague league = arenaOf({"=1+1=easy", "@a,\"b\"\x1b=easy", "--games", "1"});
    CHECK(league.games.at(0).starts_with("'=1+1,\"'@a,\"\"b\"\"?\","));
    CHECK(contains(league.output, " =1+1\n"));
    CHECK(contains(arenaOf({"easy", "easy", "--games", "1"}).output, " easy (2)\n"));
}

TEST_CASE("a submission is run by Kaggle's conventions") {
    const TempFolder folder;
    folder.write("helper.py", "def first_open(board):\n    return board.index(0)\n");
    // It is named like a module that it imports.
    const std::string file = folder.write("random.py", R"(
import random, helper
assert "__file__" not in globals() and random.choice
steps = []
def not_the_agent(): pass
class Column:
    def __init__(self, number): self.number = number
    def __index__(self): return self.number
def agent(obs, config):
    print("only a log")
    steps.append(obs.step)
    assert steps == list(range(steps[0], obs.step + 1, 2)) and steps[0] < 5
    assert obs.mark == obs["mark"] == 1 + obs.step % 2 and 0 < obs.remainingOverageTime <= 60
    assert (config.rows, config["columns"], config.inarow, config.actTimeout, config.timeout) == (5, 6, 4, 2, 2)
    assert len(obs.board) == 30 and any(obs.board[24:])
    return Column(helper.first_open(obs.board))
)");
    const PlayedLeague league =
        arenaOf({"kaggle:" + file, "easy", "--rows", "5", "--cols", "6", "--jobs", "1"});
    INFO(league.errors);
    const Words logged = linesOf(league.errors);
    CHECK(std::set(logged.begin(), logged.end()) == std::set<std::string>{"only a log"});
}

TEST_CASE("a submission's author sees its traceback, or its answer") {
    const TempFolder folder;
    const auto submission = [&](const char* source) { return "kaggle:" + folder.write("bot.py", source); };
    const std::string traceback = forfeitsOf(submission("def agent(obs):\n    return 1 // 0\n"), "crash");
    CHECK(contains(traceback, "bot.py\", line 2, in agent"));
    CHECK_FALSE(contains(traceback, "kaggle_loader"));
    CHECK(contains(forfeitsOf(submission("def agent(:"), "crash"), "SyntaxError"));
    CHECK(contains(forfeitsOf(submission("x = 1"), "crash"), "defines no function"));
    CHECK(contains(forfeitsOf(submission("f = lambda: 7"), "illegal"), "\"7\" is not a column from 0 to 6"));
    CHECK(contains(forfeitsOf(submission("f = lambda: '3'"), "illegal"), "'3' (str)"));
}

TEST_CASE("a grade lists the moves that worsen the outcome, and ends with the percentages") {
    const auto grade = [](const char* player) {
        return linesOf(cli({"grade", player, "--positions", "40", "--rows", "4", "--cols", "5"}).output);
    };
    CHECK(grade("master").front().empty());
    CHECK(grade("master").back() == "40 100.0 100.0");
    const Words lines = grade("random");
    const auto mistakes = std::ranges::find(lines, "") - lines.begin();
    CHECK(mistakes > 10);
    CHECK(lines.back().ends_with(fmt::format(" {:.1f}", 100 - 2.5 * static_cast<double>(mistakes))));
    const Words first = fieldsOf(lines[0]);
    const Words scores = fieldsOf(cli({"analyse", "--rows", "4", "--cols", "5"}, first[0]).output, " \n");
    CHECK(std::stoi(scores.at(std::stoi(first.at(1)))) < std::stoi(scores.at(std::stoi(first.at(2)))));

    const Words broken = linesOf(cli({"grade", "bot:false", "--positions", "3"}).output);
    CHECK(fieldsOf(broken.at(2)).at(1) == "?");
    CHECK(broken.back() == "3 0.0 0.0");
}

TEST_CASE("bad players and flags are refused with the cause") {
    checkRefusal(cli({"arena", "easy"}), 2, "at least two players");
    checkRefusal(cli({"arena", "easy", "human"}), 2, "kaggle:FILE, not \"human\"");
    checkRefusal(cli({"arena", "easy", "bot:"}), 2, "not \"bot:\"");
    checkRefusal(cli({"arena", "easy", "hard", "--bank", "-1"}), 2, "--bank");
    checkRefusal(cli({"arena", "easy", "hard", "--csv", "no/such.csv"}), 1, "no/such.csv");
    checkRefusal(cli({"grade"}), 2, "name a PLAYER");
    checkRefusal(cli({"grade", "kaggle:missing.py"}), 1, "missing.py");
}
