// The study board: a drop starts a variation, both sides are the player's, and nothing replies.
#pragma once

#include "presenters/board_presenter.hpp"

namespace connectx {

/// It lies over the game that it is about, and closes if that game changes. The game's own positions are
/// shown on the game's board, and a variation on one that is never stored.
class StudyPresenter : public BoardPresenter {
public:
    StudyPresenter(Session& owner, const std::shared_ptr<BoardModel>& studied);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override { return studyView(); }
    [[nodiscard]] const BoardModel& subject() const override { return *game; }
    void advance() override;

protected:
    [[nodiscard]] bool isInVariation() const { return current != game; }
    [[nodiscard]] virtual int selectedMove() const { return current->shownMoves(); }
    [[nodiscard]] BoardView studyView() const;

    /// The player has picked the game's move with this number, in the list or with a key.
    virtual void select(int number) { showGameAt(number); }
    void showGameAt(int moveCount);
    /// Called whenever the board goes to a variation, or to another position of the game.
    virtual void onBoardMoved() {}

    std::shared_ptr<BoardModel> game;

private:
    void close();
    void drop(int column);
    void goTo(const Study::Path& path);
    void lookAt(int moveCount);
    void showVariation(const Study::Path& line);
    void askForComment(const Study::Path& path, const std::string& offered);
    void askWhoPlaysOn();
    /// Call after changing the notes: `fits` says whether the change was within the size limit. Stores them
    /// if so, and warns if not. Returns `fits`.
    bool save(bool fits);
    /// The moves that lead to the selected one, itself included.
    [[nodiscard]] Study::Path selectedPath() const;
    /// How many of the moves on the board's line are the game's.
    [[nodiscard]] int gameMoves() const;
    [[nodiscard]] std::vector<StudyPanel::Variation> variations() const;

    Game opened;
    Study notes;
};

} // namespace connectx
