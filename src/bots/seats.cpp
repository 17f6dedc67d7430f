// Wraps entrants as the occupants of seats.
#include "bots/seats.hpp"

#include "base/strings.hpp"
#include "system/files.hpp"
#include "text/usage.hpp"

#include <unistd.h>

namespace connectx {
namespace {

/// Never from a command, which may hold a secret.
std::string madeUpName(const Entrant& entrant) {
    if (entrant.kind == Entrant::Kind::KAGGLE) {
        return std::filesystem::path(entrant.source).filename();
    }
    return entrant.kind == Entrant::Kind::RANDOM ? "random" : "Bot";
}

SeatedBot seatedBot(const Entrant& entrant, TimeLimits limits, BotErrors errors) {
    return {entrant.name.empty() ? madeUpName(entrant) : entrant.name,
            [=] { return makeBot(entrant, limits, errors == BotErrors::ALSO_KEPT); }, !entrant.name.empty()};
}

std::string asShellWord(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + '\'';
}

} // namespace

Lineup lineupIn(const Flags& flags, BotErrors errors) {
    const TimeLimits limits = timeLimitsOf(flags);
    Lineup lineup;
    for (const Seat seat : SEATS) {
        const std::string flag = whoFlag(seat).name;
        const std::string typed = flags.text(flag).value_or("human");
        if (const std::optional<Entrant> entrant = readEntrant(typed)) {
            const bool isComputer = entrant->kind == Entrant::Kind::LEVEL && entrant->name.empty();
            lineup.occupants[seat] =
                isComputer ? Occupant(Computer{entrant->level}) : seatedBot(*entrant, limits, errors);
        } else if (lowerCase(typed) != "human") {
            throw UsageError(text::NOT_A_PLAYER(flag, text::PLAYER_WORDS(), inQuotes(typed)));
        }
    }
    return lineup;
}

std::optional<SeatedBot> botInFile(const std::filesystem::path& file, Entrant::Kind kind, TimeLimits limits) {
    if (std::error_code ignored; std::filesystem::is_other(file, ignored)) {
        throw InputError(InputFault::IS_DEVICE); // opening one could freeze the window
    }
    (void)openFile(file);
    Entrant entrant{kind, file.filename(), std::filesystem::absolute(file)};
    if (kind == Entrant::Kind::COMMAND) {
        const bool isPython = lowerCase(file.extension().string()) == ".py";
        if (!isPython && access(file.c_str(), X_OK) != 0) {
            return std::nullopt;
        }
        entrant.source = (isPython ? "python3 " : "") + asShellWord(entrant.source);
    }
    return seatedBot(entrant, limits, BotErrors::ALSO_KEPT);
}

} // namespace connectx
