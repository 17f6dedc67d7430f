// A lesson: a few sentences, and its exercises one after another.
#pragma once

#include "presenters/exercise.hpp"
#include "text/course.hpp"

namespace connectx {

/// How each of the lesson's exercises went.
[[nodiscard]] std::vector<Mark> marksIn(const Progress& progress, const text::Lesson& lesson);

class LessonPresenter final : public ExercisePresenter {
public:
    /// It opens at the first exercise with the lowest mark. With `goesOn`, the next lesson follows the last
    /// one.
    LessonPresenter(Session& owner, std::shared_ptr<Pupil> learner, int lessonNumber, bool goesOn);

    [[nodiscard]] const text::Lesson& lesson() const { return text::course().at(number); }

private:
    void open(int lessonNumber);
    void poseExercise();
    void onFirstTry(bool solved) override { mark = solved ? Mark::FIRST_TRY : Mark::DONE; }
    void onSolved() override;
    void next() override;
    [[nodiscard]] bool isLastExercise() const { return place + 1 == std::ssize(lesson().exercises); }
    [[nodiscard]] bool hasNextLesson() const { return continues && number + 1 < std::ssize(text::course()); }
    [[nodiscard]] std::string nextLabel() const override;
    [[nodiscard]] bool isGuiding() const override { return lesson().isGuided && (place == 0 || misses > 0); }
    [[nodiscard]] text::Commentary conclusion() const override;
    void introduce(BoardView& view, ExercisePanel& panel) const override;

    bool continues;
    int number = 0;
    int place = 0;
    /// What the exercise on show earns once it is solved.
    Mark mark = Mark::NONE;
};

} // namespace connectx
