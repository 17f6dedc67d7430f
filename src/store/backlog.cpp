// Merges changes while they wait, and writes them in one transaction.
#include "store/backlog.hpp"

#include "store/entry_row.hpp"
#include "store/game_row.hpp"

#include <algorithm>

namespace connectx {

GameKey Backlog::save(DataFile& file, SavedMatch saved, bool makeNewest) {
    const GameKey key = saved.key.id == 0 ? GameKey{--lastStandInId, 0} : latestKey(saved.key);
    saved.key = key;
    const auto earlier =
        std::find_if(games.begin(), games.end(), [&](const Entry& entry) { return entry.saved.key == key; });
    const bool wasWaiting = earlier != games.end();
    if (wasWaiting && !makeNewest) {
        earlier->saved = std::move(saved);
    } else {
        if (wasWaiting) {
            games.erase(earlier);
        }
        games.push_back({std::move(saved), makeNewest});
    }
    writeTo(file);
    const GameKey latest = latestKey(key);
    if (!wasWaiting) {
        laterKeys.erase(key); // the caller alone had it, and now gets the new key
    }
    return latest;
}

void Backlog::remove(std::int64_t id) {
    std::erase_if(games, [&](const Entry& entry) { return entry.saved.key.id == id; });
    if (id > 0) {
        deletions.insert(id);
    }
}

bool Backlog::writeTo(DataFile& file) {
    std::vector<GameKey> keys(games.size());
    const auto writeAll = [&](Database& database) {
        for (const auto& [name, value] : settings) {
            database.run("INSERT OR REPLACE INTO settings VALUES (:name, :value)",
                         {{"name", name}, {"value", value}});
        }
        for (const auto& [player, entry] : entries) {
            writeEntry(database, player, entry);
        }
        for (const std::int64_t id : deletions) {
            database.run("DELETE FROM games WHERE id = :id", {{"id", id}});
        }
        for (std::size_t index = 0; index < games.size(); ++index) {
            keys[index] = writeGame(database, games[index].saved, games[index].makeNewest);
        }
    };
    if (!isEmpty() && !file.write(writeAll)) {
        return false;
    }
    for (std::size_t index = 0; index < games.size(); ++index) {
        laterKeys[games[index].saved.key] = keys[index];
    }
    for (const GameKey key : keys) {
        laterKeys.erase(key); // a key in use maps to nothing, so latestKey() always ends
    }
    games.clear();
    settings.clear();
    deletions.clear();
    entries.clear();
    return true;
}

GameKey Backlog::latestKey(GameKey key) const {
    const auto later = laterKeys.find(key);
    return later == laterKeys.end() ? key : latestKey(later->second);
}

void Backlog::forward(GameKey from, GameKey to) {
    laterKeys[from] = to;
    laterKeys.erase(to);
}

const SavedMatch* Backlog::find(GameKey key) const {
    const auto found =
        std::find_if(games.begin(), games.end(), [&](const Entry& entry) { return entry.saved.key == key; });
    return found == games.end() ? nullptr : &found->saved;
}

const SavedMatch* Backlog::newest() const {
    const auto found =
        std::find_if(games.rbegin(), games.rend(), [](const Entry& entry) { return entry.makeNewest; });
    return found == games.rend() ? nullptr : &found->saved;
}

} // namespace connectx
