// Runs the coach's work on the engine's thread.
#include "play/coach.hpp"

#include <memory>

namespace connectx {

Coach::~Coach() {
    for (const Worker::Lane lane : {Worker::HINT, Worker::ANALYSIS, Worker::REVIEW}) {
        worker.cancel(lane);
    }
}

void Coach::follow(const Game& shown, bool withAnalysis) {
    const bool moved = shown.board() != position.board();
    if (moved) {
        position = shown;
        dropHint();
    }
    if (!moved && withAnalysis == analysing) {
        return;
    }
    analysing = withAnalysis;
    labels.clear();
    if (!analysing || position.isOver()) {
        worker.cancel(Worker::ANALYSIS);
        return;
    }
    labels.resize(position.rules().columns());
    worker.submit(Worker::ANALYSIS, [this, game = position](const Worker::Context& engine) {
        analyse(engine.solver, game, engine.budget,
                [&](const Analysis& found) { engine.post([this, found] { labels = found; }); });
    });
}

void Coach::askHint() {
    if (isHintPending()) {
        return;
    }
    hintAsked = true;
    currentHint.reset();
    worker.submit(Worker::HINT, [this, game = position](const Worker::Context& engine) {
        const Hint found = findHint(engine.solver, game, engine.budget);
        if (!engine.budget.isInterrupted()) {
            engine.post([this, found] { currentHint = found; });
        }
    });
}

void Coach::dropHint() {
    worker.cancel(Worker::HINT);
    hintAsked = false;
    currentHint.reset();
}

void Coach::startReview(const Game& game) {
    currentReview.emplace(game);
    // The job's own copy outlives an interruption, so the review goes on where it was.
    worker.submit(
        Worker::REVIEW, [this, work = std::make_shared<Review>(game)](const Worker::Context& engine) {
            const auto publish = [&] { engine.post([this, found = *work] { currentReview = found; }); };
            runReview(engine.solver, *work, engine.budget, {}, publish);
            publish();
        });
}

void Coach::stopReview() {
    worker.cancel(Worker::REVIEW);
    currentReview.reset();
}

void Coach::startTrial(const Game& game) {
    currentTrial.reset();
    const Game before = game.after(game.moveCount() - 1);
    worker.submit(Worker::REVIEW,
                  [this, before, column = game.moves().back()](const Worker::Context& engine) {
                      const Trial found = tryMove(engine.solver, before, column, engine.budget);
                      if (!engine.budget.isInterrupted()) {
                          engine.post([this, found] { currentTrial = found; });
                      }
                  });
}

PlayerNames playerNames(const Setup& setup) {
    return {setup.nameOf(setup.seatOf(PLAYER_1)), setup.nameOf(setup.seatOf(PLAYER_2))};
}

} // namespace connectx
