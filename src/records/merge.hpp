// Takes games and practice out of the records, and merges them into others so that nothing is lost or
// doubled.
#pragma once

#include "records/records.hpp"

namespace connectx {

struct Collection {
    struct Item {
        SavedMatch saved;
        /// Its date and moves when it first left its records unfinished, by which it is known again after it
        /// has been played on. Empty stands for the present ones.
        std::string origin;
    };

    /// Oldest first.
    std::vector<Item> games;
    /// With the name of who did each.
    std::vector<std::pair<std::string, PracticeEntry>> practice;
    /// The settings that hold people's profiles.
    Settings profiles = {};
};

struct Merged {
    int gamesAdded = 0;
    /// Those that were here already, and gained moves, an end, marks, variations or comments.
    int gamesUpdated = 0;
    int entriesAdded = 0;
    /// Records::current is among those updated, so a board that shows it is out of date.
    bool changedCurrent = false;
    /// Why nothing was stored.
    std::optional<StorageFault> fault = {};
};

/// All of the history and the practice. The unfinished games' origins are noted in the settings.
[[nodiscard]] Collection collect(Records& records);

/// No game arrives with a link, since its seat stays behind: an unfinished one goes on at this screen.
[[nodiscard]] Merged merge(Records& records, Collection arriving);

} // namespace connectx
