// One game on the server while someone is connected to it: each change is checked, stored, then sent.
#pragma once

#include "net/server/game_file.hpp"
#include "net/server/participant.hpp"
#include "net/server/uptime.hpp"
#include "players/task.hpp"

namespace connectx::net {

class Room {
public:
    /// What all of a server's rooms use.
    struct Services {
        GameFile& file;
        Uptime& uptime;
        const Limits& limits;
    };

    /// A clock that an earlier run of the server left running goes on from where that run ended.
    Room(std::string gameCode, StoredGame stored, const Services& shared, Timestamp now);

    /// The seats that the secret with this hash holds.
    [[nodiscard]] PerSeat<bool> seatsOf(const std::string& hash) const;
    [[nodiscard]] bool hasFreeSeat() const { return game.holders.one.empty() || game.state.awaitsGuest; }
    [[nodiscard]] int watchers() const { return game.state.watchers; }
    [[nodiscard]] bool isEmpty() const { return participants.empty(); }

    /// The connections to a seat, oldest first.
    [[nodiscard]] std::vector<Participant*> participantsIn(Seat seat) const;

    /// Those who are told no more, and are to be dismissed: the holders of a seat that has been freed, and
    /// the first version's clients once the game is called off.
    [[nodiscard]] std::vector<Participant*> outcasts() const;

    /// Seats the participant if a seat is theirs, or is free and wished for, and welcomes them. Throws
    /// DatabaseError or NetError, and has then seated nobody.
    void enter(Participant& participant, const std::string& hash, const message::Hello& hello, Timestamp now);
    void leave(Participant& participant);

    /// The caller has checked that the sender holds the seat.
    std::optional<Refusal> play(const message::Play& play, Timestamp now);
    std::optional<Refusal> rename(const message::Name& name, Timestamp now);
    std::optional<Refusal> say(const message::Say& say, Timestamp now);

    /// Ends the game if a clock has run out, and tells of a player who is gone.
    void keepTime(Timestamp now);
    /// The Uptime at which keepTime() next has something to do.
    [[nodiscard]] std::optional<std::int64_t> nextDeadline() const;

    /// While this holds, call playComputerMove() repeatedly, after
    /// Worker::deliver(): it asks for the move, and plays it once it is found and due.
    [[nodiscard]] bool waitsForComputer() const;
    void playComputerMove(Worker& worker, std::uint64_t seed, Timestamp now);

    /// The Uptime at which each seat was last left. The lobby keeps it while the room is closed.
    PerSeat<std::int64_t> leftAt;
    /// The deadline under which the lobby has filed the room.
    std::int64_t filedAt = 0;

private:
    /// The state, with the clocks as they stand now.
    [[nodiscard]] GameState current() const;
    [[nodiscard]] bool isOutcast(const Participant& participant) const;
    [[nodiscard]] std::optional<std::int64_t> clockRunsOut() const;
    [[nodiscard]] std::optional<std::int64_t> countsAsGone(Seat seat) const;

    /// Stores the game, and only then adopts it. Throws DatabaseError.
    void store(StoredGame next, Timestamp now);
    /// The same for a state, which is then broadcast.
    std::optional<Refusal> commit(GameState next, Timestamp now);
    void countParticipants();
    void broadcast(std::optional<Cause> cause, const Participant* except = nullptr);

    std::string code;
    StoredGame game;
    Services services;
    std::vector<Participant*> participants;
    PerSeat<RateLimiter> phrases;
    Task<Request> computerMove;
    double movedAt = 0;
    /// When a timeout that could not be stored is tried again.
    std::int64_t retryAt = 0;
};

} // namespace connectx::net
