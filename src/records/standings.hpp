// Who is in the history, which of their games to list, and how they have fared against each other.
#pragma once

#include "match/match.hpp"

#include <map>
#include <vector>

namespace connectx {

/// Whose results they are: a person by name, an unnamed person by seat, or the computer by level.
using Contestant = std::variant<std::string, Seat, Level>;

/// A name is trimmed, and safe to show.
[[nodiscard]] Contestant contestantIn(const Lineup& lineup, Seat seat);

/// A game's lineup after Records::reassign(). Nothing if the game is deleted.
[[nodiscard]] std::optional<Lineup> reassigned(Lineup lineup, const std::string& from,
                                               const std::optional<std::string>& to);

/// What is not set matches every game.
struct GameFilter {
    /// From the player's side. Without a player, a win or a loss is that of any person.
    enum class Result { WON, LOST, TIED, UNFINISHED };

    std::optional<Contestant> player = {};
    std::optional<Contestant> opponent = {};
    std::optional<Result> result = {};

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

struct Results {
    int wins = 0;
    int losses = 0;
    int ties = 0;

    [[nodiscard]] int games() const { return wins + losses + ties; }

    friend bool operator==(const Results&, const Results&) = default;
};

struct Standing {
    Contestant player;
    Contestant opponent;
    Results unaided = {};
    /// The games with hints, analysis, undo or extra help.
    Results aided = {};
};

/// Adds games up. Both lists start with those who have the most games.
class Tally {
public:
    /// Counts games towards contestants(), whether or not they are finished.
    void addGames(const Lineup& lineup, int count);
    /// Counts finished games towards standings(), unless they were opened already finished.
    void addResults(const Lineup& lineup, const Marks& marks, std::optional<Seat> winner, int count);

    [[nodiscard]] std::vector<Contestant> contestants() const;
    [[nodiscard]] std::vector<Standing> standings() const;

private:
    std::map<Contestant, int> games;
    std::map<std::pair<Contestant, Contestant>, Standing> pairings;
};

} // namespace connectx
