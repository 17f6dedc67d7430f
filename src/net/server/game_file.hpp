// The file in which a server keeps its games. Several servers can share one.
#pragma once

#include "net/server/stored_game.hpp"
#include "store/journal.hpp"

#include <future>
#include <set>

namespace connectx::net {

using FaultHandler = std::function<void(const StorageFault&)>;

/// Every method throws DatabaseError on failure. Times are in seconds since 1970.
class GameFile {
public:
    /// Makes the file and its folder if need be. `onFault` hears of each kind of later failure once, and
    /// again only after there was none between two calls of removeOlderThan().
    explicit GameFile(const std::filesystem::path& path, FaultHandler onFault = {});

    [[nodiscard]] std::optional<StoredGame> load(const std::string& code, std::int64_t changedSince);

    /// Once this returns, the end of the process cannot lose the game.
    void save(const std::string& code, const StoredGame& game, std::int64_t now);

    /// How long a run of a server is known to have lasted. What comes after its last note is charged to
    /// nobody.
    void noteUptime(std::int64_t run, std::int64_t uptime, std::int64_t now);
    [[nodiscard]] std::int64_t uptimeOf(std::int64_t run);

    /// Returns how many games are left.
    int removeOlderThan(std::int64_t changedSince);

private:
    /// Tries again if a checkpoint can make room, and reports a failure before throwing it.
    void attempt(const std::function<void()>& work);
    Checkpoint tryCheckpoint();
    void checkpointInBackground();
    void checkpointNow();

    Database database;
    /// For checkpoint(). They belong to the background thread while it runs.
    Database checkpointer;
    Database reader;
    std::future<Checkpoint> background;
    int savesSinceCheckpoint = 0;
    FaultHandler report;
    std::set<StorageFault::Cause> reported;
    bool hasFailedLately = false;
};

} // namespace connectx::net
