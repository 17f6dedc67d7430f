// Runs the coach's work on the engine's thread, and holds its answers for the front ends.
#pragma once

#include "coach/analysis.hpp"
#include "coach/commentary.hpp"
#include "coach/hint.hpp"
#include "play/match.hpp"
#include "play/worker.hpp"

namespace connectx {

/// Answers arrive through Worker::deliver().
class Coach {
public:
    explicit Coach(Worker& engine) : worker(engine) {}
    ~Coach();
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;

    /// Names the position on show. When it changes, the hint is dropped and the analysis starts afresh.
    void follow(const Game& shown, bool withAnalysis);

    /// For the position on show, which must not be over.
    void askHint();
    void dropHint();
    [[nodiscard]] bool isHintPending() const { return hintAsked && !currentHint; }
    [[nodiscard]] const std::optional<Hint>& hint() const { return currentHint; }

    /// Empty while analysis is off or the position is over.
    [[nodiscard]] const Analysis& analysis() const { return labels; }

    void startReview(const Game& game);
    void stopReview();
    [[nodiscard]] const std::optional<Review>& review() const { return currentReview; }

    /// Judges the last move of `game`. This stops a review that is still running.
    void startTrial(const Game& game);
    [[nodiscard]] const std::optional<Trial>& trial() const { return currentTrial; }

private:
    Worker& worker;
    Game position;
    bool analysing = false;
    bool hintAsked = false;
    std::optional<Hint> currentHint;
    Analysis labels;
    std::optional<Review> currentReview;
    std::optional<Trial> currentTrial;
};

/// The names of whoever moved first and second.
[[nodiscard]] PlayerNames playerNames(const Setup& setup);

} // namespace connectx
