// A thin, owning layer over SQLite. Values are always bound, never spliced into SQL.
#pragma once

#include "records/storage_fault.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace connectx {

struct DatabaseError : std::exception {
    explicit DatabaseError(StorageFault what) : fault(std::move(what)) {}

    StorageFault fault;
};

/// One row of a query's answer. Columns go by name.
class Row {
public:
    explicit Row(sqlite3_stmt* source);

    [[nodiscard]] std::int64_t number(std::string_view column) const;
    [[nodiscard]] std::int64_t firstNumber() const;
    [[nodiscard]] std::string text(std::string_view column) const;

private:
    friend class Database;

    [[nodiscard]] int indexOf(std::string_view column) const;

    sqlite3_stmt* statement;
    std::vector<std::string_view> columns;
};

/// The size of the write-ahead log beside a database file; 0 if there is none.
[[nodiscard]] std::uintmax_t logBytes(const std::filesystem::path& file);

/// Every method throws DatabaseError on failure.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string>;
    /// For the parameters of a statement, as in ":name". Values that the statement does not name are ignored.
    using Values = std::vector<std::pair<const char*, Value>>;

    /// FROZEN reads the file and its log as they are. It writes nothing, and neither takes nor heeds a lock.
    enum class Mode { READ_WRITE, FROZEN };

    explicit Database(const std::filesystem::path& file, Mode mode = Mode::READ_WRITE);

    /// An empty database that has no file.
    [[nodiscard]] static Database inMemory() { return Database(":memory:"); }
    [[nodiscard]] Database copyInMemory() const;
    [[nodiscard]] Database secondConnection() const;

    /// How long a statement waits for another program's lock. At first it is USUAL_WAIT.
    void waitForLocks(std::chrono::milliseconds longest);

    /// Another window's transaction takes well under a millisecond.
    static constexpr std::chrono::milliseconds USUAL_WAIT{1000};

    /// Runs one statement, calling `onRow` for each row of its answer.
    void run(const std::string& sql, const Values& values = {},
             const std::function<void(const Row&)>& onRow = {});

    /// The same, but it ends early when `onRow` returns false.
    void runWhile(const std::string& sql, const Values& values, const std::function<bool(const Row&)>& onRow);

    /// A function that adds a row from a table with the same columns to `table`, unless it breaks a
    /// constraint. It must not outlive this database.
    [[nodiscard]] std::function<void(const Row&)> inserterInto(const std::string& table);

    /// The first value of the answer, or 0 if there is none.
    [[nodiscard]] std::int64_t number(const std::string& sql, const Values& values = {});

    /// Runs `work` as one write transaction: all of it or nothing.
    void transaction(const std::function<void()>& work);

    /// Whether the file was renamed or deleted since it was opened.
    [[nodiscard]] bool hasMoved() const;

    /// Makes closing leave the file as it is, without a checkpoint.
    void leaveUntouched();

private:
    void check(int status) const;
    [[nodiscard]] std::shared_ptr<sqlite3_stmt> prepare(const std::string& sql);

    std::shared_ptr<sqlite3> connection;
};

} // namespace connectx
