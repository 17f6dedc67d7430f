// Turns a grid of symbols into a game: which symbol is empty, who started, and in what order they moved.
#pragma once

#include "import/reader.hpp"

namespace connectx {

/// A drawn board whose discs all rest on something.
class DrawnBoard {
public:
    /// `rows` has the size that `rules` give, top row first. Throws InputError if it has too many symbols
    /// or a floating disc.
    DrawnBoard(std::vector<Symbols> rows, const Rules& rules);

    /// The game through some legal order of moves. `first` is the user's name for the starter; without it,
    /// `caption` may state the turn. Throws StarterOpen, or InputError if the board cannot arise.
    [[nodiscard]] Reading asGame(const std::optional<std::string>& first, std::string_view caption) const;

    /// `game` as the reading of this board. Throws InputError if it ends on another.
    [[nodiscard]] Reading confirming(const Game& game) const;

private:
    /// An index into `sides`.
    using SideIndex = int;

    [[nodiscard]] Board boardWith(SideIndex starter) const;
    [[nodiscard]] SideIndex sideNamed(const std::string& typed) const;
    [[nodiscard]] Reading startedBy(SideIndex starter, bool stated) const;
    [[nodiscard]] Reading startedByEither(std::optional<SideIndex> usual) const;
    [[nodiscard]] bool isYellow(SideIndex side) const;
    [[nodiscard]] std::string shown(SideIndex side) const;

    std::vector<Symbols> grid;
    Rules boardRules;
    /// The side with more discs is first. One without discs has no symbol.
    std::array<Symbol, 2> sides;
    std::array<int, 2> discs{};
};

} // namespace connectx
