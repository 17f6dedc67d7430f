// The changes that are not in the database yet.
#pragma once

#include "records/records.hpp"
#include "store/data_file.hpp"

#include <map>
#include <set>

namespace connectx {

/// Every change passes through here, and stays until it is written. A game is held once, as it last was.
class Backlog {
public:
    [[nodiscard]] bool isEmpty() const {
        return games.empty() && settings.empty() && deletions.empty() && entries.empty();
    }

    /// Adds a game, tries to write everything, and returns the key for the game's next change.
    GameKey save(DataFile& file, SavedMatch saved, bool makeNewest);

    /// Adds a deletion, which also drops that game's waiting changes.
    void remove(std::int64_t id);

    /// Writes all of it or nothing. Returns whether the backlog is now empty.
    bool writeTo(DataFile& file);

    /// A game that had to wait gets its real key only when it is written. This maps the key that save()
    /// returned to the current one.
    [[nodiscard]] GameKey latestKey(GameKey key) const;

    /// Notes that a stored game has another key now.
    void forward(GameKey from, GameKey to);

    /// Both are null if no such game is waiting.
    [[nodiscard]] const SavedMatch* find(GameKey key) const;
    [[nodiscard]] const SavedMatch* newest() const;

    [[nodiscard]] const std::set<std::int64_t>& deleted() const { return deletions; }

    Settings settings;
    /// Each with its player's name.
    std::vector<std::pair<std::string, PracticeEntry>> entries;

private:
    struct Entry {
        SavedMatch saved;
        bool makeNewest = false;
    };

    /// In the order that the history will have, oldest first.
    std::vector<Entry> games;
    std::set<std::int64_t> deletions;
    std::map<GameKey, GameKey> laterKeys;
    std::int64_t lastStandInId = 0;
};

} // namespace connectx
