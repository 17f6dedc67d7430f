// The opening positions that one player has met on one board. Transpositions and mirror images are one.
#pragma once

#include "practice/puzzle.hpp"
#include "practice/repetition.hpp"

#include <map>
#include <set>

namespace connectx {

class Repertoire {
public:
    /// A first try in that position, which was move number `run` of a line without a slip, or else 0.
    void add(const Game& position, bool solved, int run, std::int64_t time);

    /// Never missed, or solved when it came back.
    [[nodiscard]] bool hasMastered(const Game& position) const;
    [[nodiscard]] bool hasMet(const Game& position) const { return cards.contains(keyOf(position.board())); }
    [[nodiscard]] int masteredCount() const;

    /// Those whose latest first try was right, by keyOf(). That comes before a missed one is mastered, so
    /// training moves on while it waits to come back.
    [[nodiscard]] std::set<std::string> known() const;

    /// How many are mastered of that position and those that have followed it.
    [[nodiscard]] int masteredFrom(const Game& position) const;

    /// The positions that were met at the player's next turn, as moves played on from this one.
    [[nodiscard]] std::vector<Game> branchesOf(const Game& position) const;

    /// The missed positions that have come back, the one that has waited longest first.
    [[nodiscard]] std::vector<Game> due(std::int64_t time) const;

    /// The most moves that the player has made from the start without a slip.
    [[nodiscard]] int longestRun() const { return longest; }

private:
    struct Card {
        Game position;
        /// Only once it has been missed.
        std::optional<Repetition> repetition = {};
        bool isKnown = false;

        [[nodiscard]] bool isMastered() const { return !repetition || repetition->rightInARow > 0; }
    };

    std::map<std::string, Card> cards;
    /// For each position, those that have followed it.
    std::map<std::string, std::set<std::string>> followers;
    int longest = 0;
};

} // namespace connectx
