// A table whose referee is on a server. net/client implements it.
#pragma once

#include "players/distance.hpp"
#include "players/table.hpp"

namespace connectx {

/// ask() refuses at once what the server would refuse. Anything else is sent, again after a lost connection,
/// and changes the match when the server has stored it. Undo is TakeBack, and like PlayAgain an offer.
class DistantTable : public Table {
public:
    /// Something to tell once: a fixed phrase, or why a request that ask() let through came to nothing.
    using Message = std::variant<net::Said, Refusal>;

    /// Takes in what the server has sent: stores the game, and then tells the followers. They hear Began when
    /// the first state is not the game that match() had. Offers are events too; names and presence are not.
    virtual std::vector<Message> deliver() = 0;

    /// It changes only in deliver().
    [[nodiscard]] virtual const net::Distance& distance() const = 0;

    /// What ask() would answer. For a player, UseAid is refused with AIDS_OFF until the game ends.
    [[nodiscard]] virtual std::optional<Refusal> check(const Request& request) const = 0;
    [[nodiscard]] std::optional<Refusal> checkAids() const final { return check(request::UseAid{}); }

    /// Whether a request is on its way. Until it is answered, others are refused with UNANSWERED.
    [[nodiscard]] virtual bool isAsking() const = 0;

    /// Takes the free seat, unless someone else is quicker.
    virtual std::optional<Refusal> join(const std::string& name) = 0;
    virtual std::optional<Refusal> rename(const std::string& name) = 0;
    virtual std::optional<Refusal> say(net::Remark remark) = 0;
};

} // namespace connectx
