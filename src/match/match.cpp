// What follows from a match, and the matches that follow from it.
#include "match/match.hpp"

#include <cassert>

namespace connectx {

Match Match::from(Lineup lineup, const Game& position, bool hasSwapRule) {
    Match match{std::move(lineup), position, {}, {.openedFinished = position.isOver()}, position.moveCount()};
    match.swapRule = hasSwapRule ? SwapRule::ON : SwapRule::OFF;
    return match;
}

int Match::unjudgedMoves() const {
    return std::max(inventedMoves, swapRule == SwapRule::OFF ? 0 : std::min(1, game.moveCount()));
}

Match Match::reopened() const {
    const Game whole = recorded();
    Match match = *this;
    match.game = whole;
    match.openedMoves = whole.moveCount();
    return match;
}

Match Match::practiceFrom(int moveCount) const {
    assert(moveCount >= inventedMoves && moveCount < game.moveCount());
    Match practice{lineup, Game(game.rules()), {}, {.analysis = true}};
    for (const int column : game.moves().first(moveCount)) {
        practice.game.play(column);
    }
    practice.inventedMoves = inventedMoves;
    const Seat mover = practice.seatToMove();
    PerSeat<Occupant>& occupants = practice.lineup.occupants;
    if (!lineup.isPerson(mover)) {
        // The person takes over the computer's discs.
        occupants[mover] = lineup.hasPerson() ? lineup.occupants[other(mover)] : Person{};
    }
    const Seat computers = lineup.isPerson(other(mover)) ? mover : other(mover);
    occupants[other(mover)] = Computer{levelOf(lineup.occupants[computers]).value_or(Level::MASTER)};
    return practice;
}

Match Match::nextGame(Seat starter) const {
    Match next = from({lineup.occupants, starter}, Game(game.rules()), swapRule != SwapRule::OFF);
    next.earlierGames = score();
    return next;
}

Game Match::recorded() const {
    const Game whole = game.after(static_cast<int>(game.line().size()));
    return stopped || whole.isOver() ? whole : game.after(std::max(game.moveCount(), openedMoves));
}

std::optional<Outcome> Match::outcome() const {
    return stopped && !game.canRedo() ? stopped : lineup.outcomeOf(game);
}

std::optional<Seat> Match::learner() const {
    if (lineup.isPerson(Seat::ONE) != lineup.isPerson(Seat::TWO)) {
        return lineup.isPerson(Seat::ONE) ? Seat::ONE : Seat::TWO;
    }
    return outcome().value_or(Outcome{}).loser();
}

MatchScore Match::score() const {
    MatchScore total = earlierGames;
    if (const std::optional<Outcome> ending = outcome();
        ending && ending->hasResult() && !marks.openedFinished) {
        ++(ending->winner ? total.wins[*ending->winner] : total.ties);
    }
    return total;
}

} // namespace connectx
