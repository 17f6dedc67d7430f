// Wraps the engine's and the coach's work as tasks.
#include "players/questions.hpp"

#include "engine/opponent.hpp"
#include "engine/swap.hpp"

#include <cassert>

namespace connectx {

Task<Request> askForMove(Worker& worker, const Match& match, Level level, std::uint64_t seed, Skill skill) {
    assert(!match.outcome());
    const bool adapts = level == Level::ADAPTIVE;
    const int strength = adapts ? skill.strength() : 100 * (static_cast<int>(level) + 1);
    return {
        worker, Priority::OPPONENT, [=](const Worker::Engine& engine, const auto& publish) {
            const Game& game = match.game;
            if (match.isSwapOpen() && game.moveCount() == 0) {
                publish(request::Drop{
                    chooseEvenOpening(game.rules(), strength, seed, engine.solver, engine.budget)});
            } else if (match.maySwap() && wantsSwap(game, strength, ~seed, engine.solver, engine.budget)) {
                publish(request::Swap{});
            } else {
                publish(request::Drop{adapts ? chooseMove(game, skill, seed, engine.solver, engine.budget)
                                             : chooseMove(game, level, seed, engine.solver, engine.budget)});
            }
        }};
}

Task<Hint> askForHint(Worker& worker, const Game& game) {
    assert(!game.isOver());
    return {worker, Priority::HINT, [=](const Worker::Engine& engine, const auto& publish) {
                publish(findHint(engine.solver, game, engine.budget));
            }};
}

Task<Analysis> askForAnalysis(Worker& worker, const Game& game, int effort) {
    assert(!game.isOver());
    return {worker, Priority::ANALYSIS, [=](const Worker::Engine& engine, const auto& publish) {
                analyse(engine.solver, game, engine.budget, publish, effort);
            }};
}

Task<Trial> askForTrial(Worker& worker, const Game& game, int column) {
    assert(game.check(column) == MoveResult::PLAYED);
    return {worker, Priority::HINT, [=](const Worker::Engine& engine, const auto& publish) {
                publish(tryMove(engine.solver, game, column, engine.budget));
            }};
}

Task<Review> askForReview(Worker& worker, const Review& known, int effort) {
    // The job keeps its own copy of the review, so that after an interruption it resumes and does not
    // restart.
    return {worker, Priority::REVIEW,
            [review = std::make_shared<Review>(known), effort](const Worker::Engine& engine,
                                                               const auto& publish) {
                review->finished = false;
                runReview(engine.solver, *review, engine.budget, {.effort = effort},
                          [&] { publish(*review); });
                publish(*review);
            }};
}

Task<Explanation> askForExplanation(Worker& worker, const Review& review, int number) {
    return {worker, Priority::HINT, [=](const Worker::Engine& engine, const auto& publish) {
                publish(explainMove(engine.solver, review, number, engine.budget));
            }};
}

} // namespace connectx
