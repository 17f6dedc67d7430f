// How soon a puzzle or a drill is ready, where simulated players' ratings settle, and how evenly the adaptive
// level plays.
#include "bench/bench.hpp"
#include "engine/adaptive.hpp"
#include "engine/opponent.hpp"
#include "practice/drill.hpp"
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

constexpr const char* READY = "median 0.3 s, worst 2 s";

/// Adds the milliseconds that `work` takes to `times`.
auto timed(std::vector<double>& times, const auto& work) {
    const double start = steadySeconds();
    auto result = work();
    times.push_back((steadySeconds() - start) * 1000);
    return result;
}

void settleRatings() {
    constexpr int WARM_UP = 50;
    constexpr int COUNTED = 400;
    Solver solver(shippedBook);
    std::vector<double> times;
    for (const int strength : {100, 200, 250, 300, 350, 400, 450}) {
        Random random(strength);
        PuzzleMaker maker({}, random());
        Rating rating;
        int solved = 0;
        double sum = 0;
        for (int number = 0; number < WARM_UP + COUNTED; ++number) {
            const Puzzle puzzle = timed(times, [&] { return maker.nextRated(rating.fairPuzzle()).value(); });
            const bool isSolved = solvesAtFirstTry(solver, puzzle, Skill(strength), random);
            rating = rating.afterPuzzle(ratingOf(puzzle), isSolved);
            solved += number >= WARM_UP && isSolved ? 1 : 0;
            sum += number >= WARM_UP ? rating.value : 0;
        }
        report(fmt::format("A simulated player of strength {}", strength),
               fmt::format("rating {:.0f}, solves {}%", sum / COUNTED, 100 * solved / COUNTED),
               "in order; 60 to 80%");
    }
    reportTimes("Making each of those puzzles", times, READY);
}

void timeFirstPuzzles() {
    std::vector<double> times;
    int missing = 0;
    for (const Idea theme : PUZZLE_THEMES) {
        for (int rating = 600; rating <= HIGHEST_PUZZLE_RATING; rating += 550) {
            missing += timed(times, [&] { return PuzzleMaker({}, rating).nextRated(rating, theme); }) ? 0 : 1;
        }
    }
    reportTimes(fmt::format("The first puzzle of a chosen theme ({} not found)", missing), times, READY);

    times.clear();
    missing = 0;
    for (const auto& [rows, columns] : {std::pair(4, 4), {4, 10}, {10, 4}, {6, 7}, {8, 8}, {10, 10}}) {
        for (const int win : {3, 4, 5, 6, 8, 10}) {
            if (win <= std::max(rows, columns)) {
                PuzzleMaker maker(Rules(rows, columns, win), 1);
                missing += timed(times, [&] { return maker.nextRated(2000); }) ? 0 : 1;
            }
        }
    }
    reportTimes(fmt::format("The first puzzle under other rules, or the news of none ({} times)", missing),
                times, "worst 3 s");
}

void timeDrills() {
    std::vector<double> times;
    int inexact = 0;
    for (int seed = 0; seed < 4; ++seed) {
        for (int moves = LONG_WIN; moves <= LONGEST_FINISH; ++moves) {
            Solver solver(shippedBook);
            const Puzzle drill = timed(times, [&] { return finishDrill(solver, {}, moves, seed).value(); });
            inexact += drill.sight == moves ? 0 : 1;
        }
    }
    reportTimes(fmt::format("A win to finish ({} of another length than asked)", inexact), times, READY);

    std::array<std::vector<double>, 3> steps;
    for (int seed = 0; seed < 6; ++seed) {
        Solver solver(shippedBook);
        const Defence defence{.isToughest = seed > 0, .seed = static_cast<std::uint64_t>(seed)};
        Puzzle drill = timed(steps[0], [&] { return openingDrill(solver, Game(), defence); });
        const auto judge = [&](int column) {
            Answer last;
            judgeDrill(solver, drill, column, defence, {}, [&](const Answer& answer) { last = answer; });
            return last;
        };
        while (drill.start.moveCount() < 20 && !drill.plan()) {
            const Answer answer = timed(steps[1], [&] { return judge(drill.line.front()); });
            if (const int other = (drill.line.front() + 1 + seed) % 7; drill.start.board().hasRoom(other)) {
                timed(steps[2], [&] { return judge(other); });
            }
            std::ranges::copy(answer.rest, std::back_inserter(drill.line));
            drill = drill.from(2);
        }
    }
    reportTimes("The opening trainer's first position", steps[0], READY);
    reportTimes("Its reply to a right move", steps[1], READY);
    reportTimes("Its whole answer to another move, with the reasons", steps[2], "");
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
    timeFirstPuzzles();
    timeDrills();
    settleAdaptive();
    for (const Level level : {Level::BEGINNER, Level::EASY, Level::MEDIUM}) {
        report(fmt::format("A random child who heeds extra help, against {}", wordFor(level)),
               fmt::format("{:.0f}% in 2000 games", 100 * childScore(level, 2000)),
               level == Level::EASY ? "about 50%" : "");
    }
}

} // namespace connectx::test
