// Who is practising, and what they choose. practice_view.cpp says what is shown.
#include "presenters/practice.hpp"

#include "presenters/lesson.hpp"
#include "presenters/people.hpp"
#include "presenters/puzzle.hpp"
#include "text/practice.hpp"
#include "text/window.hpp"

namespace connectx {

PracticePresenter::PracticePresenter(Session& owner) : Presenter(owner), rules(session.lastSetup.rules) {
    Settings stored = session.records.settings();
    choosePupil(stored.contains("pupil") ? stored["pupil"] : session.lastSetup.names.one);
    tab = pupil->progress().ratings().empty() ? PracticeTab::COURSE : PracticeTab::PUZZLES;
}

void PracticePresenter::choosePupil(const std::string& name) {
    pupil = std::make_shared<Pupil>(session.records, name);
    branch.reset();
    unsearched = pupil->gamesToSearch();
    search = {};
    due = pupil->mistakesDue();
}

void PracticePresenter::uncover() {
    due = pupil->mistakesDue();
    chosenLength.reset();
}

void PracticePresenter::keepUp() {
    if (search.failure()) { // the games stay unsearched, for the next time
        unsearched.clear();
    } else if (search.answer()) {
        pupil->noteMistakes(unsearched.front(), *search.answer());
        unsearched.erase(unsearched.begin());
        search = {};
        due = pupil->mistakesDue();
    }
    if (isSearching() && !search.isPending()) {
        search = askForOwnMistakes(session.worker, unsearched.front().own);
    }
}

bool PracticePresenter::apply(const Command& command) {
    using namespace command;
    if (train(command)) {
        return true;
    }
    return command.handle(
        [&](PracticeTab chosen) { tab = chosen; }, [&](AskWhoPractises) { askWho(); },
        [&](const Rename& choice) {
            choosePupil(choice.name);
            session.records.saveSettings({{"pupil", pupil->name()}});
        },
        [&](OpenLesson lesson) { session.open<LessonPresenter>(pupil, lesson.number, true); },
        [&](AskTheme) { askTheme(); }, [&](ChooseTheme choice) { theme = choice.theme; },
        [&](const ChooseRules& choice) {
            rules = choice.rules;
            branch.reset();
        },
        [&](StartRated) {
            session.open<PuzzlePresenter>(pupil, PuzzlePresenter::Rated{rules, theme});
        },
        [&](StartDaily) {
            session.open<PuzzlePresenter>(pupil, PuzzlePresenter::Daily{localDay(session.records.now())});
        },
        [&](StartMistakes) {
            if (!due.empty()) {
                session.open<PuzzlePresenter>(pupil, PuzzlePresenter::OwnMistakes{due});
            }
        });
}

void PracticePresenter::askWho() {
    std::vector<std::string> names = session.people.names();
    names.insert(names.begin(), "");
    session.emit(effect::Choice{
        text::WHO_PRACTISES(), personChoices(session, names, pupil->name(),
                                             [](const std::string& name) { return command::Rename{name}; })});
}

void PracticePresenter::askTheme() {
    Actions choices;
    const auto offer = [&](std::optional<Idea> idea) {
        choices.push_back({"theme-" + std::to_string(choices.size()),
                           idea ? text::nameOf(*idea) : text::ANY_THEME(), command::ChooseTheme{idea},
                           choiceLook(idea == theme)});
    };
    offer(std::nullopt);
    std::ranges::for_each(PUZZLE_THEMES, offer);
    session.emit(effect::Choice{text::WHICH_THEME(), choices});
}

} // namespace connectx
