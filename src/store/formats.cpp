// The steps from each format to the next. A step that has been released never changes.
#include "store/formats.hpp"

namespace connectx {

Migrations dataFormats() {
    static const std::vector<MigrationStep> STEPS{
        // Format 1
        {
            "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
            R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, stamp INTEGER NOT NULL, played_at INTEGER NOT NULL,
        row_count INTEGER NOT NULL, column_count INTEGER NOT NULL, win_length INTEGER NOT NULL,
        line TEXT NOT NULL, cursor INTEGER NOT NULL, opened INTEGER NOT NULL,
        name1 TEXT NOT NULL, who1 TEXT NOT NULL, name2 TEXT NOT NULL, who2 TEXT NOT NULL,
        starter INTEGER NOT NULL, wins1 INTEGER NOT NULL, wins2 INTEGER NOT NULL, ties INTEGER NOT NULL,
        marks INTEGER NOT NULL, result INTEGER NOT NULL))",
            "CREATE INDEX games_by_stamp ON games (stamp, cursor, opened, result)",
            R"(CREATE INDEX games_by_players ON games (name1, who1, name2, who2, marks, result)
        WHERE result > 0)",
            "CREATE INDEX empty_games ON games (id) WHERE line = '-'",
        },
        // Format 2
        {
            "ALTER TABLE games ADD COLUMN invented INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE games ADD COLUMN link TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE games ADD COLUMN study TEXT NOT NULL DEFAULT ''",
            "CREATE INDEX games_by_link ON games (link, stamp) WHERE link != ''",
            R"(CREATE TABLE deeds (
        id INTEGER PRIMARY KEY, player TEXT NOT NULL, done_at INTEGER NOT NULL, kind INTEGER NOT NULL,
        subject TEXT NOT NULL, number INTEGER NOT NULL, solved INTEGER NOT NULL))",
            "CREATE INDEX deeds_by_player ON deeds (player)",
        },
        // Format 3
        {
            "ALTER TABLE games ADD COLUMN ending TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE games ADD COLUMN swap INTEGER NOT NULL DEFAULT 0",
        },
    };
    return STEPS;
}

} // namespace connectx
