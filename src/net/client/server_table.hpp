// The DistantTable that speaks the protocol to a server, and keeps its games in the records.
#pragma once

#include "net/client/channel.hpp"
#include "net/client/tickets.hpp"
#include "players/distant_table.hpp"

namespace connectx::net {

class ServerTable final : public DistantTable {
public:
    struct Route {
        /// What the game is stored under.
        Link stored;
        /// Where this program finds the server, and where others do. They differ if it is on this machine.
        Link own;
        Link shared;
        /// The hello's secret is from a private link, and has no ticket yet.
        bool isPrivate = false;
    };

    /// Never waits for the network. `wake` is called on another thread whenever deliver() has something to
    /// do.
    ServerTable(Route way, message::Hello greeting, Records& storage, std::function<void()> onNews,
                Timeouts waits);

    [[nodiscard]] const Match& match() const override { return current; }
    std::optional<Refusal> ask(const Request& request) override;
    [[nodiscard]] const SavedMatch* saved() const override;
    void annotate(const Study& study) override { recorder.annotate(study); }

    std::vector<Message> deliver() override;
    [[nodiscard]] const Distance& distance() const override { return far; }
    [[nodiscard]] std::optional<Refusal> check(const Request& request) const override;
    [[nodiscard]] bool isAsking() const override { return pending.has_value(); }
    std::optional<Refusal> join(const std::string& name) override;
    std::optional<Refusal> rename(const std::string& name) override;
    std::optional<Refusal> say(Remark remark) override;

private:
    std::optional<Refusal> tell(const ClientMessage& message);
    /// These two return what the player should hear of, if anything.
    [[nodiscard]] std::optional<Refusal> take(const GameState& next);
    [[nodiscard]] std::optional<Refusal> settlePending(const GameState& next, bool isBack);
    /// Why a state with this screen in `seat` cannot be taken.
    [[nodiscard]] std::optional<Fault::Cause> faultOf(const GameState& next, std::optional<Seat> seat) const;
    void take(const Lost& lost);
    /// Returns whether the player should hear of it.
    [[nodiscard]] bool take(Refusal refusal);

    Route route;
    message::Hello hello;
    Records& records;
    std::function<void()> wake;
    Timeouts timeouts;
    int version = PROTOCOL_VERSION;
    DistantRecorder recorder;
    Match current;
    Distance far;
    /// The last state that the server sent.
    std::optional<GameState> state;
    /// The seats that the last welcome gave, until the state that follows it.
    std::optional<PerSeat<bool>> welcomed;
    std::optional<message::Play> pending;
    std::int64_t lastEvent = 0;
    std::optional<Channel> channel;
};

} // namespace connectx::net
