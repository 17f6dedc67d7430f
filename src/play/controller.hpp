// The one way to change a match, shared by the window and the terminal. Every change is saved
// before the call returns, and so before it is shown.
#pragma once

#include "play/archive.hpp"
#include "play/match.hpp"
#include "play/worker.hpp"

#include <optional>
#include <random>
#include <string>

namespace connectx {

/// Why a request was turned down, in words for the player. Nothing if it was carried out.
using Refusal = std::optional<std::string>;

class Controller {
public:
    /// `seed` decides the computer's choices.
    Controller(Archive& destination, Worker& engine, std::uint64_t seed)
        : archive(destination), worker(engine), seeds(seed) {}
    ~Controller() { worker.cancel(Worker::OPPONENT); }
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    [[nodiscard]] const Match& match() const { return current; }
    [[nodiscard]] const Game& game() const { return current.game; }

    /// The match as it stands, to resume() later.
    [[nodiscard]] SavedMatch snapshot() const { return {key, 0, current}; }

    /// Begins a match at 0 to 0 on an empty board.
    void start(const Setup& setup);

    /// Begins a match from a position, under the position's rules.
    void open(Setup setup, const Game& position);

    /// Goes on with a match exactly where it was left, and makes it the newest.
    void resume(const SavedMatch& saved);

    /// Shows a game from the history. Nothing is stored until it is changed.
    void reopen(const SavedMatch& saved);

    /// Begins a new match from the position after `moveCount` moves, with a person to move against the
    /// computer. It is stored with its first move.
    void practise(int moveCount);

    /// Marks the game as played with that aid, unless it has already been played to its end.
    void noteAid(int aid);

    /// Drops a disc for the person whose turn it is.
    Refusal drop(int column) { return dropAfter(game().moveCount(), column); }

    /// Drops a disc in the position after `moveCount` moves. If that departs from a finished or opened
    /// game, or from moves still on the board, play goes on in a copy and the original is kept.
    Refusal dropAfter(int moveCount, int column);

    /// Both go to the nearest turn of a person. Between two computers they go one move, and pause.
    Refusal undo();
    Refusal redo();

    /// The computer thinks by itself whenever it is its turn. Once the worker has delivered its answer,
    /// the front end plays it when it sees fit; any change to the game before that discards it.
    [[nodiscard]] bool isThinking() const { return current.isComputersTurn() && !paused && !computerMove; }
    [[nodiscard]] bool hasComputerMove() const { return computerMove.has_value(); }
    void playComputerMove();

    [[nodiscard]] bool isPaused() const { return paused; }
    void setPaused(bool pause);

    /// Begins the next game of the match: the score is kept and the other seat starts.
    void playAgain();

    /// Clears the board, keeping the score and the starter.
    void restart();

private:
    void begin(const Match& match);
    Refusal play(int moveCount, int column);
    void commit();
    void think();

    Archive& archive;
    Worker& worker;
    std::mt19937_64 seeds;
    Match current;
    GameKey key;

    bool paused = false;
    std::optional<int> computerMove;
};

} // namespace connectx
