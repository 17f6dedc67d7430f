// The queries on settings and games.
#include "store/store.hpp"

#include "notation/record.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

/// The `result` column. The winning seats are 1 and 2.
constexpr int UNFINISHED = 0;
constexpr int TIED = 3;

constexpr const char* COLUMNS =
    "id, stamp, played_at, row_count, column_count, win_length, line, cursor, "
    "name1, who1, name2, who2, starter, wins1, wins2, ties, marks, opened, result";
constexpr const char* HAS_A_MOVE = "(cursor > 0 OR opened > 0 OR result > 0)";

int resultOf(const StoredGame& stored) {
    const Game game = asRecorded(stored.game, stored.openedMoves);
    if (game.winner() == EMPTY) {
        return game.isTie() ? TIED : UNFINISHED;
    }
    return 1 + (game.winner() == PLAYER_1 ? stored.starter : 1 - stored.starter);
}

/// In the order of COLUMNS.
std::vector<Database::Value> valuesOf(const StoredGame& stored, GameKey key) {
    const Rules& rules = stored.game.rules();
    const auto& [first, second] = stored.seats;
    return {key.id,
            key.stamp,
            stored.playedAt,
            rules.rows(),
            rules.columns(),
            rules.winLength(),
            moveString(stored.game.line()),
            stored.game.moveCount(),
            first.name,
            first.who,
            second.name,
            second.who,
            stored.starter,
            stored.wins[0],
            stored.wins[1],
            stored.ties,
            stored.marks,
            stored.openedMoves,
            resultOf(stored)};
}

StoredGame gameIn(const Row& row) {
    const auto number = [&](int column, int highest = 1'000'000'000) {
        if (row.number(column) < 0 || row.number(column) > highest) {
            throw std::out_of_range("a number is out of range");
        }
        return static_cast<int>(row.number(column));
    };
    try {
        const Game whole = readMoveString(row.text(6), Rules(number(3), number(4), number(5)));
        return {{row.number(0), row.number(1)},
                row.number(2),
                whole.after(number(7, whole.moveCount())),
                {{{row.text(8), row.text(9)}, {row.text(10), row.text(11)}}},
                number(12, 1),
                {number(13), number(14)},
                number(15),
                number(16),
                number(17, whole.moveCount())};
    } catch (const std::exception& error) {
        throw DatabaseError(DatabaseError::Kind::DAMAGED,
                            fmt::format("game {}: {}", row.number(0), error.what()));
    }
}

} // namespace

Game asRecorded(const Game& game, int openedMoves) {
    const Game whole = game.after(static_cast<int>(game.line().size()));
    return whole.isOver() ? whole : game.after(std::max(game.moveCount(), openedMoves));
}

Store::Settings Store::settings() {
    Settings all;
    file.read([&](Database& database) {
        database.run("SELECT name, value FROM settings", {},
                     [&](const Row& row) { all[row.text(0)] = row.text(1); });
    });
    return all;
}

void Store::saveSettings(const Settings& changes) {
    file.write([&](Database& database) {
        for (const auto& [name, value] : changes) {
            database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
        }
    });
}

GameKey Store::save(const StoredGame& stored) {
    GameKey key;
    const bool saved = file.write([&](Database& database) {
        key.id = database.number("SELECT id FROM games WHERE id = ? AND stamp = ?",
                                 {stored.key.id, stored.key.stamp});
        key.stamp = database.number("SELECT max(stamp) + 1 FROM games");
        // A game without a move is worth keeping only while it is the newest, for its match score.
        database.run("DELETE FROM games WHERE line = '-'");
        database.run(
            fmt::format(
                "INSERT OR REPLACE INTO games ({}) VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                "?, ?, ?, ?, ?, ?, ?, ?)",
                COLUMNS),
            valuesOf(stored, key));
        key.id = database.number("SELECT last_insert_rowid()");
    });
    return saved ? key : stored.key;
}

void Store::remove(std::int64_t id) {
    file.write([&](Database& database) { database.run("DELETE FROM games WHERE id = ?", {id}); });
}

std::optional<StoredGame> Store::newest() {
    std::optional<StoredGame> found;
    file.read([&](Database& database) {
        database.run(fmt::format("SELECT {} FROM games ORDER BY stamp DESC LIMIT 1", COLUMNS), {},
                     [&](const Row& row) { found = gameIn(row); });
    });
    return found;
}

bool Store::forEachGame(int skip, int limit, const std::function<void(const StoredGame&)>& visit) {
    return file.read([&](Database& database) {
        database.run(fmt::format("SELECT {} FROM games WHERE {} ORDER BY stamp DESC LIMIT ? OFFSET ?",
                                 COLUMNS, HAS_A_MOVE),
                     {limit, skip}, [&](const Row& row) { visit(gameIn(row)); });
    });
}

int Store::gameCount() {
    std::int64_t count = 0;
    file.read([&](Database& database) {
        count = database.number(fmt::format("SELECT count(*) FROM games WHERE {}", HAS_A_MOVE));
    });
    return static_cast<int>(count);
}

std::vector<Tally> Store::tallies() {
    std::vector<Tally> all;
    file.read([&](Database& database) {
        all.clear();
        database.run("SELECT name1, who1, name2, who2, marks, result, count(*) FROM games WHERE result > 0 "
                     "GROUP BY name1, who1, name2, who2, marks, result",
                     {}, [&](const Row& row) {
                         all.push_back({{{{row.text(0), row.text(1)}, {row.text(2), row.text(3)}}},
                                        static_cast<int>(row.number(4)),
                                        row.number(5) == TIED ? std::nullopt
                                                              : std::optional(row.number(5) == 1 ? 0 : 1),
                                        static_cast<int>(row.number(6))});
                     });
    });
    return all;
}

} // namespace connectx
