// The user's database file, and what happens when it cannot be used.
#pragma once

#include "store/database.hpp"

#include <optional>

namespace connectx {

/// What to do while another program holds the database's lock. A window must never wait.
enum class OnLock { WAIT, DO_NOT_WAIT };

/// A fault of the file or the disk never throws. The work is skipped, and problem() or takeNews() tells why.
class DataFile {
public:
    using Work = std::function<void(Database&)>;

    explicit DataFile(std::filesystem::path file, OnLock onLock = OnLock::WAIT);

    /// Both return whether the work was done, and may run it more than once. If SQLite finds the file
    /// corrupt, it is set aside, and the work is run on a new one with all that could be read. A file that
    /// cannot be opened for writing is read through a copy in memory.
    bool read(const Work& work);
    bool write(const Work& work);

    /// Empties the write-ahead log, if it has grown. That waits for the disk, so call it when nobody else is
    /// waiting. If it is not called, a write does it once the log passes MAX_LOG_BYTES.
    void tidy();
    static constexpr std::uintmax_t MAX_LOG_BYTES = 512 << 10;

    [[nodiscard]] bool waits() const { return lockWait.count() > 0; }
    void setOnLock(OnLock onLock);

    /// Why nothing is being saved; nothing while all is well. A lock that was not waited for is no problem
    /// until reportLock() makes it one.
    [[nodiscard]] const std::optional<StorageFault>& problem() const { return trouble; }
    void reportLock();

    /// Something that the player should be told once: that a damaged file was set aside.
    [[nodiscard]] std::optional<SetAside> takeNews();

    /// Grows whenever the database is reopened, after which its contents may differ.
    [[nodiscard]] int connectionNumber() const { return connections; }

private:
    /// These return the fault that stopped them.
    std::optional<StorageFault> attempt(const Work& work);
    std::optional<StorageFault> attemptOnce(const Work& work);
    std::optional<StorageFault> setAside();

    bool readCopy(const Work& work);
    bool tryToEmptyLog();
    void note(const StorageFault& fault);
    void closeUntouched();

    std::filesystem::path path;
    std::chrono::milliseconds lockWait{};
    std::optional<Database> database;
    /// Only while `database` is closed.
    std::optional<Database> copy;
    int connections = 0;
    std::optional<StorageFault> trouble;
    std::optional<SetAside> news;
};

} // namespace connectx
