// Asks the bot in a seat for its moves.
#pragma once

#include "match/match.hpp"
#include "match/requests.hpp"
#include "players/bot.hpp"
#include "players/task.hpp"

namespace connectx {

/// For one game. The next gets a new one, and so a bot's file as it is by then.
class BotPlayer {
public:
    BotPlayer(const SeatedBot& seated, std::uint64_t seed);

    /// A Drop, or for a forfeit a Resign. A bot never swaps.
    [[nodiscard]] Task<Request> askForMove(Worker& worker, const Game& game);

    /// Why the last task's answer is a Resign, if it is. Only once that answer has come.
    [[nodiscard]] const std::optional<Forfeit>& forfeit() const { return *failure; }

private:
    std::shared_ptr<Bot> bot;
    /// Each task has its own, since a cancelled one may still be running.
    std::shared_ptr<std::optional<Forfeit>> failure;
};

} // namespace connectx
