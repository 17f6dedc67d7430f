// SQLite's "WAL-reset" bug, on cue: a commit comes just after a checkpoint has read the log's header.
#include "store/journal.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>
#include <sqlite3.h>

#include <utility>

using namespace connectx;
using namespace connectx::test;

namespace {

/// Runs `interruption` once inside the next checkpoint of a file that is opened while it lives. The cue is
/// SQLite's call of xUnfetch, between reading the log's header and copying.
class CheckpointTrap {
public:
    CheckpointTrap() : vfs(*usual) {
        vfs.zName = "trap";
        vfs.xOpen = open;
        sqlite3_vfs_register(&vfs, 1);
    }
    ~CheckpointTrap() {
        sqlite3_vfs_unregister(&vfs);
        sqlite3_vfs_register(usual, 1);
    }
    CheckpointTrap(const CheckpointTrap&) = delete;
    CheckpointTrap& operator=(const CheckpointTrap&) = delete;

    static inline std::function<void()> interruption;

private:
    /// The index of the checkpointer's lock in the log's shared memory.
    static constexpr int CHECKPOINT_LOCK = 1;

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* result) {
        const int status = usual->xOpen(usual, name, file, flags, result);
        if (status == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) != 0) {
            usualMethods = file->pMethods;
            methods = *usualMethods;
            methods.xShmLock = lock;
            methods.xUnfetch = unfetch;
            file->pMethods = &methods;
        }
        return status;
    }

    static int lock(sqlite3_file* file, int first, int count, int flags) {
        if (first == CHECKPOINT_LOCK) {
            isCheckpointing = (flags & SQLITE_SHM_LOCK) != 0;
        }
        return usualMethods->xShmLock(file, first, count, flags);
    }

    static int unfetch(sqlite3_file* file, sqlite3_int64 offset, void* page) {
        if (isCheckpointing && interruption) {
            std::exchange(interruption, {})();
        }
        return usualMethods->xUnfetch(file, offset, page);
    }

    static inline sqlite3_vfs* usual = sqlite3_vfs_find(nullptr);
    static inline const sqlite3_io_methods* usualMethods = nullptr;
    static inline sqlite3_io_methods methods{};
    static inline bool isCheckpointing = false;
    sqlite3_vfs vfs;
};

/// Whether a commit just after an interrupted `emptyTheLog` is in the file once everyone has closed it.
bool commitSurvives(const std::function<void(Database&)>& emptyTheLog) {
    const TempFolder folder;
    const std::filesystem::path file = folder.path / "test.db";
    const std::vector<MigrationStep> steps{{"CREATE TABLE kept (value)", "CREATE TABLE filler (value)"}};
    {
        const CheckpointTrap trap;
        Database first = openForWriting(file, steps, {});
        Database second = openForWriting(file, steps, {});
        const auto fill = [&](int commits) {
            for (int count = 0; count < commits; ++count) {
                second.run("INSERT INTO filler VALUES (0)");
            }
        };
        fill(5);
        second.run("PRAGMA wal_checkpoint(PASSIVE)");
        CheckpointTrap::interruption = [&] { fill(1); };
        emptyTheLog(first);
        const bool wasInterrupted = !std::exchange(CheckpointTrap::interruption, {});
        REQUIRE(wasInterrupted);
        second.run("INSERT INTO kept VALUES (1)");
        fill(10);
    }
    return Database(file).number("SELECT count(*) FROM kept") == 1;
}

} // namespace

TEST_CASE("no commit is lost when another program writes during a checkpoint") {
    CHECK(commitSurvives(emptyLog));
    // On Debian 12's SQLite, which has the bug, this shows that the trap springs it.
    if (sqlite3_libversion_number() == 3'040'001) {
        WARN_FALSE(
            commitSurvives([](Database& database) { database.run("PRAGMA wal_checkpoint(PASSIVE)"); }));
    }
}
