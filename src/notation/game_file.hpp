// A game as a file: its record, under lines that say who played it and when, and that hold its study. To a
// reader that knows only records, those lines are comments. docs/records.md describes them.
#pragma once

#include "notation/study.hpp"

#include <cstdint>
#include <optional>

namespace connectx {

struct GameHeader {
    /// Seats are 0 for the red discs and 1 for the yellow ones.
    std::array<std::string, 2> names;
    /// The level's word, for a seat that the computer had.
    std::array<std::string, 2> levels;
    int starter = 0;
    /// An ending that the board does not show: its word, which a resignation does without, and who lost by
    /// it.
    std::string ending;
    std::optional<int> loser;
    /// Nothing without the swap rule, and otherwise whether the first disc was taken.
    std::optional<bool> swapped;
    /// In seconds since 1970.
    std::optional<std::int64_t> date;
    /// How many of the leading moves only set up a position.
    int startingDiscs = 0;
    Study study;

    friend bool operator==(const GameHeader&, const GameHeader&) = default;
};

[[nodiscard]] std::string writeGameFile(const Game& game, const GameHeader& header);

/// The parts of a text that begins as a game file does.
struct GameFileParts {
    /// Throws InputError for a line that it knows and cannot read, or that does not fit `game`.
    [[nodiscard]] GameHeader headerFor(const Game& game) const;

    /// The lines that start with '#', by their numbers from 1; and the others.
    std::map<int, std::string> headerLines;
    std::string record;
};

/// Nothing for any other text.
[[nodiscard]] std::optional<GameFileParts> splitGameFile(std::string_view text);

/// A study alone, as the lines that a game file has for it. Reading throws InputError.
[[nodiscard]] std::string writeStudy(const Study& study);
[[nodiscard]] Study readStudy(std::string_view lines, const Rules& rules);

} // namespace connectx
