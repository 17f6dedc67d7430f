// Keeps the database file open, and recovers from its faults.
#include "store/data_file.hpp"

#include "store/formats.hpp"
#include "store/journal.hpp"
#include "store/salvage.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace connectx {
namespace {

namespace fs = std::filesystem;
using Cause = StorageFault::Cause;

fs::path withSuffix(fs::path file, const std::string& suffix) {
    return file += suffix;
}

/// Renames a database and its helper files to a name that is free, and returns that.
fs::path moveAside(const fs::path& file) {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
        aside = withSuffix(file, fmt::format(".damaged-{}", number));
    }
    fs::rename(file, aside);
    for (const char* suffix : {"-wal", "-shm", "-journal"}) {
        std::error_code missing;
        fs::rename(withSuffix(file, suffix), withSuffix(aside, suffix), missing);
    }
    return aside;
}

/// Returns the number of games in `draft`.
int rebuild(const fs::path& damaged, const fs::path& draft) {
    fs::remove(draft);
    Database fresh(draft);
    salvage(damaged, fresh, dataFormats());
    return static_cast<int>(fresh.number("SELECT count(*) FROM games WHERE line != '-'"));
}

} // namespace

DataFile::DataFile(fs::path file, OnLock onLock) : path(std::move(file)) {
    // The log lies beside the file itself, and not beside a link to it.
    if (std::error_code error; fs::is_symlink(path, error) && fs::exists(path, error)) {
        path = fs::canonical(path, error);
    }
    setOnLock(onLock);
    // An empty write finds a read-only file before the first move does.
    write([](Database& opened) { opened.run("DELETE FROM settings WHERE name = ''"); });
}

void DataFile::setOnLock(OnLock onLock) {
    lockWait = onLock == OnLock::WAIT ? Database::USUAL_WAIT : std::chrono::milliseconds(0);
    if (database) {
        database->waitForLocks(lockWait);
    }
}

std::optional<StorageFault> DataFile::attemptOnce(const Work& work) {
    if (path.empty()) {
        return StorageFault{Cause::NO_HOME};
    }
    try {
        if (!database || database->hasMoved()) {
            closeUntouched();
            database = openForWriting(path, dataFormats(), lockWait);
            copy.reset();
            ++connections;
        }
        work(*database);
        return std::nullopt;
    } catch (const DatabaseError& error) {
        // A connection that was opened read-only stays so, even when the file no longer is.
        if (error.fault.cause == Cause::DAMAGED || error.fault.cause == Cause::READ_ONLY) {
            closeUntouched();
        }
        return error.fault.cause == Cause::FOREIGN ? StorageFault{Cause::FOREIGN, {}, path} : error.fault;
    }
}

std::optional<StorageFault> DataFile::attempt(const Work& work) {
    std::optional<StorageFault> fault = attemptOnce(work);
    if (fault && fault->cause == Cause::DAMAGED) {
        fault = setAside();
        return fault ? fault : attemptOnce(work);
    }
    return fault;
}

bool DataFile::read(const Work& work) {
    // The file failed before, so read the copy rather than wait for its lock again.
    if (copy && waits() && readCopy(work)) {
        return true;
    }
    const std::optional<StorageFault> fault = attempt(work);
    if (fault && fault->cause == Cause::BUSY) {
        closeUntouched();
    }
    if (!fault || (!database && readCopy(work))) {
        return true;
    }
    note(*fault);
    return false;
}

bool DataFile::readCopy(const Work& work) {
    try {
        if (!copy) {
            copy = Database(path, Database::Mode::FROZEN).copyInMemory();
            ++connections;
            migrate(*copy, dataFormats());
        }
        work(*copy);
        return true;
    } catch (const DatabaseError&) {
        copy.reset();
        return false;
    }
}

bool DataFile::write(const Work& work) {
    const Work whole = [&](Database& opened) { opened.transaction([&] { work(opened); }); };
    std::optional<StorageFault> fault = attempt(whole);
    // On a full disk, the room that the log already has can be used again.
    if (fault && (fault->cause == Cause::DISK_FULL || fault->cause == Cause::UNWRITABLE) && tryToEmptyLog()) {
        fault = attempt(whole);
    }
    if (fault) {
        note(*fault);
        return false;
    }
    trouble.reset();
    if (logBytes(path) > MAX_LOG_BYTES) {
        tryToEmptyLog();
    }
    return true;
}

void DataFile::tidy() {
    if (logBytes(path) > USUAL_LOG_BYTES && !trouble) {
        tryToEmptyLog();
    }
}

bool DataFile::tryToEmptyLog() {
    return database && !attemptOnce(emptyLog);
}

void DataFile::note(const StorageFault& fault) {
    if (fault.cause != Cause::BUSY || waits()) {
        trouble = fault;
    }
}

void DataFile::reportLock() {
    trouble = trouble.value_or(StorageFault{Cause::BUSY});
}

void DataFile::closeUntouched() {
    // With an empty log, a normal close changes nothing and removes the helper files.
    if (database && (database->hasMoved() || logBytes(path) > 0)) {
        database->leaveUntouched();
    }
    database.reset();
}

std::optional<StorageFault> DataFile::setAside() {
    // The new file is complete before the old one moves, so a full disk or a kill hides no game.
    const fs::path draft = withSuffix(path, fmt::format(".new-{}", getpid()));
    std::optional<StorageFault> fault;
    try {
        const int games = rebuild(path, draft);
        news = {moveAside(path), games};
        fs::rename(draft, path);
    } catch (const DatabaseError& error) {
        fault = error.fault;
    } catch (const fs::filesystem_error& error) {
        fault = {Cause::STUCK, error.code().message()};
    }
    std::error_code missing;
    fs::remove(draft, missing);
    return fault;
}

std::optional<SetAside> DataFile::takeNews() {
    return std::exchange(news, std::nullopt);
}

} // namespace connectx
