// The one way to change a match, shared by the window and the terminal.
#pragma once

#include "play/match.hpp"

#include <optional>
#include <string>

namespace connectx {

/// Why a request was turned down, in words for the player. Nothing if it was carried out.
using Refusal = std::optional<std::string>;

class Controller {
public:
    [[nodiscard]] const Match& match() const { return current; }
    [[nodiscard]] const Game& game() const { return current.game; }

    /// Begins a match at 0 to 0 on an empty board.
    void start(const Setup& setup);

    /// Begins a match from a position, under the position's rules.
    void open(Setup setup, const Game& position);

    /// Drops a disc for the player to move.
    Refusal drop(int column);

    /// Begins the next game of the match: the score is kept and the other seat starts.
    void playAgain();

    /// Clears the board, keeping the score and the starter.
    void restart();

private:
    Match current;
};

} // namespace connectx
