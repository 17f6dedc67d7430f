// A thin layer over SQLite.
#include "store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>

namespace connectx {

namespace {

using Cause = StorageFault::Cause;

std::string frozenUri(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const char byte : file.generic_string()) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    // An immutable file's log is ignored. Without locks, the log can be read with its index in memory.
    return uri + (logBytes(file) > 0 ? "?vfs=unix-none" : "?immutable=1");
}

} // namespace

std::uintmax_t logBytes(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(std::filesystem::path(file) += "-wal", error);
    return error ? 0 : bytes;
}

Row::Row(sqlite3_stmt* source) : statement(source) {
    for (int index = 0; index < sqlite3_column_count(statement); ++index) {
        const char* name = sqlite3_column_name(statement, index);
        columns.emplace_back(name != nullptr ? name : "");
    }
}

int Row::indexOf(std::string_view column) const {
    const auto found = std::find(columns.begin(), columns.end(), column);
    if (found == columns.end()) {
        throw DatabaseError({Cause::OTHER, "no such column: " + std::string(column)}); // SQLite's words
    }
    return static_cast<int>(found - columns.begin());
}

std::int64_t Row::number(std::string_view column) const {
    return sqlite3_column_int64(statement, indexOf(column));
}

std::int64_t Row::firstNumber() const {
    return sqlite3_column_int64(statement, 0);
}

std::string Row::text(std::string_view column) const {
    const int index = indexOf(column);
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, index));
    return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement, index));
}

Database::Database(const std::filesystem::path& file, Mode mode) {
    sqlite3* opened = nullptr;
    const int status = mode == Mode::FROZEN ? sqlite3_open_v2(frozenUri(file).c_str(), &opened,
                                                              SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr)
                                            : sqlite3_open(file.string().c_str(), &opened);
    connection.reset(opened, sqlite3_close);
    check(status);
    waitForLocks(USUAL_WAIT);
    if (mode == Mode::FROZEN) {
        leaveUntouched();
        run("PRAGMA locking_mode = EXCLUSIVE"); // which needs no -shm file
    }
}

Database Database::copyInMemory() const {
    Database copy = inMemory();
    sqlite3_backup* backup = sqlite3_backup_init(copy.connection.get(), "main", connection.get(), "main");
    if (backup == nullptr) {
        throw DatabaseError({Cause::OTHER, sqlite3_errmsg(copy.connection.get())});
    }
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    copy.check(status);
    return copy;
}

Database Database::secondConnection() const {
    return Database(sqlite3_db_filename(connection.get(), "main"));
}

void Database::waitForLocks(std::chrono::milliseconds longest) {
    sqlite3_busy_timeout(connection.get(), static_cast<int>(longest.count()));
}

void Database::check(int status) const {
    switch (status) {
    case SQLITE_OK:
    case SQLITE_DONE:
        return;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        throw DatabaseError({Cause::DAMAGED, sqlite3_errmsg(connection.get())});
    case SQLITE_BUSY:
        throw DatabaseError({Cause::BUSY});
    case SQLITE_FULL:
        throw DatabaseError({Cause::DISK_FULL});
    case SQLITE_READONLY:
        throw DatabaseError({Cause::READ_ONLY});
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        throw DatabaseError({Cause::UNWRITABLE});
    default:
        throw DatabaseError({Cause::OTHER, sqlite3_errmsg(connection.get())});
    }
}

std::shared_ptr<sqlite3_stmt> Database::prepare(const std::string& sql) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection.get(), sql.c_str(), -1, &statement, nullptr));
    return {statement, sqlite3_finalize};
}

void Database::run(const std::string& sql, const Values& values,
                   const std::function<void(const Row&)>& onRow) {
    runWhile(sql, values, [&](const Row& row) {
        if (onRow) {
            onRow(row);
        }
        return true;
    });
}

void Database::runWhile(const std::string& sql, const Values& values,
                        const std::function<bool(const Row&)>& onRow) {
    const std::shared_ptr<sqlite3_stmt> owner = prepare(sql);
    sqlite3_stmt* statement = owner.get();
    for (const auto& [name, value] : values) {
        const int index = sqlite3_bind_parameter_index(statement, (std::string(":") + name).c_str());
        if (index == 0) {
            continue;
        }
        const auto* text = std::get_if<std::string>(&value);
        check(text != nullptr
                  ? sqlite3_bind_text(statement, index, text->data(), static_cast<int>(text->size()), nullptr)
                  : sqlite3_bind_int64(statement, index, std::get<std::int64_t>(value)));
    }
    int status = sqlite3_step(statement);
    for (const Row row(statement); status == SQLITE_ROW; status = sqlite3_step(statement)) {
        if (!onRow(row)) {
            return;
        }
    }
    check(status);
}

std::function<void(const Row&)> Database::inserterInto(const std::string& table) {
    const auto width =
        static_cast<int>(number("SELECT count(*) FROM pragma_table_info(:table)", {{"table", table}}));
    std::string parameters = "?";
    for (int index = 1; index < width; ++index) {
        parameters += ", ?";
    }
    return [this, width,
            insert = prepare(fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, parameters))](
               const Row& row) {
        sqlite3_reset(insert.get());
        for (int index = 0; index < width; ++index) {
            check(sqlite3_bind_value(insert.get(), index + 1, sqlite3_column_value(row.statement, index)));
        }
        check(sqlite3_step(insert.get()));
    };
}

std::int64_t Database::number(const std::string& sql, const Values& values) {
    std::int64_t result = 0;
    run(sql, values, [&](const Row& row) { result = row.firstNumber(); });
    return result;
}

void Database::transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

bool Database::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::leaveUntouched() {
    sqlite3_db_config(connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

} // namespace connectx
