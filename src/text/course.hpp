// The lessons. They are data, in course.cpp, and tests/practice/course_test.cpp proves all of it.
#pragma once

#include "practice/puzzle.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

/// On the default board. Moves and columns are written as in a record.
struct Exercise {
    [[nodiscard]] Puzzle puzzle() const;
    [[nodiscard]] std::vector<int> rightColumns() const;

    const char* moves;
    Goal goal;
    const char* line;
    /// Every right first move.
    const char* right;
    /// As in Puzzle.
    int sight = 0;
    const char* sequel = "";
};

struct Lesson {
    /// Progress is stored under it, with the places of the exercises. So new ones go last.
    const char* id;
    Phrase<> title;
    std::vector<Phrase<>> sentences;
    /// What its exercises are about.
    std::vector<Idea> ideas;
    std::vector<Exercise> exercises;
    /// For a child who cannot read: the board itself shows what to do, at first and after every miss.
    bool isGuided = false;
};

[[nodiscard]] const std::vector<Lesson>& course();

/// The place in the course of the first lesson about it.
[[nodiscard]] int lessonOn(Idea idea);

} // namespace connectx::text
