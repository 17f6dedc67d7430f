// What the symbols in a drawn board usually mean.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connectx {

/// What a cell shows: a character, an emoji, a number, or a word such as "None" or ":red_circle:".
using Symbol = std::u32string;
using Symbols = std::vector<Symbol>;

/// One for each side, and one for an empty cell.
inline constexpr std::size_t MAX_SYMBOLS = 3;

/// The symbol of a cell that shows nothing.
inline constexpr std::u32string_view BLANK = U"␣";

enum class DiscColour { RED, YELLOW, BLUE, GREEN, ORANGE, PURPLE, BROWN, BLACK, WHITE };

/// How likely a symbol is to stand for an empty cell.
enum class Emptiness { NEVER, UNKNOWN, OFTEN, MOSTLY, ALWAYS };

[[nodiscard]] Emptiness emptinessOf(const Symbol& symbol);
[[nodiscard]] std::optional<DiscColour> colourOf(const Symbol& symbol);

/// X, in any of its shapes.
[[nodiscard]] bool isCross(const Symbol& symbol);

/// X or 1, in any of their shapes.
[[nodiscard]] bool usuallyStarts(const Symbol& symbol);

/// The index of the side that starts by custom: X, or 1 if the other side is 2.
[[nodiscard]] std::optional<int> usualStarter(const std::array<Symbol, 2>& sides);

/// O or 2, in any of their shapes.
[[nodiscard]] bool usuallyFollows(const Symbol& symbol);

/// Whether `name` is the symbol in either letter case, or the English name of its colour.
[[nodiscard]] bool answersTo(const Symbol& symbol, const Symbol& name);

/// The English name of its colour if that is known, since an emoji is hard to type; else the symbol.
[[nodiscard]] std::string nameToType(const Symbol& symbol);

/// What a user's name for a symbol stands for: it may be quoted, or carry a variation selector.
[[nodiscard]] Symbol symbolTyped(std::string_view name);

/// Variation selectors, keycaps, joiners and skin tones change how a symbol looks, not which it is.
[[nodiscard]] bool isOrnament(char32_t letter);

[[nodiscard]] Symbol lowered(Symbol symbol);

/// Whether it is one character, and one of `letters`.
[[nodiscard]] bool isAmong(const Symbol& symbol, std::u32string_view letters);

/// Each symbol once, in order of appearance.
[[nodiscard]] Symbols distinctIn(const std::vector<Symbols>& rows);

} // namespace connectx
