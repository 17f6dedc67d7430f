// How soon analysis and reviews are done.
#include "bench/bench.hpp"
#include "bench/window_bench.hpp"
#include "engine/opponent.hpp"
#include "players/questions.hpp"
#include "support/games.hpp"
#include "system/books.hpp"

#include <fstream>

namespace connectx::test {
namespace {

void timeAnalysis() {
    const char* folder = std::getenv("POSITIONS");
    std::ifstream file(std::filesystem::path(folder != nullptr ? folder : "") / "begin-medium.txt");
    Worker worker(shippedBook);
    std::vector<double> times;
    for (std::string moves, score; file >> moves >> score;) {
        if (moves.size() >= 8 && moves.size() <= 12) {
            const double start = steadySeconds();
            const Task<Analysis> task = askForAnalysis(worker, gameOf(moves));
            worker.finish();
            times.push_back((steadySeconds() - start) * 1000);
        }
    }
    if (times.empty()) {
        report("All columns", "not measured: POSITIONS names no folder with begin-medium.txt", "");
    } else {
        reportTimes("All columns, begin-medium with 8 to 12 discs", times, "median 150 ms");
    }
}

/// Medium against hard, who take turns to start.
std::vector<Game> playGames(const Rules& rules, int count) {
    std::mt19937_64 seeds(1);
    Solver unused;
    std::vector<Game> games;
    for (int number = 0; number < count; ++number) {
        Game& game = games.emplace_back(rules);
        while (!game.isOver()) {
            game.play(chooseMove(game, (game.moveCount() + number) % 2 == 0 ? Level::MEDIUM : Level::HARD,
                                 seeds(), unused));
        }
    }
    return games;
}

std::vector<double> timesOf(const std::vector<Game>& games, const std::function<void(const Game&)>& work) {
    std::vector<double> times;
    for (const Game& game : games) {
        const double start = steadySeconds();
        work(game);
        times.push_back((steadySeconds() - start) * 1000);
    }
    return times;
}

void reviewWhole(const Game& game) {
    Worker worker(shippedBook);
    const Task<Review> task = askForReview(worker, Review(game));
    worker.finish();
}

void sketchReview(const Game& game) {
    Worker worker(shippedBook);
    Task<Review> task = askForReview(worker, Review(game));
    while (task.isPending() && !(task.answer() && task.answer()->sketched)) {
        sleepFor(0.005);
        worker.deliver();
    }
}

void timeReviews() {
    reportTimes("A whole review on the default board, from an empty table",
                timesOf(playGames({}, 50), reviewWhole), "worst 0.5 s");
    for (const int length : {4, 5}) {
        const std::vector<Game> games = playGames(Rules(10, 10, length), 10);
        reportTimes(fmt::format("The notes of a whole game, 10x10 with {}", length),
                    timesOf(games, [](const Game& game) { const Review noted(game); }), "50 ms");
        reportTimes(fmt::format("A review's first graph, 10x10 with {}", length),
                    timesOf(games, sketchReview), "3 s");
    }
}

} // namespace

void benchCoach() {
    timeAnalysis();
    timeReviews();
    const RealWindow window({"--p2", "hard"});
    window.keys({"a", "4", "1", "7", "2", "6", "3", "r"}, 2400);
    sleepFor(8);
    reportFrames("Frame with analysis on, against hard", window);
    reportRest("after analysis and a review", window, "150 MB");
}

} // namespace connectx::test
