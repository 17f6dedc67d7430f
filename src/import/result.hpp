// What a text says of how its game ended: "1-0", "White wins", "a draw". All take plain lower-case text.
#pragma once

#include <connectx/game.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace connectx {

struct Claim {
    std::string text;
    /// A player, or EMPTY for a tie, if the text tells which.
    std::optional<int> winner = {};
    /// Whether it says that somebody won, though perhaps not who moved first.
    bool decisive = false;

    /// Throws InputError if the game ended otherwise. An unfinished game may have any result: someone
    /// resigned.
    void check(const Game& game) const;
};

/// Understands a score such as "1-0", and "draw".
[[nodiscard]] Claim claimOf(std::string_view score);

/// Cuts a closing "1-0" or "*" off the last line. Throws InputError if it could also be two moves.
Claim cutScore(std::vector<std::string>& lines, bool zeroBased);

/// Cuts a closing "Red wins" or "game drawn" off the last line, and the line with it if that is all it has.
Claim cutResultInWords(std::vector<std::string>& lines);

} // namespace connectx
