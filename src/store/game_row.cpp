// The columns of a stored game.
#include "store/game_row.hpp"

#include "base/input_error.hpp"
#include "notation/game_file.hpp"
#include "notation/record.hpp"
#include "records/game_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace connectx {
namespace {

/// The `marks` column.
constexpr std::array<std::pair<bool Marks::*, int>, 5> MARK_BITS{{{&Marks::hints, 1},
                                                                  {&Marks::analysis, 2},
                                                                  {&Marks::undo, 4},
                                                                  {&Marks::openedFinished, 8},
                                                                  {&Marks::help, 16}}};

int bitsOf(const Marks& marks) {
    int bits = 0;
    for (const auto& [mark, bit] : MARK_BITS) {
        bits |= marks.*mark ? bit : 0;
    }
    return bits;
}

int resultOf(const Match& match) {
    const std::optional<Outcome> outcome = match.reopened().outcome();
    if (!outcome || !outcome->hasResult()) {
        return RESULT_UNFINISHED;
    }
    return outcome->winner ? numberOf(*outcome->winner) : RESULT_TIED;
}

/// Every column but `id`. A new one is added here and in matchIn().
Database::Values rowOf(const SavedMatch& saved) {
    const Match& match = saved.match;
    const PerSeat<Occupant>& occupants = match.lineup.occupants;
    return {{"stamp", saved.key.stamp},
            {"played_at", saved.playedAt},
            {"row_count", match.game.rules().rows()},
            {"column_count", match.game.rules().columns()},
            {"win_length", match.game.rules().winLength()},
            {"line", moveString(match.game.line())},
            {"cursor", match.game.moveCount()},
            {"opened", match.openedMoves},
            {"name1", typedName(occupants.one)},
            {"who1", whoWordFor(occupants.one)},
            {"name2", typedName(occupants.two)},
            {"who2", whoWordFor(occupants.two)},
            {"starter", numberOf(match.lineup.starter) - 1},
            {"wins1", match.earlierGames.wins.one},
            {"wins2", match.earlierGames.wins.two},
            {"ties", match.earlierGames.ties},
            {"marks", bitsOf(match.marks)},
            {"result", resultOf(match)},
            {"invented", match.inventedMoves},
            {"link", match.link},
            {"ending", match.stopped ? match.stopped->word() : ""},
            {"swap", static_cast<int>(match.swapRule)},
            {"study", writeStudy(saved.study)}};
}

} // namespace

GameKey writeRow(Database& database, const SavedMatch& saved) {
    Database::Values values = rowOf(saved);
    std::vector<std::string_view> names;
    names.reserve(values.size());
    for (const auto& [name, value] : values) {
        names.emplace_back(name);
    }
    values.emplace_back("id", saved.key.id);
    const bool hasRow = saved.key.id != 0;
    database.run(fmt::format(fmt::runtime(hasRow ? "UPDATE games SET ({}) = (:{}) WHERE id = :id"
                                                 : "INSERT INTO games ({}) VALUES (:{})"),
                             fmt::join(names, ", "), fmt::join(names, ", :")),
                 values);
    return {hasRow ? saved.key.id : database.number("SELECT last_insert_rowid()"), saved.key.stamp};
}

GameKey writeGame(Database& database, const SavedMatch& saved, bool makeNewest) {
    const bool hasRow = database.number("SELECT count(*) FROM games WHERE id = :id AND stamp = :stamp",
                                        {{"id", saved.key.id}, {"stamp", saved.key.stamp}}) > 0;
    SavedMatch written = saved;
    written.key.id = hasRow ? saved.key.id : 0;
    if (makeNewest || !hasRow) {
        // The bound leaves out a stamp that is text, or too large to add to.
        written.key.stamp = database.number("SELECT max(stamp) FROM games WHERE stamp < 1e18") + 1;
    }
    written.key = writeRow(database, written);
    // A game without a move is worth keeping only while it is the newest, for its match score.
    // The plus signs make SQLite use the small index `empty_games`, and not walk every stamp.
    database.run(
        "DELETE FROM games WHERE line = '-' AND link = '' AND study = '' AND +cursor = 0 AND +result = 0 AND "
        "+stamp < :stamp",
        {{"stamp", written.key.stamp}});
    return written.key;
}

Database::Values hiding(const std::set<std::int64_t>& ids) {
    return {{"hidden", fmt::format("[{}]", fmt::join(ids, ","))}};
}

std::optional<SavedMatch> matchIn(const Row& row) {
    try {
        const std::optional<Seat> winner =
            checkedNumber("result", row.number("result"), 0, 1'000'000'000) == RESULT_UNFINISHED
                ? std::nullopt
                : winnerIn(row);
        SavedMatch saved = checkedGame(
            {.playedAt = row.number("played_at"),
             .rows = row.number("row_count"),
             .columns = row.number("column_count"),
             .win = row.number("win_length"),
             .line = row.text("line"),
             .cursor = row.number("cursor"),
             .opened = row.number("opened"),
             .invented = row.number("invented"),
             .lineup = {occupantsIn(row), SEATS.at(checkedNumber("starter", row.number("starter"), 0, 1))},
             .wins = {row.number("wins1"), row.number("wins2")},
             .ties = row.number("ties"),
             .marks = marksIn(row),
             .ending = row.text("ending"),
             .loser = winner ? std::optional(other(*winner)) : std::nullopt,
             .swap = row.number("swap"),
             .link = row.text("link"),
             .study = row.text("study")});
        saved.key = {row.number("id"), row.number("stamp")};
        return saved;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

PerSeat<Occupant> occupantsIn(const Row& row) {
    return {storedOccupant(row.text("who1"), row.text("name1")),
            storedOccupant(row.text("who2"), row.text("name2"))};
}

Marks marksIn(const Row& row) {
    Marks marks;
    for (const auto& [mark, bit] : MARK_BITS) {
        marks.*mark = (row.number("marks") & bit) != 0;
    }
    return marks;
}

std::optional<Seat> winnerIn(const Row& row) {
    const std::int64_t result = row.number("result");
    return result == RESULT_TIED ? std::nullopt
                                 : std::optional(result == numberOf(Seat::ONE) ? Seat::ONE : Seat::TWO);
}

} // namespace connectx
