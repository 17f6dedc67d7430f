// A driver that solves exercises.
#pragma once

#include "presenters/exercise.hpp"
#include "support/driver.hpp"
#include "system/books.hpp"

#include <doctest/doctest.h>

namespace connectx::test {

struct Learner : Driver {
    using Phase = ExercisePresenter::Phase;

    Learner() : Driver(shippedBook) {}

    Phase awaitTurn() {
        while (phase() != Phase::ASKING && phase() < Phase::MISSED) {
            settle(0.5);
        }
        return phase();
    }

    Phase tryColumn(int column) {
        apply(command::Drop{column});
        return awaitTurn();
    }

    void solveIt() {
        while (awaitTurn() == Phase::ASKING) {
            tryColumn(remaining().line.front());
        }
        REQUIRE(phase() == Phase::SOLVED);
        wait(1);
    }

    [[nodiscard]] Phase phase() const { return top<ExercisePresenter>().phase(); }
    [[nodiscard]] Puzzle remaining() const { return top<ExercisePresenter>().remaining(); }
    [[nodiscard]] Progress progress() { return Pupil(records, "").progress(); }

    template <class Tab>
    [[nodiscard]] Tab tab() const {
        return std::get<Tab>(view<PracticeView>().tab);
    }
};

} // namespace connectx::test
