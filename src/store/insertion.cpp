// Room is made by lowering older rows' stamps. The newest keeps its own, since another window may be playing
// it.
#include "store/insertion.hpp"

#include "store/entry_row.hpp"
#include "store/game_row.hpp"

namespace connectx {
namespace {

struct PlacedRow {
    GameKey key;
    std::int64_t place;
};

/// Oldest first.
std::vector<PlacedRow> placedRows(Database& database, std::int64_t now) {
    std::vector<PlacedRow> rows;
    database.run("SELECT id, stamp, played_at FROM games WHERE stamp > -1e18 AND stamp < 1e18 ORDER BY stamp",
                 {}, [&](const Row& row) {
                     const std::int64_t before = rows.empty() ? 0 : rows.back().place;
                     rows.push_back({{row.number("id"), row.number("stamp")},
                                     placeAfter(before, row.number("played_at"), now)});
                 });
    return rows;
}

} // namespace

Insertion insertAll(Database& database, const Additions& additions, std::int64_t now) {
    for (const auto& [player, entry] : additions.practice) {
        writeEntry(database, player, entry);
    }
    const std::vector<Additions::Arrival>& games = additions.games;
    if (games.empty()) {
        return {};
    }
    for (const auto& [saved, place] : games) {
        if (saved.key.id != 0) {
            database.run("DELETE FROM games WHERE id = :id AND stamp = :stamp",
                         {{"id", saved.key.id}, {"stamp", saved.key.stamp}});
        }
    }

    // From the top down, each takes the highest stamp that is left, and a row none higher than it has.
    Insertion done{std::vector<GameKey>(games.size()), {}};
    std::vector<PlacedRow> rows = placedRows(database, now);
    std::int64_t stamp = (rows.empty() ? 0 : rows.back().key.stamp) + std::ssize(games) + 1;
    for (std::size_t left = games.size(); left > 0 || !rows.empty();) {
        if (left > 0 && (rows.empty() || games[left - 1].place >= rows.back().place)) {
            done.keys[--left].stamp = --stamp;
            continue;
        }
        const GameKey row = rows.back().key;
        rows.pop_back();
        stamp = std::min(stamp - 1, row.stamp);
        if (stamp != row.stamp) {
            database.run("UPDATE games SET stamp = :stamp WHERE id = :id",
                         {{"id", row.id}, {"stamp", stamp}});
            done.moved[row] = {row.id, stamp};
        }
    }
    for (std::size_t index = 0; index < games.size(); ++index) {
        SavedMatch saved = games[index].saved;
        saved.key = done.keys[index];
        done.keys[index] = writeRow(database, saved);
    }
    return done;
}

} // namespace connectx
