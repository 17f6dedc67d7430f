// A thin, owning layer over SQLite. Values are always bound, never spliced into SQL.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace connectx {

class DatabaseError : public std::runtime_error {
public:
    enum class Kind { DAMAGED, BUSY, OTHER };

    DatabaseError(Kind errorKind, const std::string& cause) : std::runtime_error(cause), kind(errorKind) {}

    Kind kind;
};

/// One row of a query's answer.
class Row {
public:
    explicit Row(sqlite3_stmt* source) : statement(source) {}

    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    sqlite3_stmt* statement;
};

/// Every method throws DatabaseError on failure.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string>;

    /// FROZEN reads the file as it is, without its log and without writing so much as a lock.
    enum class Mode { READ_WRITE, FROZEN };

    explicit Database(const std::filesystem::path& file, Mode mode = Mode::READ_WRITE);

    /// Runs one statement, calling `onRow` for each row of its answer.
    void run(const std::string& sql, const std::vector<Value>& values = {},
             const std::function<void(const Row&)>& onRow = {});

    /// The first value of the answer, or 0 if there is none.
    [[nodiscard]] std::int64_t number(const std::string& sql, const std::vector<Value>& values = {});

    /// Runs `work` as one write transaction: all of it or nothing.
    void transaction(const std::function<void()>& work);

    /// Whether the file was renamed or deleted since it was opened.
    [[nodiscard]] bool hasMoved() const;

    /// Makes closing leave the file as it is, without folding the write-ahead log into it.
    void leaveUntouched();

private:
    void check(int status) const;

    std::shared_ptr<sqlite3> connection;
};

} // namespace connectx
