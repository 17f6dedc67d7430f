// Words for the faults of storage, books and the engine.
#include "text/faults.hpp"

#include "base/strings.hpp"
#include "engine/book.hpp"

namespace connectx::text {
namespace {

std::string causeOf(const StorageFault& fault) {
    using enum StorageFault::Cause;
    const Details details{{"detail", printable(fault.detail)}, {"path", printable(fault.path.string())}};
    switch (fault.cause) {
    case NO_HOME:
        return say("neither XDG_DATA_HOME nor HOME is set");
    case NO_FOLDER:
        return say("cannot create {path} ({detail})", details);
    case NEWER_FORMAT:
        return say("the database is from a newer version of ConnectX, and is left untouched");
    case FOREIGN:
        return say("{path} is not a ConnectX database, and is left untouched", details);
    case BUSY:
        return say("another program is holding the database");
    case DISK_FULL:
        return say("the disk is full");
    case READ_ONLY:
        return say("the disk or the database is read-only");
    case UNWRITABLE:
        return say("the database cannot be written; the disk may be full or read-only");
    case DAMAGED:
        return say("the database is damaged");
    case STUCK:
        return say("the database is damaged and cannot be moved aside ({detail})", details);
    case OTHER:
        break;
    }
    return say("the database cannot be used ({detail})", details);
}

} // namespace

std::string notSaving(const StorageFault& fault) {
    return say("Nothing is being saved: {cause}.", {{"cause", causeOf(fault)}});
}

std::string historyUnreadable(const StorageFault& fault) {
    return say("cannot read the history: {cause}", {{"cause", causeOf(fault)}});
}

std::string describe(const SetAside& news) {
    return sayCounted("The saved games were damaged. The file is kept as {path}, and {count} game was copied "
                      "to a new one.",
                      "The saved games were damaged. The file is kept as {path}, and {count} games were "
                      "copied to a new one.",
                      news.gamesCopied, {{"path", printable(news.path.string())}});
}

std::string gamesSkipped(int count) {
    return sayCounted("{count} stored game cannot be read. It is skipped, and stays in the file.",
                      "{count} stored games cannot be read. They are skipped, and stay in the file.", count);
}

std::string leftUnsaved(const StorageFault& fault) {
    return say("The latest changes could not be saved: {cause}.", {{"cause", causeOf(fault)}});
}

std::string describe(const BookError& error) {
    using enum BookError::Cause;
    const Details details{{"file", printable(error.file.string())}};
    switch (error.cause) {
    case UNREADABLE:
        return say("the opening book {file} is missing or cannot be read", details);
    case DAMAGED:
        return say("the opening book {file} is damaged", details);
    case OTHER_RULES:
        return say("the opening book {file} is for other rules", details);
    case UNWRITABLE:
        return say("cannot write {file}", details);
    case TOO_MANY_POSITIONS:
        break;
    }
    return say("that book would have over 10 million positions; choose fewer discs");
}

std::string bookNotUsed(const BookError& error) {
    return say("The opening will take longer to solve: {cause}.", {{"cause", describe(error)}});
}

std::string gamesNotKept(const std::string& file, const StorageFault& fault) {
    return say("cannot keep the server's games in \"{file}\": {cause}",
               {{"file", printable(file)}, {"cause", causeOf(fault)}});
}

std::string describe(JobFailure failure) {
    if (failure == JobFailure::NO_DOWNLOAD) {
        return say("The computer needs a file that could not be downloaded. Check the connection.");
    }
    return failure == JobFailure::OUT_OF_MEMORY
               ? say("There is not enough memory for the computer to think.")
               : say("Something went wrong while the computer was thinking.");
}

} // namespace connectx::text
