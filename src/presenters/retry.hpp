// Trying a move again, on a board of its own. Nothing is stored unless the player plays on.
#pragma once

#include "presenters/board_presenter.hpp"

namespace connectx {

class RetryPresenter final : public BoardPresenter {
public:
    RetryPresenter(Session& owner, Match reviewed, int moveNumber);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;
    /// The way back is to the review, with ShowReview.
    [[nodiscard]] bool canLeave() const override { return false; }

private:
    void setBoard();
    void checkMove();
    void playOn();
    [[nodiscard]] bool hasTried() const { return current->match().game.moveCount() == number; }
    void addVerdict(const Trial& verdict, BoardView& view, RetryPanel& panel) const;

    Match original;
    int number;
    Task<Trial> trial;
};

} // namespace connectx
