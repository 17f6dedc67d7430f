// Plays the part of a front end.
#include "support/driver.hpp"

#include "notation/record.hpp"

#include <stdexcept>

namespace connectx::test {
namespace {

struct ActionList {
    template <class... Parts>
    void addAll(const Parts&... parts) {
        (add(parts), ...);
    }
    template <class Part>
    void add(const std::vector<Part>& parts) {
        for (const Part& part : parts) {
            add(part);
        }
    }
    template <class Part>
    void add(const std::optional<Part>& part) {
        if (part) {
            add(*part);
        }
    }
    template <class... Kinds>
    void add(const std::variant<Kinds...>& part) {
        std::visit([this](const auto& held) { this->add(held); }, part);
    }
    template <class Part>
    void add(const Part& part) {
        if constexpr (requires { part.actions; }) {
            add(part.actions);
        }
    }

    void add(const Action& action) { all.push_back(action); }
    void add(const Failure& failure) { add(failure.waysOn); }
    void add(const HintCard& hint) { add(hint.more); }
    void add(const OfferCard& offer) { add(offer.answers); }
    void add(const PlayPanel& panel) { addAll(panel.result, panel.connection, panel.offer); }
    void add(const ReviewOverview& overview) { add(overview.links); }
    void add(const MoveCard& card) { addAll(card.actions, card.lines, card.links); }
    void add(const ReviewCards& cards) { addAll(cards.mistakes, cards.overview, cards.move); }
    void add(const StudyPanel::Variation& variation) { add(variation.show); }
    void add(const StudyPanel& panel) {
        addAll(panel.close, panel.review, panel.inVariation, panel.variations);
    }
    void add(const RetryPanel& panel) { addAll(panel.next, panel.actions); }
    void add(const BoardView& view) {
        addAll(view.failures, view.panel, view.hint, view.analysisActions, view.actions);
    }
    void add(const EditorView& view) { addAll(view.brushes, view.edits, view.movers); }
    void add(const PracticeView::LessonTile& lesson) { add(lesson.open); }
    void add(const PracticeView::Course& course) { add(course.lessons); }
    void add(const PracticeView::Puzzles& puzzles) { addAll(puzzles.rated, puzzles.others); }
    void add(const PracticeView& view) { addAll(view.who, view.tabs, view.tab); }
    void add(const HistoryView& view) { addAll(view.tabs, view.filters, view.pages, view.games); }
    void add(const effect::Choice& question) { add(question.answers); }
    void add(const effect::DeleteQuestion& question) { add(question.confirm); }
    void add(const effect::SeatsQuestion& question) {
        addAll(question.choices.one, question.choices.two, question.start);
    }

    Actions all;
};

} // namespace

Actions actionsIn(const View& view) {
    ActionList list;
    list.add(view);
    return list.all;
}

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
    ActionList list;
    list.add(question);
    return question ? list.all : actionsIn(session->view());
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
        } else if (effect.index() >= Effect(effect::Choice{}).index()) {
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
