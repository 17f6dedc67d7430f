// Reads and writes the rows, and keeps the write-ahead log short without making a move wait for the disk.
#include "net/server/game_file.hpp"

#include <utility>

namespace connectx::net {
namespace {

constexpr int SAVES_BETWEEN_CHECKPOINTS = 200;
constexpr int MAX_LOG_PAGES = 16'000;

Database openGames(const std::filesystem::path& path) {
    if (path.empty()) {
        throw DatabaseError({StorageFault::Cause::NO_HOME});
    }
    return openForWriting(path, serverFormats(), Database::USUAL_WAIT);
}

} // namespace

GameFile::GameFile(const std::filesystem::path& path, FaultHandler onFault)
    : database(openGames(path)), checkpointer(path), reader(path), report(std::move(onFault)) {
    database.run("PRAGMA journal_size_limit = -1"); // shrinking the log would hold up a move
}

std::optional<StoredGame> GameFile::load(const std::string& code, std::int64_t changedSince) {
    std::optional<StoredGame> game;
    attempt([&] {
        database.run("SELECT * FROM games WHERE code = :code AND changed_at >= :since",
                     {{"code", code}, {"since", changedSince}},
                     [&](const Row& row) { game = readStoredGame(row); });
    });
    return game;
}

void GameFile::save(const std::string& code, const StoredGame& game, std::int64_t now) {
    attempt([&] { writeStoredGame(database, code, game, now); });
    checkpointInBackground();
}

void GameFile::noteUptime(std::int64_t run, std::int64_t uptime, std::int64_t now) {
    attempt([&] {
        database.run("REPLACE INTO runs VALUES (:run, :now, :uptime)",
                     {{"run", run}, {"now", now}, {"uptime", uptime}});
    });
    checkpointInBackground();
}

std::int64_t GameFile::uptimeOf(std::int64_t run) {
    return database.number("SELECT max(0, ifnull(max(uptime), 0)) FROM runs WHERE run = :run",
                           {{"run", run}});
}

int GameFile::removeOlderThan(std::int64_t changedSince) {
    if (!std::exchange(hasFailedLately, false)) {
        reported.clear();
    }
    attempt([&] {
        database.run("DELETE FROM games WHERE changed_at < :since", {{"since", changedSince}});
        database.run("DELETE FROM runs WHERE changed_at < :since", {{"since", changedSince}});
    });
    return static_cast<int>(database.number("SELECT count(*) FROM games"));
}

void GameFile::attempt(const std::function<void()>& work) {
    using enum StorageFault::Cause;
    for (const bool isRetry : {false, true}) {
        try {
            work();
            return;
        } catch (const DatabaseError& error) {
            if (isRetry || (error.fault.cause != DISK_FULL && error.fault.cause != UNWRITABLE)) {
                hasFailedLately = true;
                if (reported.insert(error.fault.cause).second && report) {
                    report(error.fault);
                }
                throw;
            }
        }
        checkpointNow(); // the room that the log already has can then be used again
    }
}

Checkpoint GameFile::tryCheckpoint() {
    try {
        return checkpoint(checkpointer, reader);
    } catch (const DatabaseError&) {
        return {}; // the games are safe in the log
    }
}

// A checkpoint waits for the disk, for tens of milliseconds, and no move should.
void GameFile::checkpointInBackground() {
    ++savesSinceCheckpoint;
    if (background.valid()) {
        if (background.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
            return;
        }
        // The log restarts only once all of it is copied. Under steady load, saves have to pause for that.
        if (background.get().logPages > MAX_LOG_PAGES) {
            checkpointNow();
        }
    }
    if (savesSinceCheckpoint >= SAVES_BETWEEN_CHECKPOINTS) {
        savesSinceCheckpoint = 0;
        background = std::async([this] { return tryCheckpoint(); });
    }
}

void GameFile::checkpointNow() {
    if (background.valid()) {
        background.get();
    }
    tryCheckpoint();
    savesSinceCheckpoint = 0;
}

} // namespace connectx::net
