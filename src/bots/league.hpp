// Every pair of bots plays the same openings from both sides, several games at once.
#pragma once

#include "bots/entrant.hpp"

namespace connectx {

struct League {
    std::vector<Entrant> entrants;
    Rules rules;
    TimeLimits limits;
    int gamesPerPair = 0;
    int jobs = 1;
    std::uint64_t seed = 0;

    [[nodiscard]] std::size_t gameCount() const {
        return entrants.size() * (entrants.size() - 1) / 2 * gamesPerPair;
    }
};

struct LeagueGame {
    /// Indices of entrants.
    std::size_t first = 0;
    std::size_t second = 0;
    Game game;
    /// By the player to move.
    std::optional<Forfeit> forfeit = {};

    /// As Game::winner(), with a forfeit as a loss.
    [[nodiscard]] int winner() const { return forfeit ? opponentOf(game.playerToMove()) : game.winner(); }
};

/// Both are called on this thread: `onGame` in an order that does not depend on the jobs, and `goesOn`, with
/// the number of finished games, several times a second. When this returns or throws, no bot is running.
void playLeague(const League& league, const std::function<void(const LeagueGame&)>& onGame,
                const std::function<bool(std::size_t)>& goesOn);

} // namespace connectx
