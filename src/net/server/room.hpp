// One game on the server while someone is connected to it: each change is checked, stored, then sent.
#pragma once

#include "net/server/game_file.hpp"
#include "net/server/participant.hpp"
#include "players/task.hpp"

namespace connectx::net {

class Room {
public:
    Room(std::string gameCode, StoredGame stored, GameFile& store);

    /// The seats that the secret with this hash holds.
    [[nodiscard]] PerSeat<bool> seatsOf(const std::string& hash) const;
    [[nodiscard]] bool hasFreeSeat() const { return game.holders.one.empty() || game.state.awaitsGuest; }
    [[nodiscard]] int watchers() const { return game.state.watchers; }
    [[nodiscard]] bool isEmpty() const { return participants.empty(); }

    /// The connections to a seat, oldest first.
    [[nodiscard]] std::vector<Participant*> participantsIn(Seat seat) const;

    /// Seats the participant if a seat is theirs or free, and welcomes them. Throws DatabaseError, and has
    /// then changed nothing.
    void enter(Participant& participant, const std::string& hash, const std::string& name, Timestamp now);
    void leave(Participant& participant);

    /// The caller has checked that the sender holds the seat.
    std::optional<Refusal> play(const message::Play& play, Timestamp now);
    std::optional<Refusal> rename(const message::Name& name, Timestamp now);
    std::optional<Refusal> say(const message::Say& say, const Rate& rate, Timestamp now);

    /// While this holds, call playComputerMove() repeatedly, after
    /// Worker::deliver(): it asks for the move, and plays it once it is found and due.
    [[nodiscard]] bool waitsForComputer() const;
    void playComputerMove(Worker& worker, std::uint64_t seed, Timestamp now);

private:
    /// Stores the state, and only then adopts and broadcasts it.
    std::optional<Refusal> commit(GameState next, Timestamp now);
    void countParticipants();
    void broadcast(const SharedText& text) const;

    std::string code;
    StoredGame game;
    GameFile& file;
    std::vector<Participant*> participants;
    PerSeat<RateLimiter> phrases;
    Task<int> computerMove;
    double movedAt = 0;
};

} // namespace connectx::net
