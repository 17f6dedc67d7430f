// Solving on the board: what puzzles, lessons and drills share. Nothing here is stored as a game.
#pragma once

#include "players/practice_questions.hpp"
#include "presenters/board_presenter.hpp"
#include "records/pupil.hpp"

namespace connectx {

/// A drop on the board always leads on: to another try after a miss, and to the next puzzle after a
/// solution. So a child needs no button.
class ExercisePresenter : public BoardPresenter {
public:
    enum class Phase { NO_PUZZLE, ASKING, JUDGING, REPLYING, MISSED, SOLVED };

    ExercisePresenter(Session& owner, std::shared_ptr<Pupil> learner);

    [[nodiscard]] Phase phase() const { return state; }
    /// What is left to find. There must be a puzzle, and it must not be solved.
    [[nodiscard]] Puzzle remaining() const { return puzzle.from(played); }

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;
    void advance() override;
    [[nodiscard]] std::optional<double> nextChange() const override;
    [[nodiscard]] bool showsBoard() const override { return state != Phase::NO_PUZZLE; }
    [[nodiscard]] const Match* titledMatch() const override { return nullptr; }

    [[nodiscard]] Lineup lineup() const override { return {{Person{pupil->name()}, Person{}}}; }

protected:
    /// Sets up a puzzle: the opponent's last disc falls, and then it is the player's turn. The player always
    /// has the first seat.
    void pose(const Puzzle& posed);
    void clear(const Rules& rules);

    /// The first try is over: it has solved the puzzle, or missed, or taken a hint.
    virtual void onFirstTry(bool /*solved*/) {}
    /// The same for each position in which a move is asked for.
    virtual void onFirstMove(const Game& /*position*/, bool /*isRight*/) {}
    virtual void onSolved() {}
    [[nodiscard]] virtual Task<Answer> judge(int column);
    /// Whether it counts as solved after this right move, though the line goes on. PlayOn takes it further.
    [[nodiscard]] virtual bool isFarEnough() const { return false; }
    virtual void onPlayOn() {}
    virtual void next() = 0;
    [[nodiscard]] virtual std::string nextLabel() const = 0;
    /// Whether the board shows the solution unasked.
    [[nodiscard]] virtual bool isGuiding() const { return false; }
    [[nodiscard]] virtual text::Commentary conclusion() const;
    /// It must be solved.
    [[nodiscard]] text::Commentary whyItWorked() const;
    /// Says what is being practised.
    virtual void introduce(BoardView& view, ExercisePanel& panel) const = 0;

    std::shared_ptr<Pupil> pupil;
    /// If the player finds another right move, the puzzle's line is changed to follow it.
    Puzzle puzzle;
    int misses = 0;

private:
    void setBoard(const Game& position, int startingDiscs);
    void drop(int column);
    void tryAgain();
    void heed(const Answer& answer);
    void enter(Phase entered);
    void endFirstTry(bool solved);
    void endFirstMove(bool isRight);
    void endSolved();
    [[nodiscard]] bool canPlayOn() const {
        return state == Phase::SOLVED && played < std::ssize(puzzle.line);
    }
    /// What was left to find before the player's last right move. It must be solved.
    [[nodiscard]] Puzzle lastStep() const { return puzzle.from((played - 1) / 2 * 2); }
    [[nodiscard]] const Plan* punishment() const;

    // These are in exercise_view.cpp.
    void addHint(BoardView& view, ExercisePanel& panel) const;
    void addMiss(BoardView& view, ExercisePanel& panel) const;
    [[nodiscard]] std::vector<Actions> exerciseActions() const;

    Phase state = Phase::NO_PUZZLE;
    double enteredAt = 0;
    /// How many moves of the line are on the board, not counting one that is being judged or has missed.
    int played = 0;
    int triedColumn = 0;
    Task<Answer> judgement;
    std::optional<HintStep> hint;
    std::optional<int> ghosts;
    bool isFirstTry = true;
    bool isFirstMove = true;
    /// The right columns, once a drill has given them away.
    std::vector<int> revealed;
};

} // namespace connectx
