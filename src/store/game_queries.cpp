// Builds the history's SQL. A game matches a filter if it does so with the player in either seat.
#include "store/game_queries.hpp"

#include "store/game_row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace connectx {
namespace {

/// The SQL condition that `who` has this seat, by the same rules as contestantIn(). Their name or level is
/// bound to `parameter`.
std::string sitsIn(Seat seat, const std::optional<Contestant>& who, const char* parameter) {
    if (!who) {
        return "TRUE";
    }
    if (std::holds_alternative<Level>(*who)) {
        return fmt::format("who{} = :{}", numberOf(seat), parameter);
    }
    if (*who == Contestant(other(seat))) {
        return "FALSE";
    }
    return fmt::format("who{0} IN ('human', 'bot') AND trim(name{0}) = :{1}", numberOf(seat), parameter);
}

std::string endedAs(Seat seat, GameFilter::Result result, bool needsPerson) {
    const std::string person = needsPerson ? fmt::format(" AND who{} = 'human'", numberOf(seat)) : "";
    switch (result) {
    case GameFilter::Result::WON:
        return fmt::format("result = {}{}", numberOf(seat), person);
    case GameFilter::Result::LOST:
        return fmt::format("result = {}{}", numberOf(other(seat)), person);
    case GameFilter::Result::TIED:
        return fmt::format("result = {}", RESULT_TIED);
    case GameFilter::Result::UNFINISHED:
        break;
    }
    return fmt::format("result = {}", RESULT_UNFINISHED);
}

std::string valueOf(const std::optional<Contestant>& who) {
    if (who && std::holds_alternative<Level>(*who)) {
        return std::string(wordFor(std::get<Level>(*who)));
    }
    return who && std::holds_alternative<std::string>(*who) ? std::get<std::string>(*who) : "";
}

} // namespace

std::string conditionFor(const GameFilter& filter) {
    const auto from = [&](Seat seat) {
        return fmt::format("{} AND {} AND {}", sitsIn(seat, filter.player, "player"),
                           sitsIn(other(seat), filter.opponent, "opponent"),
                           filter.result ? endedAs(seat, *filter.result, !filter.player) : "TRUE");
    };
    return filter == GameFilter{} ? "TRUE" : fmt::format("({} OR {})", from(Seat::ONE), from(Seat::TWO));
}

Database::Values valuesFor(const GameFilter& filter) {
    return {{"player", valueOf(filter.player)}, {"opponent", valueOf(filter.opponent)}};
}

Tally readTally(Database& database, const std::string& condition, const Database::Values& values) {
    Tally tally;
    const auto add = [&](const Row& row) {
        const Lineup lineup{occupantsIn(row)};
        const auto games = static_cast<int>(row.number("games"));
        tally.addGames(lineup, games);
        if (row.number("result") != RESULT_UNFINISHED) {
            tally.addResults(lineup, marksIn(row), winnerIn(row), games);
        }
    };
    database.run("SELECT name1, who1, name2, who2, marks, result, count(*) AS games FROM games WHERE " +
                     condition + " GROUP BY name1, who1, name2, who2, marks, result",
                 values, add);
    return tally;
}

void reassignGames(Database& database, const std::string& from, const std::optional<std::string>& to) {
    std::map<std::int64_t, std::optional<Lineup>> changes;
    database.run("SELECT id, name1, who1, name2, who2 FROM games", {}, [&](const Row& row) {
        const Lineup lineup{occupantsIn(row)};
        if (const std::optional<Lineup> changed = reassigned(lineup, from, to); changed != lineup) {
            changes[row.number("id")] = changed;
        }
    });
    for (const auto& [id, lineup] : changes) {
        if (lineup) {
            database.run("UPDATE games SET name1 = :one, name2 = :two WHERE id = :id",
                         {{"id", id},
                          {"one", typedName(lineup->occupants.one)},
                          {"two", typedName(lineup->occupants.two)}});
        } else {
            database.run("DELETE FROM games WHERE id = :id", {{"id", id}});
        }
    }
}

} // namespace connectx
