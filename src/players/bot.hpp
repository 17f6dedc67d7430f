// A player that may fail: somebody's program, or something that stands in for one. See bots/.
#pragma once

#include "engine/budget.hpp"

#include <connectx/game.hpp>

#include <string>
#include <variant>

namespace connectx {

/// How a bot lost its game without playing it out. Its texts are as the bot wrote them, so unsafe to show.
struct Forfeit {
    enum class Cause { NOT_A_COLUMN, COLUMN_FULL, TOO_MUCH_OUTPUT, ENDED, CLOSED, TIMEOUT };

    Cause cause = Cause::ENDED;
    /// What it was asked about.
    Game position;
    std::string answer = {};
    /// For ENDED: its exit status, or 128 plus the signal that ended it.
    int status = 0;
    /// The number that it should give the leftmost column.
    int firstColumn = 1;
    /// The end of its standard error, where that was kept.
    std::string errors = {};
};

/// A legal column, or why there is none.
using BotReply = std::variant<int, Forfeit>;

/// For one thread at a time.
class Bot {
public:
    virtual ~Bot() = default;

    /// Comes before the first move of each game, and after a forfeit.
    virtual void beginGame(std::uint64_t seed) = 0;

    /// The game must not be over. Throws OutOfBudget soon after `stop` is interrupted.
    [[nodiscard]] virtual BotReply move(const Game& game, const Budget& stop) = 0;
};

} // namespace connectx
