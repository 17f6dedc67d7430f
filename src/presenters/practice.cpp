// Who is practising, and what they choose. practice_view.cpp says what is shown.
#include "presenters/practice.hpp"

#include "base/strings.hpp"
#include "presenters/lesson.hpp"
#include "presenters/puzzle.hpp"
#include "text/practice.hpp"
#include "text/window.hpp"

#include <set>

namespace connectx {

PracticePresenter::PracticePresenter(Session& owner) : Presenter(owner), rules(session.lastSetup.rules) {
    Settings stored = session.records.settings();
    choosePupil(stored.contains("pupil") ? stored["pupil"] : session.lastSetup.names.one);
    tab = pupil->progress().ratings().empty() ? PracticeTab::COURSE : PracticeTab::PUZZLES;
}

void PracticePresenter::choosePupil(const std::string& name) {
    pupil = std::make_shared<Pupil>(session.records, name);
    unsearched = pupil->gamesToSearch();
    search = {};
    due = pupil->mistakesDue();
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
    return command.handle(
        [&](PracticeTab chosen) { tab = chosen; }, [&](AskWhoPractises) { askWho(); },
        [&](AskName) {
            session.emit(effect::TextQuestion{text::WHO_PRACTISES(), text::NAME(), text::DONE(), "",
                                              [](const std::string& name) { return Rename{name}; }});
        },
        [&](const Rename& choice) {
            choosePupil(choice.name);
            session.records.saveSettings({{"pupil", pupil->name()}});
        },
        [&](OpenLesson lesson) { session.open<LessonPresenter>(pupil, lesson.number, true); },
        [&](AskTheme) { askTheme(); }, [&](ChooseTheme choice) { theme = choice.theme; },
        [&](const ChooseRules& choice) { rules = choice.rules; },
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
    constexpr std::size_t MOST_NAMES_OFFERED = 30;
    std::vector<std::string> names = session.records.pupils();
    for (const Contestant& contestant : session.records.contestants()) {
        if (const auto* name = std::get_if<std::string>(&contestant)) {
            names.push_back(*name);
        }
    }
    names.insert(names.begin(), {pupil->name(), ""});

    std::set<std::string> offered;
    Actions choices;
    for (const std::string& name : names) {
        if (offered.size() < MOST_NAMES_OFFERED && offered.insert(name).second) {
            choices.push_back({"who-" + std::to_string(choices.size()),
                               name.empty() ? text::GUEST() : printable(name), command::Rename{name},
                               choiceLook(name == pupil->name())});
        }
    }
    choices.push_back({"someone-new", text::SOMEONE_NEW(), command::AskName{}});
    session.emit(effect::Choice{text::WHO_PRACTISES(), choices});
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
