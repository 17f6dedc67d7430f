// A table that records to a database of its own, as a test fixture.
#pragma once

#include "players/local_table.hpp"
#include "store/archive.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

namespace connectx::test {

inline std::filesystem::path databaseIn(const TempFolder& dataHome) {
    return dataHome.path / "connectx" / "connectx.db";
}

/// The records of the stored games, newest first.
inline Words recordsIn(Records& archive) {
    Words records;
    for (const SavedMatch& saved : archive.page(0, 1000)) {
        records.push_back(writeRecord(saved.match.recorded()));
    }
    return records;
}

/// A person in the first seat, and the computer in the second.
inline Lineup against(Level level) {
    return {{Person{}, Computer{level}}};
}

class RecordedTable {
public:
    RecordedTable() = default;
    explicit RecordedTable(const std::filesystem::path& database, OnLock onLock = OnLock::WAIT)
        : archive(database, onLock, [this] { return now; }) {}

    void start(const Lineup& lineup = {}, const Game& position = Game()) {
        table.emplace(Match::from(lineup, position), archive, worker, 1).keep();
    }

    void resume(const SavedMatch& saved) { table.emplace(saved, archive, worker, 1); }

    /// Opens the game at that place in the history.
    void reopen(int place) {
        SavedMatch saved = archive.page(place, 1).at(0);
        saved.match = saved.match.reopened();
        resume(saved);
    }

    std::optional<Refusal::Reason> ask(const Request& request) {
        const std::optional<Refusal> refusal = table->ask(request);
        return refusal ? std::optional(refusal->reason) : std::nullopt;
    }

    void play(std::string_view moves) {
        for (const char symbol : moves) {
            if (ask(request::Drop{symbol - '1'})) {
                throw std::runtime_error("a move was refused");
            }
        }
    }

    void letComputerMove() {
        worker.finish();
        table->playComputerMove();
    }

    [[nodiscard]] const Match& match() const { return table->match(); }
    [[nodiscard]] std::filesystem::path file() const { return databaseIn(folder); }
    [[nodiscard]] Words history() { return recordsIn(archive); }

    std::int64_t now = 1'800'000'000;
    TempFolder folder;
    Archive archive{file(), [this] { return now; }};
    Worker worker;
    std::optional<LocalTable> table;
};

} // namespace connectx::test
