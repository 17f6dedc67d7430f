// What can go wrong with the stored data, as facts. text/faults.cpp has the sentences.
#pragma once

#include <filesystem>
#include <string>

namespace connectx {

struct StorageFault {
    enum class Cause {
        NO_HOME,
        /// The folder at `path` cannot be made.
        NO_FOLDER,
        NEWER_FORMAT,
        /// A sound database, but not one of ours.
        FOREIGN,
        BUSY,
        DISK_FULL,
        READ_ONLY,
        /// Full or read-only: SQLite cannot tell which.
        UNWRITABLE,
        /// SQLite says that the file is corrupt, or no database.
        DAMAGED,
        /// Damaged, and it cannot be renamed.
        STUCK,
        OTHER
    };

    Cause cause = Cause::OTHER;
    /// SQLite's or the system's own words, if they add anything.
    std::string detail = {};
    std::filesystem::path path = {};

    friend bool operator==(const StorageFault&, const StorageFault&) = default;
};

/// A damaged file was renamed to `path`, and what could be read of it copied to a new one.
struct SetAside {
    std::filesystem::path path;
    int gamesCopied = 0;
};

} // namespace connectx
