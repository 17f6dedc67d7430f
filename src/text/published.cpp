// The lines that scripts read.
#include "text/published.hpp"

#include "notation/record.hpp"
#include "records/standings.hpp"

#include <fmt/format.h>

namespace connectx::text::published {
namespace {

std::string nameOf(const Lineup& lineup, Seat seat) {
    const Contestant contestant = contestantIn(lineup, seat);
    const auto* name = std::get_if<std::string>(&contestant);
    return name != nullptr && !lineup.goesBySeat(seat) ? *name : fmt::format("Player {}", numberOf(seat));
}

} // namespace

std::string status(const Lineup& lineup, const Game& game) {
    return status(Match{lineup, game});
}

std::string status(const Match& match) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome) {
        return nameOf(match.lineup, match.seatToMove()) + " to move";
    }
    return outcome->winner ? nameOf(match.lineup, *outcome->winner) + " wins"
                           : (outcome->hasResult() ? "Tie game" : "Called off");
}

std::string windowTitle(const Match& match) {
    return fmt::format("{}{} - {}", status(match),
                       match.outcome() ? "" : fmt::format(" (move {})", match.game.moveCount() + 1), PRODUCT);
}

std::string gameOver(const Match& match) {
    const Outcome outcome = match.outcome().value();
    return "Game over: " + (outcome.winner ? status(match) : (outcome.hasResult() ? "tie" : "called off"));
}

std::string gameOfMatch(int number, const Match& match) {
    return fmt::format("Game {}, {} first: {}: {}", number, nameOf(match.lineup, match.lineup.starter),
                       status(match), writeRecord(match.game));
}

std::string serving(const std::string& address, int port) {
    return fmt::format("Serving on http://{}:{}/",
                       address.find(':') == std::string::npos ? address : '[' + address + ']', port);
}

std::string invitation(const std::string& link) {
    return "Invitation: " + link;
}

std::string_view wordFor(Verdict verdict) {
    constexpr std::array<std::string_view, 4> WORDS{"best", "ok", "blunder", "unknown"};
    return WORDS[static_cast<int>(verdict)];
}

std::string_view wordFor(Note note) {
    constexpr std::array WORDS{"wins",        "missed-win", "missed-block", "gift", "missed-trap",
                               "allows-trap", "trap",       "blocks",       "-"};
    return WORDS.at(static_cast<int>(note));
}

std::string_view wordFor(Goal goal) {
    return goal == Goal::WIN ? "win" : (goal == Goal::KEEP ? "keep" : "save");
}

} // namespace connectx::text::published
