// Words for stored games, results and backups.
#include "text/history.hpp"

#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/input.hpp"
#include "text/window.hpp"

#include <fmt/format.h>

#include <ctime>

namespace connectx::text {
namespace {

std::tm localTime(std::int64_t seconds) {
    const auto time = static_cast<std::time_t>(seconds);
    const std::tm* local = std::localtime(&time);
    return local != nullptr ? *local : std::tm{};
}

/// Empty if there is nothing to note.
std::string describe(const Marks& marks) {
    static constexpr std::array<Phrase<>, 7> BY_AIDS{phrase("With hints"),
                                                     phrase("With analysis"),
                                                     phrase("With hints, analysis"),
                                                     phrase("With undo"),
                                                     phrase("With hints, undo"),
                                                     phrase("With analysis, undo"),
                                                     phrase("With hints, analysis, undo")};
    if (marks.openedFinished) {
        return say("Opened from text");
    }
    const int aids = (marks.hints ? 1 : 0) + (marks.analysis ? 2 : 0) + (marks.undo ? 4 : 0);
    if (aids == 0) {
        return marks.help ? WITH_HELP() : "";
    }
    return marks.help ? SIDE_BY_SIDE(WITH_HELP(), BY_AIDS[aids - 1]()) : BY_AIDS[aids - 1]();
}

} // namespace

std::string summary(const Match& match) {
    const Game game = match.recorded();
    const std::string result = match.stopped ? ending(match.reopened()) : status(match.reopened());
    std::string line = SIDE_BY_SIDE(match.isFinished() ? result : say("Unfinished"),
                                    sayCounted("{count} move", "{count} moves", game.moveCount()));
    line = match.isSwapped() ? SIDE_BY_SIDE(line, SWAP()) : line;
    return match.marks == Marks{} ? line : SIDE_BY_SIDE(line, describe(match.marks));
}

std::string rulesAndDate(const SavedMatch& saved) {
    const std::tm time = localTime(saved.playedAt);
    return SIDE_BY_SIDE(
        describe(saved.match.game.rules()),
        say("{date}, {time}", {{"date", dayOf(saved.playedAt)},
                               {"time", fmt::format("{:02}:{:02}", time.tm_hour, time.tm_min)}}));
}

std::string dayOf(std::int64_t seconds) {
    // The C library has these only for the locales that are installed.
    static constexpr std::array<Phrase<>, 12> MONTHS{
        // TRANSLATORS: this and the next eleven are months, short, and in the form that they have in a date.
        phrase("Jan"), phrase("Feb"), phrase("Mar"), phrase("Apr"), phrase("May"), phrase("Jun"),
        phrase("Jul"), phrase("Aug"), phrase("Sep"), phrase("Oct"), phrase("Nov"), phrase("Dec")};
    const std::tm time = localTime(seconds);
    return say("{day} {month} {year}",
               {{"day", time.tm_mday}, {"month", MONTHS.at(time.tm_mon)()}, {"year", time.tm_year + 1900}});
}

std::string gamesShown(int first, int shown, int total) {
    return total > shown ? say("Games {first} to {last} of {total}",
                               {{"first", first + 1}, {"last", first + shown}, {"total", total}})
                         : sayCounted("{count} game", "{count} games", shown);
}

std::string nameOf(std::optional<GameFilter::Result> result) {
    static constexpr std::array<Phrase<>, 4> NAMES{phrase("Won"), phrase("Lost"), phrase("Tied"),
                                                   phrase("Unfinished")};
    return result ? NAMES.at(static_cast<int>(*result))() : say("Any");
}

std::string describe(const Results& results) {
    return say("{wins} won · {losses} lost · {ties} tied",
               {{"wins", results.wins}, {"losses", results.losses}, {"ties", results.ties}});
}

std::string describe(const Merged& merged) {
    if (merged.fault) {
        return notSaving(*merged.fault);
    }
    std::string told;
    const auto add = [&](int count, const std::string& part) {
        if (count > 0) {
            told = told.empty() ? part : SIDE_BY_SIDE(told, part);
        }
    };
    add(merged.gamesAdded, sayCounted("{count} game added", "{count} games added", merged.gamesAdded));
    add(merged.gamesUpdated,
        sayCounted("{count} game updated", "{count} games updated", merged.gamesUpdated));
    add(merged.entriesAdded, say("Practice progress added"));
    return told.empty() ? say("Everything in that backup is here already.") : told;
}

std::string backupRefused(const InputError& error) {
    std::string cause = describe(error);
    if (const auto* item = dynamic_cast<const BadBackupItem*>(&error)) {
        const Details details{{"number", item->number}, {"cause", cause}};
        cause = item->isGame ? say("game {number}: {cause}", details)
                             : say("practice entry {number}: {cause}", details);
    }
    return say("Cannot open that backup: {cause}", {{"cause", cause}});
}

} // namespace connectx::text
