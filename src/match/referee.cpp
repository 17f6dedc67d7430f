// Judges each kind of request.
#include "match/referee.hpp"

#include <cassert>
#include <utility>

namespace connectx {

using Reason = Refusal::Reason;

Referee::Referee(Match start, std::optional<Offer> made) : current(std::move(start)), standing(made) {
    assertInvariants();
}

Ruling Referee::apply(Seat seat, const Request& request) {
    const Objection refusal = std::visit([&](const auto& wanted) { return judge(seat, wanted); }, request);
    assert(!refusal || announced.empty());
    assertInvariants();
    return {std::exchange(announced, {}), refusal};
}

Referee::Objection Referee::judge(Seat seat, const request::Drop& drop) {
    const int before = drop.after.value_or(current.game.moveCount());
    if (before < current.inventedMoves || before > current.game.moveCount()) {
        return Refusal{Reason::NO_SUCH_POSITION};
    }
    Game next = current.game.after(before);
    if (next.isOver() || (current.stopped && !next.canRedo())) {
        return Refusal{Reason::GAME_OVER};
    }
    if (seat != current.lineup.seatToMove(next)) {
        return Refusal{Reason::NOT_YOUR_TURN};
    }
    if (const MoveResult result = next.play(drop.column); result != MoveResult::PLAYED) {
        return refusalOf(result, drop.column);
    }
    const Game kept = current.recorded();
    if (before >= kept.moveCount() || kept.line()[before] != drop.column) { // and so is no mere replay
        current.link.clear();
        if (before < kept.moveCount()) {
            goOnInCopy();
        }
        if (before == 0 && current.isSwapped()) {
            current.swapRule = SwapRule::ON;
        }
    }
    current.game = next;
    announce(event::Dropped{seat, next.lastCell().value()});
    announceEnd();
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat /*seat*/, const request::Undo& /*undo*/) {
    const Lineup& lineup = current.lineup;
    int turns = current.turnCount();
    do {
        if (current.discsAfter(turns--) <= current.inventedMoves) {
            return Refusal{Reason::NOTHING_TO_UNDO};
        }
    } while (lineup.hasPerson() &&
             !lineup.isPerson(turns % 2 == 0 ? current.opener() : other(current.opener())));
    mark(&Marks::undo);
    if (current.isSwapped() && turns < 2) {
        cutToTurn(turns); // without the swap, the later moves would be the other seat's
    } else {
        current.game = current.game.after(current.discsAfter(turns));
    }
    announce(event::Stepped{current.game.moveCount()});
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat /*seat*/, const request::Redo& /*redo*/) {
    if (!current.game.redo()) {
        return Refusal{Reason::NOTHING_TO_REDO};
    }
    if (current.lineup.waitsForOther(current.game) && current.lineup.hasPerson()) {
        current.game.redo();
    }
    announce(event::Stepped{current.game.moveCount()});
    announceEnd();
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat /*seat*/, const request::UseAid& use) {
    constexpr std::array MARKS{&Marks::hints, &Marks::analysis, &Marks::help};
    if (mark(MARKS.at(static_cast<int>(use.aid)))) {
        announce(event::AidUsed{use.aid});
    }
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::PlayAgain& again) {
    if (!current.outcome()) {
        return Refusal{Reason::GAME_NOT_OVER};
    }
    if (again.starter && !current.lineup.isDistant(other(seat))) {
        current = current.nextGame(*again.starter);
        announce(event::Began{});
        return std::nullopt;
    }
    return propose({Offer::Kind::REMATCH, seat});
}

Referee::Objection Referee::judge(Seat /*seat*/, const request::Restart& /*restart*/) {
    current = current.nextGame(current.opener());
    announce(event::Began{});
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::Resign& resign) {
    return stop({resign.reason, other(seat)});
}

Referee::Objection Referee::judge(Seat seat, const request::CallOff& /*callOff*/) {
    return current.lineup.isDistant(other(seat)) ? stop({Outcome::Reason::CALLED_OFF})
                                                 : Refusal{Reason::OPPONENT_NOT_GONE};
}

Referee::Objection Referee::judge(Seat seat, const request::FreeSeat& /*freeSeat*/) {
    if (current.outcome() || !current.lineup.isDistant(other(seat))) {
        return Refusal{current.outcome() ? Reason::GAME_OVER : Reason::NO_OPPONENT};
    }
    current = current.nextGame(current.opener());
    current.lineup.occupants[other(seat)] = Distant{};
    announce(event::Began{});
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::Swap& /*swap*/) {
    if (!current.maySwap() || seat != current.seatToMove()) {
        return Refusal{current.maySwap() ? Reason::NOT_YOUR_TURN : Reason::NO_SWAP};
    }
    cutTo(1);
    current.lineup.starter = seat;
    current.swapRule = SwapRule::USED;
    announce(event::Swapped{seat});
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::Withdraw& /*withdraw*/) {
    if (!standing || !standing->awaits(other(seat))) {
        return Refusal{Reason::NO_OFFER};
    }
    announce(event::Withdrawn{*standing});
    return std::nullopt;
}

Referee::Objection Referee::stop(const Outcome& outcome) {
    if (current.outcome()) {
        return Refusal{Reason::GAME_OVER};
    }
    cutTo(current.game.moveCount());
    current.stopped = outcome;
    announceEnd();
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::TakeBack& /*takeBack*/) {
    // Between friends the end is final: from then on both may ask the engine.
    if (current.outcome() && (current.stopped || current.lineup.isDistant(other(seat)))) {
        return Refusal{Reason::GAME_OVER};
    }
    if (current.turnsBefore(seat) < 0) {
        return Refusal{Reason::NOTHING_TO_UNDO};
    }
    return propose({Offer::Kind::TAKE_BACK, seat});
}

Referee::Objection Referee::judge(Seat seat, const request::Accept& /*accept*/) {
    if (!standing || !standing->awaits(seat)) {
        return Refusal{Reason::NO_OFFER};
    }
    carryOut(Offer(*standing));
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::Decline& /*decline*/) {
    if (!standing && current.outcome() && current.lineup.isDistant(other(seat))) {
        standing = Offer{Offer::Kind::REMATCH, other(seat)};
    }
    if (!standing || !standing->awaits(seat)) {
        return Refusal{Reason::NO_OFFER};
    }
    standing->declined = true;
    announce(event::Offered{*standing});
    return std::nullopt;
}

Referee::Objection Referee::propose(const Offer& offer) {
    const bool bothWantIt = offer.kind == Offer::Kind::REMATCH && standing && standing->awaits(offer.from);
    if (bothWantIt || !current.lineup.isDistant(other(offer.from))) {
        carryOut(offer);
        return std::nullopt;
    }
    if (standing && !standing->declined) {
        return Refusal{Reason::OFFER_PENDING};
    }
    if (standing && standing->from == offer.from) {
        return Refusal{Reason::ALREADY_DECLINED};
    }
    standing = offer;
    announce(event::Offered{offer});
    return std::nullopt;
}

void Referee::carryOut(const Offer& offer) {
    if (offer.kind == Offer::Kind::REMATCH) {
        current = current.nextGame(other(current.opener()));
        announce(event::Began{});
        return;
    }
    cutToTurn(current.turnsBefore(offer.from));
    current.marks.undo = true;
    announce(event::Stepped{current.game.moveCount()});
}

void Referee::cutTo(int moveCount) {
    if (moveCount < current.openedMoves || current.isFinished()) {
        goOnInCopy();
    }
    Game shorter(current.game.rules());
    for (const int column : current.game.moves().first(moveCount)) {
        shorter.play(column);
    }
    current.game = shorter;
    current.link.clear();
    current.inventedMoves = std::min(current.inventedMoves, moveCount);
}

void Referee::cutToTurn(int turns) {
    cutTo(current.discsAfter(turns));
    if (current.isSwapped() && turns < 2) {
        current.lineup.starter = current.opener();
        current.swapRule = SwapRule::ON;
    }
}

void Referee::goOnInCopy() {
    current.marks.undo = true;
    current.marks.openedFinished = false;
    current.openedMoves = 0;
    current.stopped.reset();
    announce(event::Copied{});
}

bool Referee::mark(bool Marks::*aid) {
    if (current.marks.*aid || current.isFinished()) {
        return false;
    }
    current.marks.*aid = true;
    return true;
}

void Referee::announce(const decltype(Event::change)& change) {
    if (!std::holds_alternative<event::Offered>(change) && !std::holds_alternative<event::AidUsed>(change)) {
        standing.reset();
    }
    announced.push_back({++lastNumber, change});
}

void Referee::announceEnd() {
    if (const std::optional<Outcome> outcome = current.outcome()) {
        announce(event::Ended{*outcome});
    }
}

void Referee::assertInvariants() const {
    assert(current.openedMoves >= 0 && current.openedMoves <= std::ssize(current.game.line()));
    assert(current.earlierGames.wins.one >= 0 && current.earlierGames.wins.two >= 0);
    assert(current.earlierGames.ties >= 0);
    assert(current.inventedMoves >= 0 && (!current.isSwapped() || current.game.moveCount() > 0));
}

} // namespace connectx
