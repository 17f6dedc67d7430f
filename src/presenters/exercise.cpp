// The steps of solving. exercise_view.cpp says what is shown of them.
#include "presenters/exercise.hpp"

#include "presenters/hints.hpp"
#include "text/colours.hpp"
#include "text/practice.hpp"

namespace connectx {
namespace {

constexpr double REPLY_SECONDS = 0.35;

/// How long a verdict ignores drops, so that the second half of a double click does not dismiss it.
constexpr double VERDICT_SECONDS = 0.6;

} // namespace

ExercisePresenter::ExercisePresenter(Session& owner, std::shared_ptr<Pupil> learner)
    : BoardPresenter(owner, nullptr), pupil(std::move(learner)) {
    clear({});
}

void ExercisePresenter::setBoard(const Game& position, int startingDiscs) {
    const PerSeat<Dye> dyes = session.people.dyesOf(lineup());
    const Lineup seated{{Person{pupil->name().empty() ? text::nameOf(dyes.one) : pupil->name()},
                         Person{text::nameOf(dyes.two)}},
                        position.playerToMove() == PLAYER_1 ? Seat::ONE : Seat::TWO};
    Match match{seated, position.after(startingDiscs)};
    match.inventedMoves = startingDiscs;
    current = std::make_shared<BoardModel>(session, match, BoardModel::Aids::FORBIDDEN);
    judgement = {};
    hint.reset();
    revealed.clear();
    played = 0;
}

void ExercisePresenter::clear(const Rules& rules) {
    setBoard(Game(rules), 0);
    enter(Phase::NO_PUZZLE);
}

void ExercisePresenter::pose(const Puzzle& posed) {
    puzzle = posed;
    setBoard(puzzle.start, std::max(puzzle.start.moveCount() - 1, 0));
    if (puzzle.start.moveCount() > 0) {
        current->table().ask(request::Drop{puzzle.start.moves().back()});
    }
    isFirstTry = true;
    isFirstMove = true;
    misses = 0;
    enter(Phase::ASKING);
}

void ExercisePresenter::enter(Phase entered) {
    state = entered;
    enteredAt = session.now();
    ghosts.reset();
    session.emit(effect::Refocus{});
}

void ExercisePresenter::endFirstTry(bool solved) {
    if (std::exchange(isFirstTry, false)) {
        onFirstTry(solved);
    }
}

void ExercisePresenter::endFirstMove(bool isRight) {
    if (std::exchange(isFirstMove, false)) {
        onFirstMove(puzzle.after(played), isRight);
    }
    if (!isRight) {
        endFirstTry(false);
    }
}

Task<Answer> ExercisePresenter::judge(int column) {
    return askForAnswer(session.worker, remaining(), column);
}

bool ExercisePresenter::apply(const Command& command) {
    using namespace command;
    if (const auto* read = command.as<Read>();
        command.as<ChooseColumn>() != nullptr || (read != nullptr && read->part != Read::Part::THREATS)) {
        return BoardPresenter::apply(command);
    }
    const auto refuseAid = [&] { session.tell(text::NOT_IN_PRACTICE()); };
    return command.handle([&](Drop wanted) { drop(wanted.column); }, [&](TryAgain) { tryAgain(); },
                          [&](Undo) { tryAgain(); }, [&](ThinkAgain) { tryAgain(); }, [&](Next) { next(); },
                          [&](PlayOn) {
                              if (canPlayOn()) {
                                  onPlayOn();
                                  enter(Phase::REPLYING);
                              }
                          },
                          [&](AskHint ask) {
                              tryAgain();
                              if (state == Phase::ASKING) {
                                  endFirstMove(false);
                                  hint = nextStep(hint, ask.least);
                              }
                          },
                          [&](ShowGhosts show) {
                              if (punishment() != nullptr) {
                                  ghosts =
                                      std::clamp(show.count, 0, static_cast<int>(punishment()->line.size()));
                              }
                          },
                          [&](ToggleAnalysis) { refuseAid(); }, [&](ToggleThreats) { refuseAid(); },
                          [&](Read) { refuseAid(); }, [&](ShowReview) { session.tell(text::NOT_A_GAME()); },
                          [&](ShowStudy) { session.tell(text::NOT_A_GAME()); });
}

void ExercisePresenter::tryAgain() {
    if (state == Phase::MISSED || judgement.failure()) {
        judgement = {};
        current->apply(command::Undo{});
        enter(Phase::ASKING);
    }
}

void ExercisePresenter::drop(int column) {
    if (state == Phase::ASKING) {
        const int before = current->match().game.moveCount();
        current->apply(command::Drop{column});
        if (current->match().game.moveCount() > before) {
            triedColumn = column;
            judgement = judge(column);
            hint.reset();
            enter(Phase::JUDGING);
        }
    } else if ((state == Phase::MISSED || state == Phase::SOLVED) &&
               session.now() >= enteredAt + VERDICT_SECONDS) {
        state == Phase::MISSED ? tryAgain() : next();
    }
}

void ExercisePresenter::heed(const Answer& answer) {
    if (answer.kind != Answer::Kind::RIGHT) {
        if (answer.kind == Answer::Kind::WRONG) {
            session.emit(Sound::REFUSED);
            endFirstMove(false);
        }
        revealed = answer.right;
        ++misses;
        enter(Phase::MISSED);
        return;
    }

    endFirstMove(true);
    isFirstMove = true;
    revealed.clear();
    if (triedColumn != puzzle.line.at(played)) {
        puzzle.sequel.clear();
    }
    puzzle.line.resize(played++);
    puzzle.line.push_back(triedColumn);
    std::ranges::copy(answer.rest, std::back_inserter(puzzle.line));
    answer.rest.empty() || isFarEnough() ? endSolved() : enter(Phase::REPLYING);
}

void ExercisePresenter::endSolved() {
    enter(Phase::SOLVED);
    if (!current->match().game.isOver()) { // the board itself sounds the end
        session.emit(Sound::WIN);
    }
    endFirstTry(true);
    onSolved();
}

void ExercisePresenter::advance() {
    BoardPresenter::advance();
    if (state == Phase::JUDGING && judgement.answer() && current->hasLanded()) {
        heed(*judgement.answer());
    } else if (state == Phase::REPLYING && session.now() >= enteredAt + REPLY_SECONDS) {
        current->table().ask(request::Drop{puzzle.line.at(played++)});
        played == std::ssize(puzzle.line) ? endSolved() : enter(Phase::ASKING);
    }
}

std::optional<double> ExercisePresenter::nextChange() const {
    return earlier(BoardPresenter::nextChange(),
                   state == Phase::REPLYING ? std::optional(enteredAt + REPLY_SECONDS) : std::nullopt);
}

const Plan* ExercisePresenter::punishment() const {
    return state == Phase::MISSED && judgement.answer()->punishment ? &*judgement.answer()->punishment
                                                                    : nullptr;
}

} // namespace connectx
