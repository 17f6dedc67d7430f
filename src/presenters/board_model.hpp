// The board that every activity uses: a table, the chosen column, the move on show, the falling discs, the
// hint and the analysis. Playing and reviewing share one; a variation, a move that is tried again and an
// exercise each have their own.
#pragma once

#include "players/local_table.hpp"
#include "presenters/helper.hpp"
#include "text/phrase.hpp"

namespace connectx {

/// How often "Think longer" can be pressed. Each time takes four times as long.
inline constexpr int MOST_EFFORT = 3;

class BoardModel {
public:
    /// Analysis and threats would give an exercise's answer away, whatever the preferences say.
    enum class Aids { ALLOWED, FORBIDDEN };

    /// A match that is not stored until localTable()->keep().
    BoardModel(Session& owner, const Match& match, Aids policy = Aids::ALLOWED);
    BoardModel(Session& owner, const SavedMatch& saved);
    BoardModel(Session& owner, std::shared_ptr<Table> anyTable);
    BoardModel(const BoardModel&) = delete;
    BoardModel& operator=(const BoardModel&) = delete;

    /// Takes the commands for any board. A refused one becomes a notice.
    bool apply(const Command& command);

    /// Shows a refusal, or without one clears the last. Returns whether there was none.
    bool report(const std::optional<Refusal>& refusal);

    /// The computer's disc drops only if `computerMayMove`, and while the last move is on show.
    void advance(bool computerMayMove);

    /// Ends all movement, for when the board has been out of sight.
    void rest();

    void dropHint();

    /// All of a view that does not depend on the activity. board_model_view.cpp makes it.
    [[nodiscard]] BoardView view() const;

    [[nodiscard]] Table& table() const { return *seats; }
    /// Null at a distance.
    [[nodiscard]] LocalTable* localTable() const { return local; }
    [[nodiscard]] const Match& match() const { return seats->match(); }
    /// The game as it is stored; or as it would be, if it is not.
    [[nodiscard]] SavedMatch saved() const;

    /// The position on show, which is an earlier one while isLookingBack().
    [[nodiscard]] Game shown() const { return lookingAt ? match().game.after(*lookingAt) : match().game; }
    [[nodiscard]] int shownMoves() const { return lookingAt.value_or(match().game.moveCount()); }
    [[nodiscard]] bool isLookingBack() const { return lookingAt.has_value(); }
    [[nodiscard]] bool hasLanded() const { return animation.hasLanded(); }

    /// The result is told once the last disc has landed. It ignores input at first, so that a key meant
    /// for the board cannot answer it.
    [[nodiscard]] bool showsResult() const { return resultSince.has_value(); }
    [[nodiscard]] bool resultListens() const { return resultSince && session.now() >= *resultSince + 0.4; }

    /// Whether the game has ended in a win for nobody at this screen, though somebody here played.
    [[nodiscard]] bool isLost() const;

    [[nodiscard]] std::optional<Refusal> checkAids() const;
    /// Whether that seat's person gets extra help. It is for stored games at this screen.
    [[nodiscard]] bool helps(Seat seat) const;

    [[nodiscard]] bool isMoving() const;
    [[nodiscard]] std::optional<double> nextChange() const;

    int chosenColumn = 0;

private:
    void follow(const Event& happened);
    void beginGame();
    void drop(int column);
    void markEnd(const Outcome& outcome);
    void lookAt(int moveCount);
    [[nodiscard]] std::optional<Refusal> askHint(HintStep least);
    void toggle(bool Preferences::*aid, const text::Phrase<>& on, const text::Phrase<>& off);
    void thinkAgain();
    void updateAids();
    void showResult(bool show);
    [[nodiscard]] bool isHelpedTurn() const;
    [[nodiscard]] bool showsThreats() const;
    [[nodiscard]] bool isThinking() const;
    [[nodiscard]] std::optional<double> computerMoveDue() const;
    [[nodiscard]] bool canAnalyseLonger() const { return !values.isPending() && effort < MOST_EFFORT; }
    [[nodiscard]] std::optional<JobFailure> failure() const;

    // These are in board_model_view.cpp, and each adds to a view.
    void addHeading(BoardView& view) const;
    void addAids(BoardView& view) const;

    Session& session;
    std::shared_ptr<Table> seats;
    LocalTable* local;
    Aids aids = Aids::ALLOWED;

    /// The number of moves in the earlier position that is being looked at.
    std::optional<int> lookingAt;
    Animation animation;
    std::optional<Shake> shake;
    Helper helper;
    /// When the position on show last changed, when its result was told, and when that was a win to
    /// celebrate.
    double changedAt = 0;
    std::optional<double> resultSince;
    std::optional<double> confettiSince;
    bool computerWaits = false;

    Task<Hint> hint;
    /// Takes the hint's place while the swap rule bears on the turn: what master would do.
    Task<Request> swapHint;
    std::optional<HintStep> hintStep;
    /// Whether the chosen column has been moved to the hint's.
    bool pointsAtHint = false;

    Task<Analysis> values;
    int effort = 0;
    /// The position that `values` is about.
    std::optional<Board> analysed;
};

} // namespace connectx
