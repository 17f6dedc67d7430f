// Who is practising, and what they choose. practice_view.cpp draws it.
#include "desktop/screens/practice_screen.hpp"

#include "base/strings.hpp"
#include "desktop/screens/choice_dialog.hpp"
#include "desktop/screens/lesson_screen.hpp"
#include "desktop/screens/puzzle_screen.hpp"
#include "desktop/screens/text_dialog.hpp"
#include "text/practice.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

constexpr std::size_t MOST_NAMES_OFFERED = 30;

} // namespace

PracticeScreen::PracticeScreen(Stage& owner) : Screen(owner), rules(stage.lastSetup.rules) {
    Archive::Settings stored = stage.archive.settings();
    seat(stored.contains("pupil") ? stored["pupil"] : stage.lastSetup.names.one);
    tab = pupil->progress().ratings().empty() ? Tab::COURSE : Tab::PUZZLES;
}

void PracticeScreen::seat(const std::string& name) {
    pupil = std::make_shared<Pupil>(stage.archive, name);
    unsearched = pupil->gamesToSearch();
    search = {};
    due = pupil->mistakesDue();
}

void PracticeScreen::keepUp() {
    if (search.failure()) { // the games stay unsearched, for the next time
        unsearched.clear();
    } else if (search.answer()) {
        pupil->noteMistakes(unsearched.front(), *search.answer());
        unsearched.erase(unsearched.begin());
        search = {};
        due = pupil->mistakesDue();
    }
    if (isSearching() && !search.isPending()) {
        search = askForOwnMistakes(stage.worker, unsearched.front().own);
    }
}

void PracticeScreen::apply(const Command& command) {
    dispatch(
        command, [&](Tab chosen) { tab = chosen; }, [&](AskWho) { askWho(); },
        [&](const ChoosePupil& choice) {
            seat(choice.name);
            stage.archive.saveSettings({{"pupil", pupil->name()}});
        },
        [&](OpenLesson lesson) { stage.open<LessonScreen>(pupil, lesson.number, true); },
        [&](AskTheme) { askTheme(); }, [&](ChooseTheme choice) { theme = choice.theme; },
        [&](const Rules& chosen) { rules = chosen; },
        [&](StartRated) {
            stage.open<PuzzleScreen>(pupil, PuzzleScreen::Rated{rules, theme});
        },
        [&](StartDaily) {
            stage.open<PuzzleScreen>(pupil, PuzzleScreen::Daily{localDay(stage.archive.now())});
        },
        [&](StartMistakes) {
            if (!due.empty()) {
                stage.open<PuzzleScreen>(pupil, PuzzleScreen::OwnMistakes{due});
            }
        });
}

void PracticeScreen::askWho() {
    std::vector<std::string> names = stage.archive.pupils();
    for (const Contestant& contestant : stage.archive.contestants()) {
        if (const auto* name = std::get_if<std::string>(&contestant)) {
            names.push_back(*name);
        }
    }
    names.insert(names.begin(), {pupil->name(), ""});
    std::set<std::string> offered;
    ButtonRow choices;
    for (const std::string& name : names) {
        if (offered.size() < MOST_NAMES_OFFERED && offered.insert(name).second) {
            choices.push_back({"who-" + std::to_string(choices.size()),
                               name.empty() ? text::GUEST() : printable(name),
                               [this, name] { apply(ChoosePupil{name}); },
                               name == pupil->name() ? Look::CHOSEN : Look::CHOICE});
        }
    }
    const auto askName = [this] {
        stage.ask<TextDialog>(TextDialog::Question{text::WHO_PRACTISES(), text::NAME(), text::DONE()}, "",
                              [this](const std::string& name) {
                                  apply(ChoosePupil{name});
                                  return true;
                              });
    };
    choices.push_back({"someone-new", text::SOMEONE_NEW(), askName});
    stage.ask<ChoiceDialog>(text::WHO_PRACTISES(), choices);
}

void PracticeScreen::askTheme() {
    ButtonRow choices;
    const auto offer = [&](std::optional<Idea> idea) {
        choices.push_back(
            {"theme-" + std::to_string(choices.size()), idea ? text::nameOf(*idea) : text::ANY_THEME(),
             [this, idea] { apply(ChooseTheme{idea}); }, idea == theme ? Look::CHOSEN : Look::CHOICE});
    };
    offer(std::nullopt);
    std::ranges::for_each(PUZZLE_THEMES, offer);
    stage.ask<ChoiceDialog>(text::WHICH_THEME(), choices);
}

void openPractice(Stage& stage) {
    if (stage.screenAs<ExerciseScreen>() != nullptr) {
        stage.close();
    }
    stage.closeDialog();
    if (stage.screenAs<PracticeScreen>() == nullptr) {
        stage.visit<PracticeScreen>();
    }
}

} // namespace connectx
