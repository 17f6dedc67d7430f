// Runs a bot's thinking as a job of the worker, which cancels it like any other.
#include "players/bot_player.hpp"

namespace connectx {

BotPlayer::BotPlayer(const SeatedBot& seated, std::uint64_t seed) : bot(seated.make()) {
    bot->beginGame(seed);
}

Task<Request> BotPlayer::askForMove(Worker& worker, const Game& game) {
    failure = std::make_shared<std::optional<Forfeit>>();
    return {worker, Priority::OPPONENT,
            [game, asked = bot, cause = failure](const Worker::Engine& engine, const auto& publish) {
                const BotReply reply = asked->move(game, engine.budget);
                if (const int* column = std::get_if<int>(&reply)) {
                    publish(request::Drop{*column});
                } else {
                    *cause = std::get<Forfeit>(reply);
                    publish(request::Resign{Outcome::Reason::FORFEIT});
                }
            }};
}

} // namespace connectx
