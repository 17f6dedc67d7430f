// connectx-cli history: the records of the stored games, or a backup of them.
#include "text/history.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "notation/record.hpp"
#include "store/archive.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/faults.hpp"
#include "text/study.hpp"
#include "text/usage.hpp"

#include <iostream>
#include <limits>

namespace connectx {
namespace {

void restoreFrom(const std::string& file, Archive& archive) {
    try {
        const Merged merged = merge(archive, readBackup(bytesOfGameOrBackup(file)));
        if (merged.fault) {
            throw std::runtime_error(text::describe(merged));
        }
        std::cout << text::describe(merged) << '\n';
    } catch (const InputError& error) {
        throw std::runtime_error(text::backupRefused(error));
    }
}

/// Returns false, and writes nothing, if the history cannot be read.
bool backUpTo(const std::string& file, Archive& archive) {
    if (!archive.forEachGame(0, 1, [](const SavedMatch&) {})) {
        return false;
    }
    try {
        replaceFile(file, [&](const std::filesystem::path& part) { writeBytes(part, writeBackup(archive)); });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(text::CANNOT_SAVE(printable(file), printable(error.what())));
    }
    return true;
}

bool printRecords(Archive& archive) {
    // Printed afterwards: a reader that waits for a pager would keep another program's log from being
    // emptied.
    std::string records;
    const bool read = archive.forEachGame(0, std::numeric_limits<int>::max(), [&](const SavedMatch& saved) {
        if (const Game game = saved.match.recorded(); game.moveCount() > 0) {
            records += writeRecord(game) + '\n';
        }
    });
    std::cout << records;
    return read;
}

int history(const Flags& flags) {
    Archive archive(usualDatabasePath());
    const std::optional<std::string> source = flags.text("--restore");
    const std::optional<std::string> destination = flags.text("--backup");
    if (source) {
        restoreFrom(*source, archive);
    }
    const bool read = destination ? backUpTo(*destination, archive) : source || printRecords(archive);
    if (const int skipped = archive.skippedCount(); skipped > 0) {
        std::cerr << "connectx-cli: " << text::gamesSkipped(skipped) << '\n';
    }
    if (const std::optional<SetAside> news = archive.file.takeNews()) {
        throw std::runtime_error(text::describe(*news));
    }
    if (!read) {
        throw std::runtime_error(text::historyUnreadable(archive.file.problem().value()));
    }
    return STATUS_OK;
}

} // namespace

Program historyCommand() {
    return {"history",
            text::ABOUT_HISTORY(),
            {{"--backup", "FILE", text::FLAG_BACKUP()}, {"--restore", "FILE", text::FLAG_RESTORE()}},
            history};
}

} // namespace connectx
