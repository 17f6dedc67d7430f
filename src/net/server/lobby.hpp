// Admits participants within the limits, and passes their messages to their rooms. It knows no sockets, is
// given the time, and belongs to one thread.
#pragma once

#include "net/server/room.hpp"

#include <random>
#include <set>
#include <unordered_map>

namespace connectx::net {

class Lobby {
public:
    /// Throws DatabaseError.
    Lobby(const std::filesystem::path& path, const Limits& allowed, Timestamp now, FaultHandler onFault = {});

    /// Counts a connection against its caller until release(). Returns false, uncounted, past the limit.
    [[nodiscard]] bool admit(const Caller& caller);
    void release(const Caller& caller);

    /// Nothing if the game exists, and otherwise the reason to give. A miss counts as a wrong code.
    [[nodiscard]] std::optional<Fault::Cause> lookUp(const std::string& code, const Caller& caller,
                                                     Timestamp now);

    void receive(Participant& participant, std::string_view text, Timestamp now);

    /// Tells the participant why, and hangs up.
    void dismiss(Participant& participant, const Fault& fault, Timestamp now);

    /// Call it before a participant is destroyed. Calling it again does nothing.
    void leave(Participant& participant, Timestamp now);

    /// While this holds, call tick() many times a second. It keeps the clocks, and plays the computer's
    /// moves, whose search has its own thread.
    [[nodiscard]] bool needsTicks() const {
        return !computerTurns.empty() || !deadlines.empty() || uptime.isCounting();
    }
    void tick(Timestamp now);

    /// Deletes the games that are too old, and forgets the idle addresses. Call it now and then.
    void sweep(Timestamp now);

private:
    /// What one address has used of its limits.
    struct Usage {
        [[nodiscard]] bool isIdle(double now) const {
            return connections == 0 && wrongCodes.isFull(now) && newGames.isFull(now);
        }

        int connections = 0;
        RateLimiter wrongCodes;
        RateLimiter newGames;
    };

    /// These throw NetError with the reason to dismiss the participant for, or DatabaseError.
    void greet(Participant& participant, const message::Hello& hello, Timestamp now);
    void checkNewcomer(const Participant& participant, const message::Hello& hello, const Room* room,
                       Timestamp now);
    [[nodiscard]] std::optional<Refusal> serve(Participant& participant, const ClientMessage& message,
                                               Timestamp now);

    /// Null for an unknown game. Call updateRoom() afterwards.
    [[nodiscard]] Room* open(const std::string& code, Timestamp now);

    Room& add(const std::string& code, const StoredGame& game, Timestamp now);

    /// Closes the room if it is empty, and notes what it waits for.
    void updateRoom(const std::string& code);
    [[nodiscard]] std::int64_t oldestKept(Timestamp now) const;

    Limits limits;
    GameFile file;
    int gameCount;
    std::unordered_map<std::string, Usage> usages;
    Worker worker;
    std::mt19937_64 seeds{std::random_device()()};
    std::unordered_map<std::string, Room> rooms;
    std::set<Room*> computerTurns;
    Uptime uptime;
    std::int64_t uptimeNoted = 0;
    std::set<std::pair<std::int64_t, std::string>> deadlines;
    /// Room::leftAt of the closed rooms, while it matters. Without it, a seat was left when this run began.
    std::unordered_map<std::string, PerSeat<std::int64_t>> departures;
};

} // namespace connectx::net
