// Fetches puzzles from their source, and notes each first try.
#include "presenters/puzzle.hpp"

#include "text/practice.hpp"
#include "text/window.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace connectx {

std::chrono::year_month_day localDay(std::int64_t seconds) {
    const auto time = static_cast<std::time_t>(seconds);
    std::tm parts{};
    localtime_r(&time, &parts);
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

PuzzlePresenter::PuzzlePresenter(Session& owner, std::shared_ptr<Pupil> learner, Source from)
    : ExercisePresenter(owner, std::move(learner)), source(std::move(from)) {
    if (const auto* rated = std::get_if<Rated>(&source)) {
        maker = std::make_shared<PuzzleMaker>(rated->rules, session.nextSeed());
        clear(rated->rules);
    }
    askForNext();
}

bool PuzzlePresenter::apply(const Command& command) {
    if (command.as<command::ThinkAgain>() != nullptr && coming.failure()) {
        askForNext();
    }
    return ExercisePresenter::apply(command);
}

void PuzzlePresenter::askForNext() {
    if (const auto* rated = std::get_if<Rated>(&source)) {
        coming = askForPuzzle(session.worker, maker, pupil->progress().rating().fairPuzzle(), rated->theme);
    } else if (const auto* daily = std::get_if<Daily>(&source)) {
        coming = askForDailyPuzzle(session.worker, daily->day);
    } else {
        coming = askForOwnPuzzle(session.worker, std::get<OwnMistakes>(source).games.at(place));
    }
}

void PuzzlePresenter::advance() {
    if (phase() == Phase::NO_PUZZLE && coming.answer()) {
        if (const std::optional<Puzzle> made = *coming.answer()) {
            pose(*made);
            puzzleRating = ratingOf(puzzle);
            ratingChange.reset();
            coming = {};
            if (maker) {
                askForNext();
            }
        } else if (std::holds_alternative<OwnMistakes>(source)) {
            next();
        }
    }
    ExercisePresenter::advance();
}

bool PuzzlePresenter::isLast() const {
    const auto* own = std::get_if<OwnMistakes>(&source);
    return own != nullptr ? place + 1 == own->games.size() : !maker;
}

void PuzzlePresenter::next() {
    if (isLast()) {
        session.close();
        return;
    }
    clear(current->match().game.rules());
    if (!maker) {
        ++place;
        askForNext();
    }
}

std::string PuzzlePresenter::nextLabel() const {
    return isLast() ? text::DONE() : text::NEXT();
}

void PuzzlePresenter::onFirstTry(bool solved) {
    if (const auto* own = std::get_if<OwnMistakes>(&source)) {
        pupil->noteRetry(own->games.at(place), solved);
        return;
    }
    const auto* daily = std::get_if<Daily>(&source);
    const std::string day = daily != nullptr ? dayKey(daily->day) : "";
    if (!pupil->progress().hasTriedDaily(day)) {
        const int before = pupil->rating();
        pupil->note({PracticeEntry::Kind::PUZZLE, day, puzzleRating, solved});
        ratingChange = pupil->rating() - before;
    }
}

void PuzzlePresenter::introduce(BoardView& view, ExercisePanel& panel) const {
    const auto* own = std::get_if<OwnMistakes>(&source);
    panel.title = own != nullptr ? text::OWN_MISTAKES() : (maker ? text::PUZZLE() : text::DAILY_PUZZLE());
    if (const std::optional<JobFailure> failure = coming.failure(); failure && phase() == Phase::NO_PUZZLE) {
        view.failures = {failureOf(*failure)};
    } else if (phase() == Phase::NO_PUZZLE) {
        panel.note = coming.answer() ? text::NO_SUCH_PUZZLE() : text::MAKING_PUZZLE();
    } else if (own != nullptr) {
        panel.note = text::YOU_PLAYED(own->games.at(place).moves().back() + 1);
    } else {
        panel.facts = {ratingChange
                           ? text::RATING_CHANGED(pupil->rating(), fmt::format("{:+}", *ratingChange))
                           : text::YOUR_RATING(pupil->rating())};
        panel.aside = phase() == Phase::SOLVED ? text::PUZZLE_RATING(puzzleRating) : text::FIRST_TRY_COUNTS();
    }
}

} // namespace connectx
