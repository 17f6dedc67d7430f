// Reads moves as people write them: digits, letters or cells, in groups, lists or numbered lines.
#pragma once

#include <connectx/game.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace connectx {

/// Whether a chunk of lower-case text is a word for people, which no way of writing moves could explain.
[[nodiscard]] bool isWord(std::string_view chunk);

/// Whether a line has nothing in it but moves, their punctuation and perhaps a result.
[[nodiscard]] bool looksLikeMoves(std::string_view line);

/// Plays the moves in lower-case `lines`. `result` is what the text says of the outcome elsewhere, if
/// anything. Throws InputError if they can be read in two ways, or are illegal, or contradict the result.
[[nodiscard]] Game readMoveList(const std::vector<std::string>& lines, const Rules& rules, bool zeroBased,
                                std::string_view result);

} // namespace connectx
