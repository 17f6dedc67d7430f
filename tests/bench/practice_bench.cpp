// How soon a puzzle is ready, where simulated players' ratings settle, and how evenly the adaptive level
// plays.
#include "bench/bench.hpp"
#include "engine/adaptive.hpp"
#include "engine/opponent.hpp"
#include "practice/answer.hpp"
#include "practice/puzzle_maker.hpp"
#include "practice/rating.hpp"
#include "support/child.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"

namespace connectx::test {
namespace {

bool solvesAtFirstTry(Solver& solver, const Puzzle& puzzle, Skill skill, Random& random) {
    for (int played = 0; played < std::ssize(puzzle.line); played += 2) {
        const Puzzle rest = puzzle.from(played);
        if (judgeAnswer(solver, rest, chooseMove(rest.start, skill, random(), solver)).kind ==
            Answer::Kind::WRONG) {
            return false;
        }
    }
    return true;
}

void settleRatings() {
    constexpr int WARM_UP = 50;
    constexpr int COUNTED = 200;
    Solver solver;
    std::vector<double> times;
    for (const int strength : {100, 200, 250, 300, 350}) {
        Random random(strength);
        PuzzleMaker maker({}, random());
        Rating rating;
        int solved = 0;
        double sum = 0;
        for (int number = 0; number < WARM_UP + COUNTED; ++number) {
            const double start = steadySeconds();
            const Puzzle puzzle = maker.next(solver, {.rating = rating.fairPuzzle()}).value();
            times.push_back((steadySeconds() - start) * 1000);
            const bool isSolved = solvesAtFirstTry(solver, puzzle, Skill(strength), random);
            rating = rating.afterPuzzle(ratingOf(puzzle), isSolved);
            solved += number >= WARM_UP && isSolved ? 1 : 0;
            sum += number >= WARM_UP ? rating.value : 0;
        }
        report(fmt::format("A simulated player of strength {}", strength),
               fmt::format("rating {:.0f}, solves {}%", sum / COUNTED, 100 * solved / COUNTED),
               "in order; 60 to 80%");
    }
    reportTimes("Making each of those puzzles", times, "0.3 s");
}

void timeThemes() {
    Solver solver;
    std::vector<double> times;
    for (const Idea theme : PUZZLE_THEMES) {
        PuzzleMaker maker({}, 1);
        for (int rating = 600; rating <= 1500; rating += 100) {
            const double start = steadySeconds();
            if (maker.next(solver, {.theme = theme, .rating = rating})) {
                times.push_back((steadySeconds() - start) * 1000);
            }
        }
    }
    reportTimes("Making a puzzle of a chosen theme", times, "0.3 s");
}

void settleAdaptive() {
    constexpr int MATCHES = 10;
    constexpr int GAMES = 20;
    Solver solver(shippedBook);
    for (const Level level : std::span(LEVELS).first(4)) {
        Random random(1);
        std::array<double, 2> points{};
        for (int match = 0; match < MATCHES; ++match) {
            Skill skill;
            for (int number = 0; number < 2 * GAMES; ++number) {
                const int adaptive = number % 2 == 0 ? PLAYER_1 : PLAYER_2;
                Game game;
                while (!game.isOver()) {
                    game.play(game.playerToMove() == adaptive ? chooseMove(game, skill, random(), solver)
                                                              : chooseMove(game, level, random(), solver));
                }
                points.at(number / GAMES) += game.isTie() ? 0.5 : (game.winner() == adaptive ? 1 : 0);
                if (!game.isTie()) {
                    skill.follow(game.winner() != adaptive);
                }
            }
        }
        report(fmt::format("Adaptive against {}", wordFor(level)),
               fmt::format("games 1 to 20: {:.0f}%; 21 to 40: {:.0f}%", 100 * points[0] / (MATCHES * GAMES),
                           100 * points[1] / (MATCHES * GAMES)),
               "40 to 60% within 20 games");
    }
}

} // namespace

void benchPractice() {
    settleRatings();
    timeThemes();
    settleAdaptive();
    for (const Level level : {Level::BEGINNER, Level::EASY, Level::MEDIUM}) {
        report(fmt::format("A random child who heeds extra help, against {}", wordFor(level)),
               fmt::format("{:.0f}% in 2000 games", 100 * childScore(level, 2000)),
               level == Level::EASY ? "about 50%" : "");
    }
}

} // namespace connectx::test
