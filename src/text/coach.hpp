// Hints and analysis in plain words. The review's are in review.hpp.
#pragma once

#include "coach/analysis.hpp"
#include "coach/hint.hpp"
#include "match/lineup.hpp"
#include "text/commentary.hpp"

namespace connectx::text {

/// "Column 4 wins in 9 moves".
[[nodiscard]] std::string describe(const Hint& hint);

/// The first step of a hint. It names no column.
[[nodiscard]] Commentary whatToLookFor(const Hint& hint);

/// The column, and why it is the one.
[[nodiscard]] Commentary explain(const Hint& hint, const Lineup& lineup);

/// A column's value in three lengths, for columns of any width: "Win 13", "Win" and "W". An estimate always
/// ends in a question mark, and never uses a proof's word.
struct ColumnLabel {
    std::string whole;
    std::string word;
    std::string initial;
};

[[nodiscard]] ColumnLabel labelFor(const ColumnValue& value);

inline constexpr Phrase<int> RANK = phrase("#{rank}");
inline constexpr Phrase<std::string> SCORES_ARE_FOR = phrase("The scores are for {name}.");
inline constexpr Phrase<std::string> GUESSES_ARE_FOR =
    phrase("The scores are for {name}. Those with “?” are guesses.");
inline constexpr Phrase<> THINK_LONGER = phrase("Think longer");
inline constexpr Phrase<> LOOKING_FOR_HINT = phrase("Looking for a hint…");
inline constexpr Phrase<> HINT_WHERE = phrase("Where?");
inline constexpr Phrase<> HINT_WHY = phrase("Why?");
inline constexpr Phrase<> THREATS_ON = phrase("Threats: on");
inline constexpr Phrase<> THREATS_OFF = phrase("Threats: off");
inline constexpr Phrase<std::string> WOULD_WIN_THERE = phrase("{name} would win there");

} // namespace connectx::text
