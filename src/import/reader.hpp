// Reads a game from text, however it was written. docs/records.md lists the forms.
#pragma once

#include "base/input_error.hpp"
#include "import/symbols.hpp"
#include "notation/game_file.hpp"

#include <connectx/game.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace connectx {

/// What the command line says about the text. Text that says otherwise is refused.
struct ReadOptions {
    std::optional<int> rows;
    std::optional<int> columns;
    std::optional<int> winLength;
    bool zeroBased = false;
    /// Who started a board with even counts, whatever its text says: a symbol, or a colour's English name.
    std::optional<std::string> first = {};
};

struct Reading {
    Game game;
    /// Whether the text was a board with discs, so that nobody played the moves in this order.
    bool invented = false;
    /// Whether a drawn board shows that Player 1's discs were the yellow, O or 2 ones.
    bool yellowStarted = false;
    /// What a game file says besides its record.
    std::optional<GameHeader> header = {};

    /// How many of the leading moves only set up a position.
    [[nodiscard]] int startingDiscs() const {
        return invented ? game.moveCount() : header.value_or(GameHeader()).startingDiscs;
    }
};

/// One side of a drawn board.
struct Side {
    /// As drawn, and safe to print. It may be an emoji.
    std::string symbol;
    /// What ReadOptions::first takes for it.
    std::string name;
    std::optional<DiscColour> colour;
};

/// Either side of a board could have started. Read the text again with the name of one as `first`.
struct StarterOpen : InputError {
    explicit StarterOpen(std::array<Side, 2> both);

    std::array<Side, 2> sides;
};

/// Never guesses: throws InputError, with the cause, for text that is not exactly one legal game or board.
[[nodiscard]] Reading readText(std::string_view bytes, const ReadOptions& options = {});

/// readText() for those who do not mind an invented order.
[[nodiscard]] Game readGame(std::string_view bytes, const ReadOptions& options = {});

} // namespace connectx
