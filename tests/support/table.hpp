// A controller with a database of its own, as a test fixture.
#pragma once

#include "play/controller.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

namespace connectx::test {

inline std::filesystem::path databaseIn(const TempFolder& dataHome) {
    return dataHome.path / "connectx" / "connectx.db";
}

/// The records of the stored games, newest first.
inline Words recordsIn(Archive& archive) {
    Words records;
    for (const SavedMatch& saved : archive.page(0, 1000)) {
        records.push_back(writeRecord(saved.match.recorded()));
    }
    return records;
}

struct Table {
    static constexpr std::int64_t NOW = 1'800'000'000;

    [[nodiscard]] std::filesystem::path file() const { return databaseIn(folder); }
    [[nodiscard]] Words history() { return recordsIn(archive); }

    void play(std::string_view moves) {
        for (const char symbol : moves) {
            if (const Refusal refusal = controller.drop(symbol - '1')) {
                throw std::runtime_error(*refusal);
            }
        }
    }

    void letComputerMove() {
        worker.finish(Worker::OPPONENT);
        controller.playComputerMove();
    }

    TempFolder folder;
    Archive archive{file(), [] { return NOW; }};
    Worker worker;
    Controller controller{archive, worker, 1};
};

} // namespace connectx::test
