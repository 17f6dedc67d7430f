// Turns commands into requests, and the referee's events into movement and sound.
#include "presenters/board_model.hpp"

#include "engine/tactics.hpp"
#include "presenters/hints.hpp"
#include "text/coach.hpp"
#include "text/game.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

#include <algorithm>
#include <cassert>

namespace connectx {

BoardModel::BoardModel(Session& owner, const Match& match, Aids policy)
    : BoardModel(owner, std::make_shared<LocalTable>(match, owner.records, owner.worker,
                                                     policy == Aids::ALLOWED ? owner.nextSeed() : 0)) {
    aids = policy;
}

BoardModel::BoardModel(Session& owner, const SavedMatch& saved)
    : BoardModel(owner, std::make_shared<LocalTable>(saved, owner.records, owner.worker, owner.nextSeed())) {}

BoardModel::BoardModel(Session& owner, std::shared_ptr<Table> anyTable)
    : session(owner), seats(std::move(anyTable)), local(dynamic_cast<LocalTable*>(seats.get())) {
    seats->addFollower([this](const std::vector<Event>& events, const Match& latest) {
        for (const Event& happened : events) {
            follow(happened);
        }
        session.emit(effect::Played{events, latest});
    });
    beginGame();
}

SavedMatch BoardModel::saved() const {
    return seats->saved() != nullptr ? *seats->saved() : SavedMatch{{}, session.records.now(), match()};
}

void BoardModel::follow(const Event& happened) {
    if (happened.as<event::AidUsed>() != nullptr || happened.as<event::Offered>() != nullptr ||
        happened.as<event::Withdrawn>() != nullptr) {
        return;
    }
    lookingAt.reset();
    helper.clear();
    confettiSince.reset();
    changedAt = session.now();
    showResult(false);
    dropHint();

    if (const auto* dropped = happened.as<event::Dropped>()) {
        animation.drop(match().game.rules(), dropped->cell, session.now(),
                       session.preferences().animationSpeed());
        session.emit(Sound::SILENCE);
        session.emit(effect::Announce{text::readMove(match().lineup, dropped->seat, dropped->cell)});
    } else if (const auto* swapped = happened.as<event::Swapped>()) {
        session.emit(Sound::DROP);
        session.tell(text::SWAPPED(text::nameOf(match().lineup, swapped->seat)));
    } else if (const auto* stepped = happened.as<event::Stepped>()) {
        animation.clear();
        session.emit(effect::Announce{text::NOW_AT_MOVE(stepped->moveCount)});
    } else if (happened.as<event::Copied>() != nullptr) {
        animation.clear();
    } else if (happened.as<event::Began>() != nullptr) {
        session.emit(effect::Announce{text::NEW_ROUND()});
        beginGame();
    }
}

void BoardModel::beginGame() {
    helper = Helper();
    rest();
    chosenColumn = (match().game.rules().columns() - 1) / 2;
    if (!match().game.isOver() && !match().game.board().hasRoom(chosenColumn)) {
        chosenColumn = Tactics(match().game).open.front();
    }
}

bool BoardModel::apply(const Command& command) {
    using namespace command;
    const bool isOwn = command.handle(
        [&](ChooseColumn choice) {
            chosenColumn = std::clamp(choice.column, 0, match().game.rules().columns() - 1);
        },
        [&](Drop wanted) { drop(wanted.column); }, [&](LookAt look) { lookAt(look.moveCount); },
        [&](Undo) { report(seats->ask(request::Undo{})); },
        [&](Redo) { report(seats->ask(request::Redo{})); },
        [&](Restart) { report(seats->ask(request::Restart{})); },
        [&](const Ask& ask) {
            report(std::nullopt); // first, so that a notice of what happens stays
            if (const std::optional<Refusal> refusal = seats->ask(ask.request)) {
                report(refusal);
            }
        },
        [&](AskHint ask) { report(askHint(ask.least)); },
        [&](ToggleAnalysis) { toggle(&Preferences::analysing, text::ANALYSIS_ON, text::ANALYSIS_OFF); },
        [&](ToggleThreats) { toggle(&Preferences::showsThreats, text::THREATS_ON, text::THREATS_OFF); },
        [&](AnalyseLonger) {
            if (analysed && canAnalyseLonger()) {
                values = askForAnalysis(session.worker, shown(), ++effort);
            }
        },
        [&](TogglePause) {
            if (match().lineup.hasTwoComputers()) {
                local->setPaused(!local->isPaused());
            }
        },
        [&](ShowTip) { chosenColumn = helper.showTip(match().seatToMove()).value_or(chosenColumn); },
        [&](ThinkAgain) { thinkAgain(); });
    if (isOwn) {
        updateAids();
    }
    return isOwn;
}

void BoardModel::drop(int column) {
    const Game position = shown();
    if (!lookingAt && match().outcome()) {
        return;
    }
    if (position.board().hasColumn(column)) {
        chosenColumn = column;
    }
    if (lookingAt && position.line()[*lookingAt] == column) {
        lookAt(*lookingAt + 1);
        return;
    }

    const bool wasLooking = lookingAt.has_value();
    if (isHelpedTurn() && helper.warnsOf(session, match(), column)) {
        return;
    }
    if (!report(seats->ask(request::Drop{column, lookingAt}))) {
        shake = Shake{column, session.now()};
        session.emit(Sound::REFUSED);
    } else if (wasLooking) {
        session.tell(text::PLAYING_IN_COPY());
    }
}

std::optional<Refusal> BoardModel::checkAids() const {
    return aids == Aids::FORBIDDEN ? Refusal{Refusal::Reason::AIDS_OFF} : seats->checkAids();
}

bool BoardModel::helps(Seat seat) const {
    return match().lineup.isPerson(seat) && local != nullptr && local->saved() != nullptr &&
           session.people.profileOf(contestantIn(match().lineup, seat)).isHelped;
}

bool BoardModel::isHelpedTurn() const {
    return !lookingAt && !match().outcome() && helps(match().seatToMove());
}

bool BoardModel::showsThreats() const {
    return isHelpedTurn() || (session.preferences().showsThreats && !checkAids());
}

bool BoardModel::isLost() const {
    const std::optional<Seat> winner = match().outcome().value_or(Outcome{}).winner;
    return winner && !match().lineup.isPerson(*winner) && match().lineup.hasPerson();
}

void BoardModel::markEnd(const Outcome& outcome) {
    session.emit(!outcome.winner ? Sound::TIE : (isLost() ? Sound::LOSS : Sound::WIN));
    if (outcome.winner && !isLost() && session.preferences().pace != Pace::NONE) {
        confettiSince = session.now();
    }
}

void BoardModel::lookAt(int moveCount) {
    const int before = shownMoves();
    moveCount = std::max(moveCount, match().inventedMoves);
    lookingAt = moveCount < match().game.moveCount() ? std::optional(moveCount) : std::nullopt;
    if (shownMoves() != before) {
        dropHint();
    }
    helper.clear();
    confettiSince.reset();
    animation.clear();
    changedAt = session.now();
}

std::optional<Refusal> BoardModel::askHint(HintStep least) {
    if (shown().isOver()) {
        return Refusal{Refusal::Reason::NOTHING_TO_HINT_AT};
    }
    if (!lookingAt && match().lineup.isComputer(match().seatToMove()) && !match().outcome() &&
        !local->isPaused()) {
        return Refusal{Refusal::Reason::NOT_YOUR_TURN};
    }
    if (const std::optional<Refusal> refusal = seats->ask(request::UseAid{Aid::HINT})) {
        return refusal;
    }
    if (match().isSwapOpen() && !lookingAt) {
        swapHint = askForMove(session.worker, match(), Level::MASTER, 0);
        return std::nullopt;
    }
    if (!hint.isPending() && !hint.answer()) {
        hint = askForHint(session.worker, shown());
        least = std::max(least, std::exchange(hintStep, std::nullopt).value_or(least));
    }
    hintStep = nextStep(hintStep, least);
    pointsAtHint = false;
    return std::nullopt;
}

void BoardModel::dropHint() {
    hint = {};
    swapHint = {};
    hintStep.reset();
}

void BoardModel::toggle(bool Preferences::*aid, const text::Phrase<>& on, const text::Phrase<>& off) {
    if (const std::optional<Refusal> refusal = checkAids()) {
        report(refusal);
        return;
    }
    Preferences changed = session.preferences();
    changed.*aid = !(changed.*aid);
    session.emit(effect::Announce{changed.*aid ? on() : off()});
    session.change(changed);
}

void BoardModel::thinkAgain() {
    if (local != nullptr && local->computerMove().failure()) {
        local->think();
    }
    if (hint.failure() || swapHint.failure()) {
        report(askHint(HintStep::WHAT));
    }
    if (values.failure()) {
        analysed.reset();
    }
}

bool BoardModel::report(const std::optional<Refusal>& refusal) {
    session.emit(
        effect::Notice{refusal ? text::describe(*refusal, match().game.rules()) : "", true, refusal});
    return !refusal;
}

void BoardModel::advance(bool computerMayMove) {
    const double now = session.now();
    computerWaits = !computerMayMove;
    if (const std::optional<double> due = computerMoveDue(); due && now >= *due) {
        local->playComputerMove();
    }

    const bool landed = animation.advance(now) > 0;
    if (landed) {
        session.emit(Sound::DROP);
    }
    if (shake && now >= shake->start + Shake::SECONDS) {
        shake.reset();
    }
    if (confettiSince && now >= *confettiSince + CONFETTI_SECONDS) {
        confettiSince.reset();
    }

    if (const std::optional<Outcome> outcome = match().outcome(); outcome && !resultSince && hasLanded()) {
        showResult(true);
        if (landed) {
            markEnd(*outcome);
        }
    }
    updateAids();
    assert(shownMoves() <= match().game.moveCount() && match().game.board().hasColumn(chosenColumn));
}

void BoardModel::showResult(bool show) {
    if (show != showsResult()) {
        resultSince = show ? std::optional(session.now()) : std::nullopt;
        session.emit(effect::Refocus{});
    }
}

void BoardModel::rest() {
    animation.clear();
    shake.reset();
    confettiSince.reset();
    changedAt = session.now();
}

void BoardModel::updateAids() {
    const Game position = shown();
    const Preferences& preferences = session.preferences();
    const bool analysing = preferences.analysing && !checkAids();
    if (match().game.moveCount() > 0) {
        if (analysing || (preferences.showsThreats && !checkAids())) {
            seats->ask(request::UseAid{Aid::ANALYSIS});
        }
        if (isHelpedTurn()) {
            seats->ask(request::UseAid{Aid::HELP});
            helper.lookForTip(session.worker, match());
        }
    }
    const std::optional<Board> wanted =
        analysing && !position.isOver() ? std::optional(position.board()) : std::nullopt;
    if (wanted != analysed) {
        analysed = wanted;
        effort = 0;
        values = wanted ? askForAnalysis(session.worker, position) : Task<Analysis>();
    }

    if (hint.answer() && hintStep != HintStep::WHAT && !pointsAtHint) {
        pointsAtHint = true;
        chosenColumn = hint.answer()->column;
    }
}

std::optional<JobFailure> BoardModel::failure() const {
    if (local != nullptr && local->computerMove().failure()) {
        return local->computerMove().failure();
    }
    return hint.failure() ? hint.failure() : (swapHint.failure() ? swapHint.failure() : values.failure());
}

bool BoardModel::isThinking() const {
    return local != nullptr && !computerWaits && !lookingAt &&
           (local->computerMove().isPending() || local->computerMove().answer());
}

std::optional<double> BoardModel::computerMoveDue() const {
    return isThinking() && hasLanded() ? local->moveDue(changedAt, session.replySeconds) : std::nullopt;
}

bool BoardModel::isMoving() const {
    return animation.isMoving() ||
           (session.preferences().pace != Pace::NONE && (shake || confettiSince || isThinking()));
}

std::optional<double> BoardModel::nextChange() const {
    const std::optional<double> shakeEnds =
        shake ? std::optional(shake->start + Shake::SECONDS) : std::nullopt;
    return earlier(earlier(shakeEnds, animation.nextLanding()), computerMoveDue());
}

} // namespace connectx
