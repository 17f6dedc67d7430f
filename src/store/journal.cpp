// Chooses between SQLite's write-ahead log and its rollback journal, and checkpoints the log.
#include "store/journal.hpp"

#include <sys/stat.h>
#ifdef __linux__
#include <sys/vfs.h>
#endif

#include <algorithm>
#include <array>
#include <thread>

namespace connectx {
namespace {

namespace fs = std::filesystem;
using Cause = StorageFault::Cause;
using std::chrono::milliseconds;

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error)) {
        return;
    }
    makeFolder(folder.parent_path());
    if (mkdir(folder.c_str(), S_IRWXU) != 0) {
        const std::string reason = std::generic_category().message(errno);
        if (!fs::is_directory(folder, error)) {
            throw DatabaseError({Cause::NO_FOLDER, reason, folder});
        }
    }
}

/// The log's index is shared memory, which programs on two machines would not share. SQLite cannot tell.
bool isOnNetwork([[maybe_unused]] const fs::path& folder) {
#ifdef __linux__
    // NFS, SMB, CIFS, SMB2, AFS (two), Ceph and 9P, as statfs(2) numbers them.
    constexpr std::array<std::uint32_t, 8> TYPES{0x6969,     0x517B,     0xFF534D42, 0xFE534D42,
                                                 0x5346414F, 0x6B414653, 0x00C36400, 0x01021997};
    struct statfs system {};
    return statfs(folder.c_str(), &system) == 0 &&
           std::find(TYPES.begin(), TYPES.end(), static_cast<std::uint32_t>(system.f_type)) != TYPES.end();
#else
    return false;
#endif
}

/// SQLite does not wait for this lock by itself, and two programs may create the file at once.
void setJournal(Database& database, const std::string& mode, milliseconds lockWait) {
    constexpr milliseconds PAUSE(5);
    for (;; lockWait -= PAUSE) {
        try {
            database.run("PRAGMA journal_mode = " + mode);
            return;
        } catch (const DatabaseError& error) {
            if (error.fault.cause != Cause::BUSY || lockWait < PAUSE) {
                throw;
            }
            std::this_thread::sleep_for(PAUSE);
        }
    }
}

enum class Journal { LOG, ROLLBACK, ROLLBACK_WITHOUT_SHARED_MEMORY };

Database openWith(Journal journal, const fs::path& file, Migrations steps, milliseconds lockWait) {
    Database database(file);
    database.waitForLocks(lockWait);
    try {
        database.run("PRAGMA wal_autocheckpoint = 0"); // see checkpoint()
        if (journal == Journal::ROLLBACK_WITHOUT_SHARED_MEMORY) {
            database.run("PRAGMA locking_mode = EXCLUSIVE"); // the only way to read the log and leave it
        }
        migrate(database, steps);
        setJournal(database, journal == Journal::LOG ? "WAL" : "DELETE", lockWait);
        database.run("PRAGMA locking_mode = NORMAL");
        // A read is the first use of the journal, and gives up an exclusive lock.
        database.run("SELECT count(*) FROM sqlite_master");
        if (database.number("SELECT journal_mode = 'wal' FROM pragma_journal_mode") != 0) {
            // With a log, NORMAL survives any kill; a power cut can lose the last moves but never the file.
            database.run("PRAGMA synchronous = NORMAL");
            database.run("PRAGMA journal_size_limit = " + std::to_string(USUAL_LOG_BYTES));
        }
        database.run("PRAGMA temp_store = MEMORY");
    } catch (const DatabaseError&) {
        // With an empty log, a normal close changes nothing and removes the helper files.
        if (logBytes(file) > 0) {
            database.leaveUntouched();
        }
        throw;
    }
    return database;
}

} // namespace

Database openForWriting(const fs::path& file, Migrations steps, milliseconds lockWait) {
    makeFolder(file.parent_path());
    try {
        return openWith(isOnNetwork(file.parent_path()) ? Journal::ROLLBACK : Journal::LOG, file, steps,
                        lockWait);
    } catch (const DatabaseError& error) {
        if (error.fault.cause != Cause::UNWRITABLE) {
            throw;
        }
    }
    return openWith(Journal::ROLLBACK_WITHOUT_SHARED_MEMORY, file, steps, lockWait);
}

// Before 3.51.3, SQLite loses commits if a writer restarts the log just as a checkpoint begins: see "The
// WAL-Reset Bug" in sqlite.org/wal.html. An open read rules that out. If it uses the log, no writer can
// restart the log; if it does not, the checkpoint may not copy anything. The modes that take the write lock
// would not do, since they go on without it when it is busy.
Checkpoint checkpoint(Database& database, Database& reader) {
    Checkpoint done;
    reader.run("SELECT count(*) FROM sqlite_master", {}, [&](const Row& /*whileReading*/) {
        database.run("PRAGMA wal_checkpoint(PASSIVE)", {}, [&](const Row& row) {
            done = {row.number("log"), row.number("checkpointed")};
        });
    });
    return done;
}

void emptyLog(Database& database) {
    Database reader = database.secondConnection();
    reader.waitForLocks(milliseconds(0));
    if (const Checkpoint done = checkpoint(database, reader);
        done.logPages <= 0 || done.copiedPages < done.logPages) {
        return;
    }
    // The first write after a checkpoint restarts the log, which waits for the disk. This empty write does
    // it, so that no move has to.
    database.transaction([&] {
        database.run("PRAGMA user_version = " + std::to_string(database.number("PRAGMA user_version")));
    });
}

} // namespace connectx
