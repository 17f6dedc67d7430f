// The tabs of Practice, but for Training.
#include "presenters/lesson.hpp"
#include "presenters/practice.hpp"
#include "presenters/puzzle.hpp"
#include "text/practice.hpp"
#include "text/review.hpp"
#include "text/speech.hpp"
#include "text/training.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

std::string wordsFor(const std::vector<Mark>& marks) {
    const auto countOf = [&](Mark mark) { return static_cast<int>(std::ranges::count(marks, mark)); };
    const auto total = static_cast<int>(marks.size());
    const std::string done = text::EXERCISES_DONE(total - countOf(Mark::NONE), total);
    const int stars = countOf(Mark::FIRST_TRY);
    return stars > 0 ? text::SIDE_BY_SIDE(done, text::DONE_AT_FIRST_TRY(stars)) : done;
}

bool isDone(const Progress& progress, const text::Lesson& lesson) {
    return std::ranges::count(marksIn(progress, lesson), Mark::NONE) == 0;
}

} // namespace

View PracticePresenter::view() const {
    const auto tabAction = [&](const char* id, const text::Phrase<>& label, PracticeTab which) {
        return Action{id, label(), which, choiceLook(which == tab)};
    };
    PracticeView shown{{"pupil", text::PUPIL(pupil->name().empty() ? text::GUEST() : pupil->name()),
                        command::AskWhoPractises{}, Look::LIST, true,
                        pupil->name().empty() ? Icon::NONE : iconOf(session.people.profileOf(pupil->name()))},
                       {tabAction("course", text::COURSE, PracticeTab::COURSE),
                        tabAction("puzzles", text::PUZZLES, PracticeTab::PUZZLES),
                        tabAction("training", text::TRAINING, PracticeTab::TRAINING),
                        tabAction("progress", text::PROGRESS, PracticeTab::PROGRESS)}};
    if (tab == PracticeTab::COURSE) {
        shown.tab = courseTab(shown.suggested);
    } else if (tab == PracticeTab::PUZZLES) {
        shown.tab = puzzlesTab();
        shown.suggested = "rated";
    } else if (tab == PracticeTab::TRAINING) {
        shown.tab = trainingTab();
        shown.suggested = "opening";
    } else {
        shown.tab = progressTab();
    }
    return shown;
}

PracticeView::Course PracticePresenter::courseTab(std::string& suggested) const {
    PracticeView::Course shown;
    for (const text::Lesson& lesson : text::course()) {
        const auto number = static_cast<int>(shown.lessons.size());
        const Action open{"lesson-" + std::to_string(number),
                          text::NUMBERED_LESSON(number + 1, lesson.title()), command::OpenLesson{number}};
        const std::vector<Mark> marks = marksIn(pupil->progress(), lesson);
        const Puzzle first = lesson.exercises.front().puzzle();
        const Lineup lineup{{}, first.start.playerToMove() == PLAYER_1 ? Seat::ONE : Seat::TWO};
        shown.lessons.push_back(
            {open, marks, wordsFor(marks), {lineup, first.after(static_cast<int>(first.line.size()))}});
        if (suggested.empty() && !isDone(pupil->progress(), lesson)) {
            suggested = open.id;
        }
    }
    suggested = suggested.empty() ? shown.lessons.front().open.id : suggested;
    return shown;
}

PracticeView::Puzzles PracticePresenter::puzzlesTab() const {
    using namespace command;
    const bool wasTried = pupil->progress().hasTriedDaily(dayKey(localDay(session.records.now())));
    return {{text::YOUR_RATING(pupil->rating()),
             text::ABOUT_RATED_PUZZLES(),
             {{"rated", text::START_PUZZLES(), StartRated{}, Look::PRIMARY},
              {"theme", text::THEME_IS(theme ? text::nameOf(*theme) : text::ANY_THEME()), AskTheme{},
               Look::LIST}}},
            {{text::DAILY_PUZZLE(),
              wasTried ? text::DAILY_WAS_TRIED() : text::ABOUT_DAILY_PUZZLE(),
              {{"daily", text::OPEN(), StartDaily{}}}},
             {text::OWN_MISTAKES(),
              isSearching() ? text::SEARCHING_GAMES() : text::mistakesWaiting(static_cast<int>(due.size())),
              {{"mistakes", text::OPEN(), StartMistakes{}, Look::PLAIN, !due.empty()}}}},
            rules};
}

PracticeView::Standing PracticePresenter::progressTab() const {
    const Progress& progress = pupil->progress();
    const auto tried = static_cast<int>(progress.ratings().size());
    const auto lessonsDone = std::ranges::count_if(
        text::course(), [&](const text::Lesson& lesson) { return isDone(progress, lesson); });
    PracticeView::Standing shown{
        text::YOUR_RATING(pupil->rating()), progress.ratings(),
        tried > 0 ? text::puzzlesSolved(progress.puzzlesSolved(), tried) : text::NO_RATING_YET(),
        text::LESSONS_DONE(static_cast<int>(lessonsDone), static_cast<int>(text::course().size()))};
    if (const int days = progress.dailiesInARow(localDay(session.records.now())); days > 0) {
        shown.feats.push_back(text::dailiesInARow(days));
    }
    if (const int count = progress.repertoire(rules).masteredCount(); count > 0) {
        shown.feats.push_back(text::POSITIONS_MASTERED(count));
    }
    if (progress.longestFinish() > 0) {
        shown.feats.push_back(text::LONGEST_FINISHED(progress.longestFinish()));
    }
    for (const auto& [kind, count] : progress.mistakeCounts()) {
        const int lesson = text::lessonOn(ideaBehind(kind));
        shown.mistakes.emplace_back(text::MISTAKE_COUNT(text::nameOf(kind), count),
                                    Action{"lesson-for-" + std::to_string(static_cast<int>(kind)),
                                           text::LESSON_ON(text::course().at(lesson).title()),
                                           command::OpenLesson{lesson}, Look::CHOICE});
    }
    if (shown.mistakes.empty()) {
        shown.noMistakes = isSearching() ? text::SEARCHING_GAMES() : text::NO_MISTAKES_YET();
    }
    return shown;
}

} // namespace connectx
