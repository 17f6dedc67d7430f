// A game, with the question of what to do next once it is over.
#pragma once

#include "presenters/board_presenter.hpp"

namespace connectx {

class PlayPresenter : public BoardPresenter {
public:
    /// A new match, which is stored at once.
    PlayPresenter(Session& owner, const Match& match);
    PlayPresenter(Session& owner, const SavedMatch& saved);
    using BoardPresenter::BoardPresenter;

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override { return playView(); }
    void advance() override;
    [[nodiscard]] bool canLeave() const override { return false; }

protected:
    [[nodiscard]] BoardView playView() const;

private:
    void playAgain(std::optional<Seat> starter);
    /// Marks the game as analysed, or says why it may not be.
    [[nodiscard]] bool mayAnalyse();
    [[nodiscard]] ResultCard resultCard() const;
};

/// Whether the next game would be started by master against a person, who then may have no way to win.
[[nodiscard]] bool wouldMasterStart(const Match& match);

} // namespace connectx
