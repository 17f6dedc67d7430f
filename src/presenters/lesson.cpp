// Goes through a lesson.
#include "presenters/lesson.hpp"

#include "text/practice.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {

std::vector<Mark> marksIn(const Progress& progress, const text::Lesson& lesson) {
    std::vector<Mark> marks(lesson.exercises.size());
    for (int place = 0; place < std::ssize(marks); ++place) {
        marks[place] = progress.markOf(lesson.id, place);
    }
    return marks;
}

LessonPresenter::LessonPresenter(Session& owner, std::shared_ptr<Pupil> learner, int lessonNumber,
                                 bool goesOn)
    : ExercisePresenter(owner, std::move(learner)), continues(goesOn) {
    open(lessonNumber);
}

void LessonPresenter::open(int lessonNumber) {
    number = lessonNumber;
    const std::vector<Mark> marks = marksIn(pupil->progress(), lesson());
    place = static_cast<int>(std::ranges::min_element(marks) - marks.begin());
    poseExercise();
}

void LessonPresenter::poseExercise() {
    const auto total = static_cast<int>(lesson().exercises.size());
    session.emit(effect::Announce{text::EXERCISE_NUMBER(place + 1, total)});
    pose(lesson().exercises.at(place).puzzle());
}

void LessonPresenter::onSolved() {
    if (mark > pupil->progress().markOf(lesson().id, place)) {
        pupil->note({PracticeEntry::Kind::EXERCISE, lesson().id, place, mark == Mark::FIRST_TRY});
    }
}

void LessonPresenter::next() {
    if (!isLastExercise()) {
        ++place;
        poseExercise();
    } else if (hasNextLesson()) {
        open(number + 1);
    } else {
        session.close();
    }
}

std::string LessonPresenter::nextLabel() const {
    if (!isLastExercise()) {
        return text::NEXT();
    }
    return hasNextLesson() ? text::NEXT_LESSON() : text::DONE();
}

text::Commentary LessonPresenter::conclusion() const {
    if (puzzle.goal == Goal::WIN && !puzzle.plan()) {
        return {{}, {text::onlyWinning(lesson().exercises.at(place).rightColumns())}};
    }
    text::Commentary said = whyItWorked();
    said.terms.clear(); // the lesson has just explained them
    return said;
}

void LessonPresenter::introduce(BoardView& /*view*/, ExercisePanel& panel) const {
    panel.title = text::NUMBERED_LESSON(number + 1, lesson().title());
    panel.marks = marksIn(pupil->progress(), lesson());
    panel.place = place;
    if (phase() != Phase::MISSED && phase() != Phase::SOLVED) { // a verdict needs the room
        for (const text::Phrase<>& sentence : lesson().sentences) {
            panel.teaching.push_back(sentence());
        }
    }
}

} // namespace connectx
