// Small tools for text that people typed: it may be long, malformed or hold control characters.
#pragma once

#include "base/input_error.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connectx {

/// What a search in any kind of string returns when it finds nothing.
inline constexpr std::size_t NOWHERE = std::string_view::npos;

/// The most that a game's text may hold. A Kaggle replay, which repeats the board at each move, needs the
/// room.
inline constexpr std::size_t MAX_TEXT_BYTES = std::size_t{1024} * 1024;
/// The most that one line of typed or piped input may hold.
inline constexpr std::size_t MAX_LINE_BYTES = std::size_t{64} * 1024;
inline constexpr std::string_view BYTE_ORDER_MARK = "\xEF\xBB\xBF";

[[nodiscard]] std::string_view trim(std::string_view text, std::string_view unwanted = " \t\r\n\v\f");

/// The parts between any of `separators`, without the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Lowers ASCII letters and leaves the rest.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// Malformed bytes become U+FFFD.
[[nodiscard]] std::u32string decodeUtf8(std::string_view text);
[[nodiscard]] std::string encodeUtf8(std::u32string_view text);

/// Valid UTF-8 with no control characters: safe for a terminal, a title or a label.
[[nodiscard]] std::string printable(std::string_view text);

/// printable(), shortened and in quotes, for naming bad input in a message.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// For naming a bad value: a number as it is, and anything else inQuotes().
[[nodiscard]] std::string asFound(std::string_view text);

/// The whole text as a decimal integer, or nothing.
[[nodiscard]] std::optional<int> parseInteger(std::string_view text);

/// The whole text as an integer from `low` to `high`. Throws InputError about `name` otherwise.
[[nodiscard]] int parseInRange(std::string_view name, std::string_view text, int low, int high);

} // namespace connectx
