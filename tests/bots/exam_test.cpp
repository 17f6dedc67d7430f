// The exam's positions against a plain search, and the arithmetic of grades and ratings.
#include "bots/grade.hpp"
#include "bots/ratings.hpp"
#include "engine/dice.hpp"
#include "engine/tactics.hpp"
#include "notation/record.hpp"
#include "support/reference.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

using namespace connectx;

TEST_CASE("an exam's verdicts are those of a plain search, and its stages take turns") {
    const std::vector<ExamQuestion> exam = makeExam({4, 4, 3}, 30, 1, {}, [](int) {});
    REQUIRE(exam.size() == 30);
    std::set<std::string> different;
    std::array<int, STAGES> stages{};
    for (ExamQuestion question : exam) {
        different.insert(writeRecord(question.game));
        ++stages.at(stageOf(question.game));
        const int best = test::referenceScore(question.game);
        const std::vector<int> open = Tactics(question.game).open;
        CHECK(question.good.size() < open.size());
        for (const int column : open) {
            const int score = test::referenceMoveScore(question.game, column);
            CHECK(std::ranges::count(question.perfect, column) == (score == best ? 1 : 0));
            CHECK(std::ranges::count(question.good, column) == (score >= std::min(best, 1) ? 1 : 0));
        }
    }
    CHECK(different.size() == 30);
    CHECK(stages == std::array{10, 10, 10});
}

TEST_CASE("a grade counts each fault out of its chances") {
    const ExamQuestion mustWin{readRecord("121212"), {0}, {0}};
    Grade grade;
    CHECK(grade.add(mustWin, 0));
    CHECK_FALSE(grade.add(mustWin, 4));
    CHECK_FALSE(grade.add(mustWin, std::nullopt));
    CHECK(grade.add({readRecord("12121"), {0}, {0}}, 0));
    CHECK(grade.whole.percent(grade.whole.good) == 50);
    CHECK(grade.forfeits == 1);
    CHECK(grade.faults[Note::MISSED_WIN].made == 1);
    CHECK(grade.faults[Note::MISSED_WIN].chances == 2);
    CHECK(grade.faults[Note::MISSED_BLOCK].made == 0);
    CHECK(grade.faults[Note::MISSED_BLOCK].chances == 1);
    // Wilson's intervals are 46.9% to 53.1%, and 72.2% to 100%.
    CHECK(MoveTally{1000}.margin(500) == doctest::Approx(3.09).epsilon(0.01));
    CHECK(MoveTally{10}.margin(10) == doctest::Approx(27.75).epsilon(0.01));
}

TEST_CASE("three points in four are 191 Elo, and a perfect score is finite and uncertain") {
    const std::vector<LeagueRating> ratings = rateLeague({{0, 750}, {250, 0}});
    CHECK(ratings[0].elo - ratings[1].elo == doctest::Approx(191).epsilon(0.01));
    CHECK(ratings[0].elo + ratings[1].elo == doctest::Approx(3000));
    const LeagueRating perfect = rateLeague({{0, 20}, {0, 0}})[0];
    CHECK(perfect.elo < 2200);
    CHECK(perfect.margin > 200);
}

TEST_CASE("about 95% of the margins hold the true rating") {
    constexpr std::array TRUTH{1200.0, 1450.0, 1550.0, 1800.0};
    Random random(1);
    int held = 0;
    for (int league = 0; league < 250; ++league) {
        std::vector points(TRUTH.size(), std::vector<double>(TRUTH.size()));
        for (std::size_t one = 0; one < TRUTH.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const double chance = 1 / (1 + std::pow(10, (TRUTH[other] - TRUTH[one]) / 400));
                for (int game = 0; game < 20; ++game) {
                    ++(below(random, 10'000) < 10'000 * chance ? points[one][other] : points[other][one]);
                }
            }
        }
        const std::vector<LeagueRating> ratings = rateLeague(points);
        for (std::size_t one = 0; one < TRUTH.size(); ++one) {
            held += std::abs(ratings[one].elo - TRUTH[one]) <= ratings[one].margin ? 1 : 0;
        }
    }
    CHECK(held >= 930);
    CHECK(held <= 980);
}
