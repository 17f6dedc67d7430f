// connectx-cli arena: a league of bots, its table and its games.
#include "base/strings.hpp"
#include "bots/league.hpp"
#include "bots/ratings.hpp"
#include "cli/commands.hpp"
#include "cli/solving.hpp"
#include "cli/terminal.hpp"
#include "notation/record.hpp"
#include "system/stopping.hpp"
#include "text/bots.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <iostream>
#include <numeric>

namespace connectx {
namespace {

/// A spreadsheet reads a field that starts like a formula as one, unless an apostrophe comes first.
std::string csvField(const std::string& name) {
    std::string field = name.find_first_of("=+-@") == 0 ? "'" : "";
    for (const char letter : name) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return name.find_first_of(",;\"") == NOWHERE ? field : '"' + field + '"';
}

class LeagueTable {
public:
    /// A player without a name is called what was typed. Equal names are numbered.
    void enter(const std::string& typed, const Entrant& entrant) {
        const std::string wanted = printable(entrant.name.empty() ? trim(typed) : entrant.name);
        std::string name = wanted;
        for (int number = 2; std::ranges::count(rows, name, &Row::name) > 0; ++number) {
            name = fmt::format("{} ({})", wanted, number);
        }
        rows.push_back({name});
        points.assign(rows.size(), std::vector<double>(rows.size()));
    }

    [[nodiscard]] const std::string& nameOf(std::size_t entrant) const { return rows[entrant].name; }

    void add(const LeagueGame& played) {
        const bool secondWon = played.winner() == PLAYER_2;
        const std::size_t winner = secondWon ? played.second : played.first;
        const std::size_t loser = secondWon ? played.first : played.second;
        const bool isDraw = played.winner() == EMPTY;
        ++(isDraw ? rows[winner].draws : rows[winner].wins);
        ++(isDraw ? rows[loser].draws : rows[loser].losses);
        rows[loser].forfeits += played.forfeit ? 1 : 0;
        points[winner][loser] += isDraw ? 0.5 : 1;
        points[loser][winner] += isDraw ? 0.5 : 0;
    }

    void print() const {
        const std::vector<LeagueRating> ratings = rateLeague(points);
        std::vector<std::size_t> order(rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t index) { return rows[index].points(); });
        int rank = 0;
        for (const std::size_t index : order) {
            const Row& row = rows[index];
            std::cout << fmt::format("{} {:.1f} {} {} {} {} {} {} {}\n", ++rank, row.points(), row.wins,
                                     row.draws, row.losses, row.forfeits, std::lround(ratings[index].elo),
                                     std::lround(ratings[index].margin), row.name);
        }
    }

private:
    struct Row {
        std::string name;
        int wins = 0;
        int draws = 0;
        int losses = 0;
        int forfeits = 0;

        [[nodiscard]] double points() const { return wins + draws / 2.0; }
    };

    std::vector<Row> rows;
    std::vector<std::vector<double>> points;
};

std::string csvLine(const LeagueGame& played, const LeagueTable& table) {
    constexpr std::array WINNERS{"tie", "first", "second"};
    const std::string_view ending = played.game.isTie() ? "full-board" : "line";
    return fmt::format("{},{},{},{},{}", csvField(table.nameOf(played.first)),
                       csvField(table.nameOf(played.second)), WINNERS.at(played.winner()),
                       played.forfeit ? text::published::wordFor(played.forfeit->cause) : ending,
                       writeRecord(played.game));
}

int arena(const Flags& flags) {
    League league{.entrants = {},
                  .rules = flags.rules(),
                  .limits = timeLimitsOf(flags),
                  .gamesPerPair = flags.number("--games", 1, 100'000).value_or(20),
                  .jobs = flags.number("--jobs", 1, 1024).value_or(Threads::onAllCores().count),
                  .seed = flags.seed()};
    LeagueTable table;
    for (const std::string& typed : flags.all("PLAYER")) {
        table.enter(typed, league.entrants.emplace_back(entrantArgument(typed)));
    }
    if (league.entrants.size() < 2) {
        throw UsageError(text::TWO_PLAYERS_NEEDED(text::PLAYER_WORDS()));
    }
    // Each game is written as it ends, so a league that is stopped leaves those that it had.
    const std::optional<std::string> file = flags.text("--csv");
    std::ofstream csv = file ? std::ofstream(*file) : std::ofstream();
    const auto write = [&](const std::string& line) {
        if (file && !(csv << line << std::endl)) {
            throw std::runtime_error(text::CANNOT_WRITE_CSV(*file, std::strerror(errno)));
        }
    };
    write("first,second,winner,reason,record");

    const GentleStop stop;
    ProgressLine progress;
    const auto total = static_cast<long long>(league.gameCount());
    const auto onGame = [&](const LeagueGame& played) {
        table.add(played);
        write(csvLine(played, table));
        if (played.forfeit) {
            progress.erase();
            const std::size_t loser = played.winner() == PLAYER_1 ? played.second : played.first;
            std::cerr << text::describe(*played.forfeit, table.nameOf(loser)) + '\n';
        }
    };
    playLeague(league, onGame, [&](std::size_t done) {
        progress.update([&](double seconds) {
            return text::GAMES_DONE(progressBar(done, total), static_cast<long long>(done), total,
                                    static_cast<int>(seconds));
        });
        return !stop.isAsked();
    });
    progress.erase();
    if (stop.isAsked()) {
        stop.obey();
    }
    if (isTerminal(stdout)) {
        std::cerr << text::LEAGUE_HEADINGS() << '\n';
    }
    table.print();
    return STATUS_OK;
}

} // namespace

Program arenaCommand() {
    return {"arena", text::ABOUT_ARENA(),
            withTimeLimitFlags({{"PLAYER", "", text::FLAG_PLAYER(text::PLAYER_WORDS()), true},
                                {"--games", "N", text::FLAG_GAMES_PER_PAIR()},
                                seedFlag(),
                                {"--csv", "FILE", text::FLAG_CSV()},
                                {"--jobs", "N", text::FLAG_JOBS()}}),
            arena};
}

} // namespace connectx
