// A table whose referee is in this program, with the computer and bots in its seats.
#pragma once

#include "match/referee.hpp"
#include "players/bot_player.hpp"
#include "players/questions.hpp"
#include "players/table.hpp"
#include "records/recorder.hpp"

#include <random>

namespace connectx {

class LocalTable final : public Table {
public:
    /// Nothing is stored until keep(). `seed` decides the computer's choices. The adaptive level's strength
    /// comes from the games in `storage`.
    LocalTable(Match start, Records& storage, Worker& engine, std::uint64_t seed);

    /// Goes on with a stored game.
    LocalTable(const SavedMatch& stored, Records& storage, Worker& engine, std::uint64_t seed);

    /// Stores the match, and from now on every change to it.
    void keep();

    [[nodiscard]] const Match& match() const override { return referee.match(); }
    std::optional<Refusal> ask(const Request& request) override;
    [[nodiscard]] std::optional<Refusal> checkAids() const override { return std::nullopt; }
    [[nodiscard]] const SavedMatch* saved() const override { return recorder ? &recorder->saved() : nullptr; }
    void annotate(const Study& study) override { recorder.value().annotate(study); }

    /// The computer thinks by itself whenever it is its turn. Undo and redo pause two computers.
    [[nodiscard]] bool isPaused() const { return paused; }
    void setPaused(bool pause);

    /// The computer's answer for the position on the board. Any change to the game discards it.
    [[nodiscard]] const Task<Request>& computerMove() const { return move; }

    /// When that answer should be played, if the board last changed at `changedAt` seconds. Nothing until
    /// there is an answer.
    [[nodiscard]] std::optional<double> moveDue(double changedAt,
                                                double replySeconds = SECONDS_BEFORE_REPLY) const;
    void playComputerMove();

    /// Starts the computer's thinking afresh, as after a failure.
    void think();

    /// What went wrong, while the game on the board is one that a bot has forfeited at this table.
    [[nodiscard]] std::optional<Forfeit> forfeit() const;

private:
    std::optional<Refusal> submit(Seat seat, const Request& request);

    Referee referee;
    Records& records;
    Worker& worker;
    std::mt19937_64 seeds;
    std::optional<Recorder> recorder;
    /// The adaptive level's strength, which is read once in each game.
    PerSeat<std::optional<Skill>> skill;
    PerSeat<std::optional<BotPlayer>> bots;
    std::optional<Forfeit> lastForfeit;
    bool paused = false;
    Task<Request> move;
};

} // namespace connectx
