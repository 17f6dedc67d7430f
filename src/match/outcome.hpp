// How a game ended.
#pragma once

#include "match/seat.hpp"

#include <optional>
#include <string>

namespace connectx {

struct Outcome {
    /// The board shows the first two. FORFEIT is a bot's failure, and OTHER a later version's ending.
    enum class Reason { LINE, FULL_BOARD, RESIGNATION, TIMEOUT, FORFEIT, CALLED_OFF, OTHER };

    Reason reason = Reason::FULL_BOARD;
    /// Nothing for a tie, and for a game that was called off.
    std::optional<Seat> winner = {};

    /// Whether it counts in a score.
    [[nodiscard]] bool hasResult() const { return reason != Reason::CALLED_OFF; }

    [[nodiscard]] std::optional<Seat> loser() const {
        return winner ? std::optional(other(*winner)) : std::nullopt;
    }

    /// The word under which it is stored. Never translated.
    [[nodiscard]] std::string word() const { return WORDS.at(static_cast<std::size_t>(reason)); }

    /// An ending that the board does not show, as it was stored. A loser without a word resigned.
    [[nodiscard]] static std::optional<Outcome> stored(const std::string& word, std::optional<Seat> loser) {
        if (!loser) {
            const Reason found =
                word == Outcome{Reason::CALLED_OFF}.word() ? Reason::CALLED_OFF : Reason::OTHER;
            return word.empty() ? std::nullopt : std::optional(Outcome{found});
        }
        for (const Reason known : {Reason::RESIGNATION, Reason::TIMEOUT, Reason::FORFEIT}) {
            if (word.empty() || word == Outcome{known}.word()) {
                return Outcome{known, other(*loser)};
            }
        }
        return Outcome{Reason::OTHER, other(*loser)};
    }

    friend bool operator==(const Outcome&, const Outcome&) = default;

private:
    static constexpr std::array WORDS{"line",    "full-board", "resignation", "timeout",
                                      "forfeit", "called-off", "other"};
};

} // namespace connectx
