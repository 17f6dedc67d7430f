// A table whose referee is on a server. A screen plays it as any Table, and shows distance() beside the
// board.
//
//     DistantTable table(plan, name, {archive, worker, usualServerPath(), assetsFolder(), wake});
//     table.addFollower(...);                       // animation and sound; it records itself
//     for (const Notice& notice : table.deliver())  // once a frame, beside Worker::deliver()
//
// Hosting and creating on a server are an Invitation. Joining is a Link: see mentionsLink() and readLink().
// A stored game with a Match::link goes on from readLink(link), and is hosted again if it was hosted.
#pragma once

#include "net/client/channel.hpp"
#include "net/client/keeping.hpp"
#include "net/client/plan.hpp"
#include "net/server/server.hpp"
#include "players/table.hpp"

namespace connectx::net {

/// All that a game at a distance has beyond its match. It changes only in deliver().
struct Distance {
    enum class Connection {
        CONNECTING,
        CONNECTED,
        /// It keeps trying.
        LOST,
        /// It has given up: the server refused for good, or never answered about a game that is not stored
        /// here.
        FAILED
    };

    /// The invitation. It leads somewhere once `hasGame`.
    Link link;
    Connection connection = Connection::CONNECTING;
    /// Why it is LOST or FAILED.
    std::optional<Fault> fault = {};
    /// Whether the server has told the game. Until then match() is the stored one, or an empty board.
    bool hasGame = false;
    /// This screen's seat, which is the lineup's one Person. Nothing for a watcher, and before `hasGame`.
    std::optional<Seat> seat = {};
    /// Nobody has followed the link yet.
    bool awaitsGuest = false;
    PerSeat<bool> present = {};
    int watchers = 0;
    /// If it awaits(*seat), ask the player, and answer with request::Accept or Decline.
    std::optional<Offer> offer = {};
};

/// Something to tell once: a fixed phrase, or the server's refusal of a request that ask() let through.
using Notice = std::variant<message::Say, Refusal>;

class DistantTable : public Table {
public:
    /// What the program lends the table.
    struct Home {
        Archive& archive;
        Worker& worker;
        /// For hosting: the server's file, and the assets folder with the page.
        std::filesystem::path serverFile;
        std::filesystem::path assets;
        /// Called on another thread whenever deliver() has something to do.
        std::function<void()> wake = {};
        Timeouts patience = {};
    };

    /// Never waits for the network. `name` goes to a seat that this takes; it is cut to MAX_NAME_LETTERS.
    /// Throws NetError if it is to host and cannot.
    DistantTable(const Plan& plan, const std::string& name, const Home& home);

    /// Takes in what the server has sent: stores the game, and then tells the followers. They hear Began when
    /// the first state is not the game that match() had. Offers are events too; names and presence are not.
    std::vector<Notice> deliver();

    [[nodiscard]] const Distance& distance() const { return far; }

    [[nodiscard]] Keeper& keeper() { return recorder; }

    /// Refuses at once what the server would refuse. Anything else is sent, again after a lost connection,
    /// and changes the match when the server has stored it. Undo is TakeBack, and like PlayAgain an offer.
    /// For a player, UseAid and so askHint() are refused with AIDS_OFF until the game ends.
    std::optional<Refusal> ask(const Request& request) override;

    /// What ask() would answer, for enabling a button.
    [[nodiscard]] std::optional<Refusal> check(const Request& request) const;

    [[nodiscard]] std::optional<Refusal> checkAids() const override { return check(request::UseAid{}); }

    /// Whether a request is on its way. Until it is answered, others are refused with UNANSWERED.
    [[nodiscard]] bool isAsking() const { return pending.has_value(); }

    std::optional<Refusal> rename(const std::string& name);
    std::optional<Refusal> say(Remark remark);

private:
    [[nodiscard]] Ticket prepare(const Plan& plan, const Home& home);
    void host(const Home& home, const std::string& listen, int port, bool mayBeTaken);
    std::optional<Refusal> tell(const ClientMessage& message);

    void take(const GameState& next);
    void take(const Lost& lost);
    [[nodiscard]] std::optional<Notice> take(Refusal refusal);

    std::optional<Server> server;
    Ticket ticket;
    DistantRecorder recorder;
    Distance far;
    /// As the server last told it.
    std::optional<GameState> state;
    /// From the last welcome, until the state that follows it.
    std::optional<PerSeat<bool>> welcomed;
    std::optional<message::Play> pending;
    std::int64_t lastEvent = 0;
    std::optional<Channel> channel;
};

} // namespace connectx::net
