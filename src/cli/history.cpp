// connectx-cli history: the records of the stored games.
#include "cli/commands.hpp"
#include "notation/record.hpp"
#include "store/store.hpp"

#include <iostream>
#include <limits>

namespace connectx {
namespace {

int history(const Flags& /*flags*/) {
    Store store(usualDatabasePath());
    const bool read = store.forEachGame(0, std::numeric_limits<int>::max(), [](const StoredGame& stored) {
        std::cout << writeRecord(asRecorded(stored.game, stored.openedMoves)) << '\n';
    });
    if (const std::optional<std::string> news = store.file.takeNews()) {
        throw std::runtime_error(*news);
    }
    if (!read) {
        throw std::runtime_error("cannot read the history: " + store.file.problem());
    }
    return STATUS_OK;
}

} // namespace

Program historyCommand() {
    return {"history", "Print the record of every stored game, newest first", {}, history};
}

} // namespace connectx
