// The review: a study board with the coach beside it.
#pragma once

#include "presenters/study.hpp"
#include "records/pupil.hpp"

namespace connectx {

/// It opens on the mistake that the learner could most easily have avoided. A mistake is shown on the
/// position before it, and nothing gives the better move away until the player asks why.
class ReviewPresenter final : public StudyPresenter {
public:
    ReviewPresenter(Session& owner, const std::shared_ptr<BoardModel>& reviewed);

    /// What is known so far.
    [[nodiscard]] const Review& findings() const { return task.answer() ? *task.answer() : known; }

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;
    void advance() override;

private:
    /// The answer to "why", for the selected move.
    struct Why {
        Task<Explanation> task;
        /// Whether the review had finished when this was asked.
        bool isFinal = false;
        std::optional<bool> showsWin = {};
        std::optional<int> ghosts = {};
    };

    [[nodiscard]] int selectedMove() const override { return nextMove.value_or(current->shownMoves()); }
    void select(int number) override;
    void onBoardMoved() override;
    void showBefore(int number);
    void showKeyMove();
    void askWhy();
    void restart();
    /// Whoever played the selected move, or else the person who faced it.
    [[nodiscard]] std::shared_ptr<Pupil> pupilOfMove();

    [[nodiscard]] std::optional<int> mistakeBeside(int direction) const;
    [[nodiscard]] bool hasMoveOnShow() const { return !isInVariation() && selectedMove() > known.start; }
    [[nodiscard]] const Explanation* explanation() const;
    [[nodiscard]] bool showsWin() const;
    [[nodiscard]] const Plan* plan() const;
    [[nodiscard]] int ghostCount() const;

    // These are in review_view.cpp.
    [[nodiscard]] ReviewOverview overview() const;
    [[nodiscard]] MoveCard moveCard() const;
    void addMarks(BoardView& view) const;

    /// What was known when `task` was asked.
    Review known;
    Task<Review> task;
    int effort = 0;
    /// The number of the selected move, while the board shows the position before it.
    std::optional<int> nextMove;
    std::optional<Why> why;
    /// Whether the move's card has every sentence, and the definitions of their terms.
    bool showsMore = false;
    /// Whether the board still jumps to the key move as the review finds it. It stops when the player moves
    /// on.
    bool follows = true;
};

} // namespace connectx
