// Words for a match.
#include "text/game.hpp"

#include "players/distance.hpp"
#include "text/phrase.hpp"
#include "text/published.hpp"

namespace connectx::text {
namespace {

std::string seatName(Seat seat) {
    return say("Player {number}", {{"number", numberOf(seat)}});
}

struct WhoPlays {
    Phrase<> choice;
    Phrase<> inSeat;
    Phrase<> summary;
};

const WhoPlays& wordsFor(const Occupant& who) {
    static constexpr WhoPlays PERSON{phrase("Human"), phrase("Human"), phrase("A person at this screen")};
    static constexpr std::array<WhoPlays, ALL_LEVELS.size()> BY_LEVEL{
        {{phrase("Beginner"), phrase("Computer, beginner"),
          phrase("For young children: it often misses your line")},
         {phrase("Easy"), phrase("Computer, easy"), phrase("Blocks your line, but walks into traps")},
         {phrase("Medium"), phrase("Computer, medium"), phrase("Sees a few moves ahead")},
         {phrase("Hard"), phrase("Computer, hard"), phrase("Looks far ahead, and plans its threats")},
         {phrase("Master"), phrase("Computer, master"), phrase("Never errs on the classic board")},
         {phrase("Adaptive"), phrase("Computer, adaptive"),
          phrase("Follows your results, to give you an even game")}}};
    static constexpr WhoPlays FRIEND{phrase("Friend"), phrase("Friend, by link"),
                                     phrase("Joins by a link, in ConnectX or in any browser")};
    static constexpr WhoPlays BOT{phrase("Bot"), phrase("Bot"), phrase("A program of your own, from a file")};
    if (botOf(who)) {
        return BOT;
    }
    if (const std::optional<Level> level = levelOf(who)) {
        return BY_LEVEL[static_cast<int>(*level)];
    }
    return std::holds_alternative<Distant>(who) ? FRIEND : PERSON;
}

} // namespace

std::string nameOf(const Lineup& lineup, Seat seat) {
    return lineup.goesBySeat(seat) ? seatName(seat) : nameOf(contestantIn(lineup, seat));
}

std::string whoPlays(const Occupant& who) {
    return wordsFor(who).inSeat();
}

std::string choiceName(const Occupant& who) {
    return wordsFor(who).choice();
}

std::string choiceSummary(const Occupant& who) {
    return wordsFor(who).summary();
}

std::string roleOf(const Lineup& lineup, Seat seat) {
    if (lineup.isDistant(seat)) {
        return say("At a distance");
    }
    if (!lineup.isPerson(seat)) {
        return whoPlays(lineup.occupants[seat]);
    }
    if (!lineup.hasTwoPeople()) {
        return say("You");
    }
    return seat == lineup.starter ? say("Moves first") : say("Moves second");
}

std::string nameOf(const Contestant& contestant) {
    if (const auto* level = std::get_if<Level>(&contestant)) {
        return whoPlays(Computer{*level});
    }
    const auto* seat = std::get_if<Seat>(&contestant);
    return seat != nullptr ? seatName(*seat) : std::get<std::string>(contestant);
}

std::string pairing(const Contestant& player, const Contestant& opponent) {
    return say("{player} against {opponent}", {{"player", nameOf(player)}, {"opponent", nameOf(opponent)}});
}

std::string pairing(const Lineup& lineup) {
    return pairing(contestantIn(lineup, Seat::ONE), contestantIn(lineup, Seat::TWO));
}

std::string describe(const Rules& rules) {
    return say("{rows}, {columns}, {line}",
               {{"rows", sayCounted("{count} row", "{count} rows", rules.rows())},
                {"columns", sayCounted("{count} column", "{count} columns", rules.columns())},
                {"line", lineLength(rules)}});
}

std::string lineLength(const Rules& rules) {
    return say("{length} in a row", {{"length", rules.winLength()}});
}

std::string status(const Lineup& lineup, const Game& game) {
    return status(Match{lineup, game});
}

std::string status(const Match& match) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome) {
        return say("{name} to move", {{"name", nameOf(match.lineup, match.seatToMove())}});
    }
    return outcome->winner ? say("{name} wins", {{"name", nameOf(match.lineup, *outcome->winner)}})
                           : (outcome->hasResult() ? say("Tie game") : say("Called off"));
}

std::string windowTitle(const Match& match) {
    const Details details{{"status", status(match)}, {"number", match.game.moveCount() + 1}};
    return (match.outcome() ? status(match) : say("{status} (move {number})", details)) + " - " +
           published::PRODUCT;
}

std::string describe(const MatchScore& score, const Lineup& lineup) {
    return say("Score: {firstName} {firstWins}, {secondName} {secondWins}, ties {ties}",
               {{"firstName", nameOf(lineup, Seat::ONE)},
                {"firstWins", score.wins.one},
                {"secondName", nameOf(lineup, Seat::TWO)},
                {"secondWins", score.wins.two},
                {"ties", score.ties}});
}

std::string ending(const Match& match) {
    using enum Outcome::Reason;
    const auto [reason, winner] = match.outcome().value();
    if (!winner || reason == OTHER) {
        return reason == CALLED_OFF ? say("Called off, with no result") : status(match);
    }
    const Details details{{"name", nameOf(match.lineup, *winner)},
                          {"loser", nameOf(match.lineup, other(*winner))}};
    if (reason == LINE) {
        return sayCounted("{name} wins in {count} move", "{name} wins in {count} moves",
                          match.game.moveCount(), details);
    }
    if (reason == TIMEOUT) {
        return say("{name} wins: {loser} ran out of time", details);
    }
    return reason == FORFEIT ? say("{name} wins: {loser} forfeited", details)
                             : say("{name} wins: {loser} resigned", details);
}

std::string tiesInMatch(int ties) {
    return sayCounted("{count} tie in this match", "{count} ties in this match", ties);
}

std::string describe(const Refusal& refusal, const Rules& rules) {
    using enum Refusal::Reason;
    const Details details{{"column", refusal.column + 1}, {"columns", rules.columns()}};
    switch (refusal.reason) {
    case NOT_YOUR_TURN:
        return say("It is the computer's turn");
    case NO_SUCH_COLUMN:
        return say("There is no column {column} (columns are 1 to {columns})", details);
    case COLUMN_FULL:
        return say("Column {column} is full", details);
    case NO_SUCH_POSITION:
        return say("That position is not part of this game");
    case GAME_OVER:
        return say("The game is over");
    case GAME_NOT_OVER:
        return say("The game is not over yet");
    case NOTHING_TO_UNDO:
        return say("There is no move to undo");
    case NOTHING_TO_REDO:
        return say("There is no move to redo");
    case NOTHING_TO_HINT_AT:
        return say("The game is over, so there is no move to hint at");
    case NO_OFFER:
        return say("There is no offer to answer");
    case OFFER_PENDING:
        return say("An offer is still waiting for its answer");
    case ALREADY_DECLINED:
        return say("Your friend has said no to that");
    case NO_SWAP:
        return say("A swap needs the swap rule, and comes right after the first disc");
    case OPPONENT_NOT_GONE:
        return say("A game can be called off once the other player has been away for two minutes");
    case GUEST_HAS_MOVED:
        return say("Only the inviter can free a seat, and only until the guest has moved");
    case OLD_SERVER:
        return say("The server is too old for that");
    case FRIENDS_TURN:
        return say("It is your friend's turn");
    case NO_OPPONENT:
        return say("Your friend has not joined yet");
    case NOT_YOUR_SEAT:
        return say("You are watching this game");
    case AIDS_OFF:
        return say("Hints and analysis are off until this game ends");
    case NOT_AT_A_DISTANCE:
        return say("That cannot be done in a game at a distance");
    case UNANSWERED:
        return say("The server has not answered yet");
    case NOT_CONNECTED:
        return say("There is no connection to the server");
    case STALE:
        return say("That was not sent: the game has moved on");
    case NAME_TOO_LONG:
        return say("A name can have up to {limit} characters", {{"limit", net::MAX_NAME_LETTERS}});
    case TOO_MANY_PHRASES:
        return say("Wait a moment before you say more");
    case NOT_STORED:
        return say("The server could not store that; try again");
    case UNKNOWN:
        return say("The server refused that");
    }
    return {};
}

} // namespace connectx::text
