// Plays the part of a front end.
#include "support/driver.hpp"

#include "notation/record.hpp"

#include <stdexcept>

namespace connectx::test {
Driver::Driver(Solver::BookSource books, Worker::Mode mode) : worker(std::move(books), {}, mode) {
    relaunch();
}

void Driver::relaunch() {
    session.emplace(records, worker, Preferences::from(records.settings()), std::mt19937_64(1));
    apply(command::ShowSetup{});
    if (offers("continue")) {
        act("continue");
    }
}

void Driver::start(std::string_view moves, const Lineup& lineup, const Rules& rules) {
    apply(command::StartMatch{Match::from(lineup, readMoveString(moves, rules))});
}

void Driver::apply(const Command& command) {
    question.reset();
    session->apply(command);
    wait();
}

void Driver::drop(std::string_view columns) {
    for (const char symbol : columns) {
        apply(command::Drop{symbol == 'T' ? MAX_SIDE - 1 : symbol - '1'});
    }
}

Actions Driver::actions() const {
    return question ? actionsIn(*question) : actionsIn(session->view());
}

bool Driver::offers(const std::string& id) const {
    return std::ranges::any_of(actions(),
                               [&](const Action& action) { return action.id == id && action.enabled; });
}

void Driver::act(const std::string& id) {
    if (!offers(id)) {
        throw std::runtime_error("no action " + id);
    }
    const Actions all = actions();
    apply(std::ranges::find(all, id, &Action::id)->command);
}

void Driver::answer(const std::string& text) {
    apply(std::get<effect::TextQuestion>(question.value()).commandFor(text));
}

void Driver::wait(double seconds) {
    session->advance(session->now() + seconds);
    takeEffects();
}

void Driver::settle(double seconds) {
    for (bool isFirst = true; isFirst || !worker.isIdle(); isFirst = false) {
        worker.finish();
        wait(seconds);
    }
}

void Driver::takeEffects() {
    for (const Effect& effect : session->takeEffects()) {
        if (const auto* told = std::get_if<effect::Notice>(&effect)) {
            notice = told->text;
        } else if (const auto* sound = std::get_if<Sound>(&effect);
                   sound != nullptr && *sound != Sound::SILENCE) {
            sounds.push_back(*sound);
        } else if (isQuestion(effect)) {
            question = effect;
        }
    }
}

std::string Driver::moves() const {
    return moveString(board().match.game.moves());
}

std::string Driver::shownMoves() const {
    return moveString(board().shown.moves());
}

std::vector<std::string> Driver::history() {
    std::vector<std::string> all;
    for (const SavedMatch& saved : records.page(0, 1000)) {
        all.push_back(writeRecord(saved.match.recorded()));
    }
    return all;
}

} // namespace connectx::test
