// Walks through every part of a view that can hold an action.
#include "presenters/actions.hpp"

namespace connectx {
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
    void add(const ResultCard& result) { addAll(result.actions, result.nextLevel); }
    void add(const PlayPanel& panel) { addAll(panel.result, panel.connection, panel.offer); }
    void add(const ReviewOverview& overview) { addAll(overview.lead, overview.links); }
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
    void add(const PracticeView::Branch& branch) { add(branch.show); }
    void add(const PracticeView::Tree& tree) { addAll(tree.branches, tree.actions); }
    void add(const PracticeView::Training& training) { addAll(training.offers, training.tree); }
    void add(const std::pair<std::string, Action>& mistake) { add(mistake.second); }
    void add(const PracticeView::Standing& standing) { add(standing.mistakes); }
    void add(const PracticeView& view) { addAll(view.who, view.tabs, view.tab); }
    void add(const HistoryView& view) { addAll(view.tabs, view.filters, view.pages, view.games); }
    void add(const PeopleView& view) { addAll(view.cards, view.actions); }
    void add(const effect::ProfileQuestion& question) {
        addAll(question.portraits, question.colours, question.help, question.changes);
    }
    void add(const effect::WhoQuestion::Option& option) { add(option.choose); }
    void add(const effect::WhoQuestion& question) { addAll(question.people, question.options); }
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

Actions actionsIn(const Effect& question) {
    ActionList list;
    list.add(question);
    return list.all;
}

bool isQuestion(const Effect& effect) {
    return !actionsIn(effect).empty() || std::holds_alternative<effect::TextQuestion>(effect);
}

} // namespace connectx
