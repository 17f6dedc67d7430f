// The history and the practice as one file. docs/storage.md has its format.
#pragma once

#include "base/input_error.hpp"
#include "records/merge.hpp"

namespace connectx {

inline constexpr std::size_t MAX_BACKUP_BYTES = std::size_t{64} * 1024 * 1024;

/// What is wrong with one game or practice entry of a backup.
struct BadBackupItem : InputError {
    BadBackupItem(InputError cause, bool inGames, int place)
        : InputError(std::move(cause)), isGame(inGames), number(place) {}

    bool isGame;
    /// From 1.
    int number;
};

[[nodiscard]] std::string writeBackup(Records& records);

/// Whether a file that begins with these bytes means to be a backup, even a damaged one.
[[nodiscard]] bool isBackup(std::string_view bytes);

/// Checks the whole file. Throws InputError, or BadBackupItem, with the cause.
[[nodiscard]] Collection readBackup(std::string_view bytes);

} // namespace connectx
