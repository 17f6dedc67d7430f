// The marks that stand between and beside moves. All take plain text in lower case.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connectx {

inline constexpr std::string_view DIGITS = "0123456789";
inline constexpr std::string_view MOVE_LETTERS = "0123456789abcdefghijt";
inline constexpr std::string_view SEPARATORS = " ,;-|/>\"[](){}";

/// The length of a leading "12." or "12)", or 0.
[[nodiscard]] std::size_t markerLength(std::string_view text);

/// Refuses "4453 (3 3) 2", where the brackets may hold moves that were only thought of.
void checkVariations(const std::vector<std::string>& lines);

/// Refuses several lists, as in "[[1], [2, 2]]" or "(1, 3), (2, 5)": they may be cells or columns. Brackets
/// that only group moves, as in "(4 4) (5 3)", are no lists.
void checkNesting(std::string_view moves);

/// Refuses "4.0", as spreadsheets write column 4. Only in a numbered list that counts from 0 is "1.0" a move.
void checkDecimals(const std::vector<std::string>& lines, bool zeroBased);

/// Removes the "!" and "?" with which books praise or doubt the move before them.
void dropJudgements(std::string& line);

} // namespace connectx
