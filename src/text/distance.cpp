// Words for connections, offers and the fixed phrases.
#include "text/distance.hpp"

#include "base/strings.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/window.hpp"

#include <fmt/format.h>

namespace connectx::text {

std::string describe(const net::Fault& fault) {
    using enum net::Fault::Cause;
    const Details details{{"detail", printable(fault.detail)}};
    switch (fault.cause) {
    case BAD_MESSAGE:
    case TOO_LARGE:
        return say("the server did not understand this program");
    case BAD_VERSION:
        return say("the server speaks another version of the protocol; one of the two needs an update");
    case BAD_RULES:
        return say("the server does not know those rules");
    case NO_SUCH_GAME:
        return say("the server has no game with that code; it may be mistyped, or the game may have expired");
    case CODE_TAKEN:
        return say("the server already has a game with that code; try again");
    case REPLACED:
        return say("the seat is open in too many other places");
    case NAME_TOO_LONG:
        return say("a name can have up to {limit} characters", {{"limit", net::MAX_NAME_LETTERS}});
    case TOO_MANY_GAMES:
        if (fault.waitSeconds > 0) {
            return sayCounted(
                "too many games were started from this shared network; try again in {count} second",
                "too many games were started from this shared network; try again in {count} seconds",
                fault.waitSeconds);
        }
        return say("the server takes no more new games for now");
    case TOO_MANY_WATCHERS:
        return say("the game has no room for more watchers");
    case TOO_MANY_CONNECTIONS:
        return say(
            "too many games are open on this shared network; there is room again as soon as one is closed");
    case TOO_FAST:
        return say("too many messages were sent at once");
    case TOO_MANY_GUESSES:
        // Older servers name no wait, and theirs is a second.
        return sayCounted(
            "too many wrong links were opened from this shared network; try again in {count} second",
            "too many wrong links were opened from this shared network; try again in {count} seconds",
            std::max(1, fault.waitSeconds));
    case TOO_SLOW:
        return say("the server gave up waiting for this program");
    case NOT_STORED:
        return say("the server cannot store its games");
    case SEAT_FREED:
        return say("the inviter has freed your seat");
    case BAD_SEAT_LINK:
        return say("that private link holds no seat; it may be cut short, or the seat was freed");
    case OLD_SERVER:
        return say("the server is too old for clocks and the swap rule");
    case UNKNOWN:
        break;
    case BAD_LINK:
        return say("{found} is not an invitation: a link is http://HOST:PORT/g/CODE, with a code of 10 "
                   "letters and digits",
                   {{"found", inQuotes(fault.detail)}});
    case NO_ANSWER:
        return say("the server does not answer ({detail})", details);
    case SERVER_FULL:
        return say("the server has no room for more connections");
    case NOT_A_SERVER:
        return say("no ConnectX server answers at that address ({detail})", details);
    case REDIRECTED:
        return say("that address redirects to {detail}", details);
    case BAD_CERTIFICATE:
        return say("the server's certificate cannot be trusted ({detail})", details);
    case NONSENSE:
        return say("the server sent something that breaks the rules or the protocol");
    case PORT_TAKEN:
        return say("another program is listening on {detail}", details);
    case CANNOT_LISTEN:
        return say("cannot listen on {detail}", details);
    case NO_STORAGE:
        return gamesNotKept(fault.detail, fault.storage);
    }
    return say("the server closed the connection");
}

std::string tryingAgain(const net::Fault& fault) {
    return say("Connection lost, trying again: {cause}.", {{"cause", describe(fault)}});
}

std::string cannotGoOn(const net::Fault& fault) {
    return say("The game cannot go on: {cause}.", {{"cause", describe(fault)}});
}

std::string describe(net::Remark remark) {
    static constexpr std::array<Phrase<>, net::REMARKS.size()> PHRASES{
        phrase("Hello!"),        phrase("Good luck!"), phrase("Good move!"), phrase("Oops!"),
        phrase("Let me think."), phrase("Thanks!"),    phrase("Good game!")};
    return PHRASES[static_cast<int>(remark)]();
}

std::string said(const Lineup& lineup, const net::Said& spoken) {
    return say("{name}: {phrase}",
               {{"name", nameOf(lineup, spoken.seat)}, {"phrase", describe(spoken.remark)}});
}

std::string describe(const Offer& offer, const Match& match) {
    const Details details{{"name", nameOf(match.lineup, offer.declined ? other(offer.from) : offer.from)}};
    const bool isRematch = offer.kind == Offer::Kind::REMATCH;
    if (offer.declined) {
        return isRematch ? say("{name} does not want a rematch.", details)
                         : say("{name} does not allow the take-back.", details);
    }
    return (isRematch ? say("{name} asks for a rematch.", details)
                      : say("{name} asks to take back a move.", details)) +
           ' ' + effectOf(offer, match);
}

std::string effectOf(const Offer& offer, const Match& match) {
    if (offer.kind == Offer::Kind::REMATCH) {
        return say("{name} would start.", {{"name", nameOf(match.lineup, other(match.opener()))}});
    }
    const int discs = match.game.moveCount() - match.discsAfter(match.turnsBefore(offer.from));
    return discs == 0 ? say("The swap would be undone.")
                      : sayCounted("{count} disc would go.", "{count} discs would go.", discs);
}

std::string describe(const std::optional<TimeControl>& control) {
    return control ? say("{minutes} min + {seconds} s",
                         {{"minutes", fmt::format("{:g}", control->initial / 60'000.0)},
                          {"seconds", fmt::format("{:g}", control->increment / 1000.0)}})
                   : say("No clock");
}

std::string clockFace(int milliseconds) {
    const int seconds = (milliseconds + 999) / 1000;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string terms(const Match& match, const std::optional<net::Clocks>& clocks) {
    std::string words = describe(match.game.rules());
    words = clocks ? SIDE_BY_SIDE(words, describe(std::optional(clocks->control))) : words;
    return match.swapRule == SwapRule::OFF ? words : SIDE_BY_SIDE(words, SWAP_RULE());
}

std::string watching(int watchers) {
    return sayCounted("{count} person is watching.", "{count} people are watching.", watchers);
}

} // namespace connectx::text
