// The journal of a database file: choosing one that its file system supports, and checkpointing it safely.
#pragma once

#include "store/migration.hpp"

namespace connectx {

/// Once emptied, the write-ahead log is cut back to this size. A longer one is therefore due to be emptied.
inline constexpr std::uintmax_t USUAL_LOG_BYTES = 128 << 10;

/// Opens or creates `file` in the latest format, and any missing folders, for their owner alone. It gets a
/// write-ahead log, which SQLite checkpoints only on closing. Where that cannot work, on a network file
/// system or without shared memory, it gets a rollback journal. Throws DatabaseError.
[[nodiscard]] Database openForWriting(const std::filesystem::path& file, Migrations steps,
                                      std::chrono::milliseconds lockWait);

struct Checkpoint {
    std::int64_t logPages = 0;
    std::int64_t copiedPages = 0;
};

/// Copies the log into the file, as far as readers allow, and holds up no writer. `reader` is a second, idle
/// connection to the same file. Always use this: a bare checkpoint can lose another connection's commit.
/// Throws DatabaseError.
Checkpoint checkpoint(Database& database, Database& reader);

/// Checkpoints the log and restarts it, unless another program is reading it. This waits for the disk, so
/// that the writes after it do not. Throws DatabaseError.
void emptyLog(Database& database);

} // namespace connectx
