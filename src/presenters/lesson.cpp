// Goes through a lesson.
#include "presenters/lesson.hpp"

#include "text/practice.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {

std::vector<bool> exercisesDone(const Progress& progress, const text::Lesson& lesson) {
    std::vector<bool> done(lesson.exercises.size());
    for (int place = 0; place < std::ssize(done); ++place) {
        done[place] = progress.hasDone(lesson.id, place);
    }
    return done;
}

LessonPresenter::LessonPresenter(Session& owner, std::shared_ptr<Pupil> learner, int lessonNumber,
                                 bool goesOn)
    : ExercisePresenter(owner, std::move(learner)), continues(goesOn) {
    open(lessonNumber);
}

void LessonPresenter::open(int lessonNumber) {
    number = lessonNumber;
    const std::vector<bool> done = exercisesDone(pupil->progress(), lesson());
    place = static_cast<int>((std::find(done.begin(), done.end(), false) - done.begin()) % std::ssize(done));
    poseExercise();
}

void LessonPresenter::poseExercise() {
    const auto total = static_cast<int>(lesson().exercises.size());
    session.emit(effect::Announce{text::EXERCISE_NUMBER(place + 1, total)});
    pose(lesson().exercises.at(place).puzzle());
}

void LessonPresenter::onSolved() {
    if (!pupil->progress().hasDone(lesson().id, place)) {
        pupil->note({PracticeEntry::Kind::EXERCISE, lesson().id, place, misses == 0});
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
    text::Commentary said = text::explain(puzzle, current->match().lineup);
    said.terms.clear(); // the lesson has just explained them
    return said;
}

void LessonPresenter::introduce(BoardView& /*view*/, ExercisePanel& panel) const {
    panel.title = text::NUMBERED_LESSON(number + 1, lesson().title());
    panel.done = exercisesDone(pupil->progress(), lesson());
    panel.place = place;
    if (phase() != Phase::MISSED && phase() != Phase::SOLVED) { // a verdict needs the room
        for (const text::Phrase<>& sentence : lesson().sentences) {
            panel.teaching.push_back(sentence());
        }
    }
}

} // namespace connectx
