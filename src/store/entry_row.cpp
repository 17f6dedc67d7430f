// Reads and writes the practice log. Practising only adds rows, so two windows cannot overwrite each other.
#include "store/entry_row.hpp"

namespace connectx {

void writeEntry(Database& database, const std::string& player, const PracticeEntry& entry) {
    database.run("INSERT INTO deeds VALUES (NULL, :player, :time, :kind, :subject, :number, :solved)",
                 {{"player", player},
                  {"time", entry.time},
                  {"kind", static_cast<int>(entry.kind)},
                  {"subject", entry.subject},
                  {"number", entry.number},
                  {"solved", entry.solved ? 1 : 0}});
}

std::vector<PracticeEntry> readEntries(Database& database, const std::string& player) {
    std::vector<PracticeEntry> entries;
    database.run("SELECT * FROM deeds WHERE player = :player AND done_at BETWEEN 0 AND 1e12 ORDER BY id",
                 {{"player", player}}, [&](const Row& row) {
                     entries.push_back({static_cast<PracticeEntry::Kind>(row.number("kind")),
                                        row.text("subject"), row.number("number"), row.number("solved") != 0,
                                        row.number("done_at")});
                 });
    return entries;
}

std::vector<std::string> readPupils(Database& database) {
    std::vector<std::string> names;
    database.run("SELECT player FROM deeds GROUP BY player ORDER BY max(id) DESC", {},
                 [&](const Row& row) { names.push_back(row.text("player")); });
    return names;
}

void reassignEntries(Database& database, const std::string& from, const std::optional<std::string>& to) {
    if (to) {
        database.run("UPDATE deeds SET player = :to WHERE player = :from", {{"from", from}, {"to", *to}});
    } else {
        database.run("DELETE FROM deeds WHERE player = :from", {{"from", from}});
    }
}

} // namespace connectx
