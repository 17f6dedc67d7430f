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
    if (next.isOver() || (current.resigned && !next.canRedo())) {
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
    }
    current.game = next;
    announce(event::Dropped{seat, next.lastCell().value()});
    announceEnd();
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat /*seat*/, const request::Undo& /*undo*/) {
    Game earlier = current.game;
    do {
        if (earlier.moveCount() <= current.inventedMoves || !earlier.undo()) {
            return Refusal{Reason::NOTHING_TO_UNDO};
        }
    } while (current.lineup.waitsForOther(earlier) && current.lineup.hasPerson());
    mark(&Marks::undo);
    current.game = earlier;
    announce(event::Stepped{earlier.moveCount()});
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
    current = current.nextGame(current.lineup.starter);
    announce(event::Began{});
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::Resign& /*resign*/) {
    if (current.outcome()) {
        return Refusal{Reason::GAME_OVER};
    }
    cutTo(current.game.moveCount());
    current.resigned = seat;
    announceEnd();
    return std::nullopt;
}

Referee::Objection Referee::judge(Seat seat, const request::TakeBack& /*takeBack*/) {
    // Between friends the end is final: from then on both may ask the engine.
    if (current.outcome() && (current.resigned || current.lineup.isDistant(other(seat)))) {
        return Refusal{Reason::GAME_OVER};
    }
    if (current.game.moveCount() < (seat == current.lineup.starter ? 1 : 2)) {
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
        current = current.nextGame(other(current.lineup.starter));
        announce(event::Began{});
        return;
    }
    cutTo(current.game.moveCount() - (current.seatToMove() == offer.from ? 2 : 1));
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

void Referee::goOnInCopy() {
    current.marks.undo = true;
    current.marks.openedFinished = false;
    current.openedMoves = 0;
    current.resigned.reset();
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
    assert(current.inventedMoves >= 0);
}

} // namespace connectx
