// Sends requests to the server, and turns its states into the table's events.
#include "net/client/server_table.hpp"

#include "base/strings.hpp"
#include "net/client/changes.hpp"

#include <utility>

namespace connectx::net {
namespace {

using Connection = Distance::Connection;
using Reason = Refusal::Reason;

Match emptyMatch(const message::Hello& hello) {
    const message::Creation game = hello.create.value_or(message::Creation{});
    return {{{Distant{}, Distant{}}, game.starter}, Game(game.rules)};
}

/// The match as it is seen from `seat`, whose occupant alone is at this screen.
Match seenFrom(std::optional<Seat> seat, Match match) {
    for (const Seat each : SEATS) {
        const std::string name = typedName(match.lineup.occupants[each]);
        match.lineup.occupants[each] = each == seat ? Occupant(Person{name}) : Occupant(Distant{name});
    }
    return match;
}

/// The request in the protocol's terms, or nothing if it cannot be made at a distance.
std::optional<Request> atADistance(const Request& request, const Game& game) {
    if (const auto* drop = std::get_if<request::Drop>(&request)) {
        const bool isAtEnd = drop->after.value_or(game.moveCount()) == game.moveCount();
        return isAtEnd ? std::optional<Request>(request::Drop{drop->column}) : std::nullopt;
    }
    if (std::holds_alternative<request::Redo>(request) || std::holds_alternative<request::Restart>(request)) {
        return std::nullopt;
    }
    return std::holds_alternative<request::Undo>(request) ? request::TakeBack{} : request;
}

} // namespace

ServerTable::ServerTable(const Route& route, const message::Hello& hello, Records& records,
                         std::function<void()> wake, Timeouts timeouts)
    : recorder(records, route.stored),
      current(recorder.latest() ? seenFrom(std::nullopt, recorder.latest()->match) : emptyMatch(hello)),
      far{route.shared.text()}, channel(std::in_place, route.own, hello, std::move(wake), timeouts) {}

const SavedMatch* ServerTable::saved() const {
    return recorder.latest() ? &*recorder.latest() : nullptr;
}

std::vector<DistantTable::Message> ServerTable::deliver() {
    std::vector<Message> messages;
    for (const Channel::News& news : channel ? channel->take() : std::vector<Channel::News>()) {
        const auto* message = std::get_if<ServerMessage>(&news);
        if (!channel) {
            break;
        }
        if (message == nullptr) {
            take(std::get<Lost>(news));
        } else if (const auto* welcome = std::get_if<message::Welcome>(message)) {
            welcomed = welcome->seats;
        } else if (const auto* next = std::get_if<GameState>(message)) {
            take(*next);
        } else if (const auto* said = std::get_if<message::Say>(message)) {
            messages.emplace_back(*said);
        } else if (take(std::get<Refusal>(*message))) {
            messages.emplace_back(std::get<Refusal>(*message));
        }
    }
    return messages;
}

void ServerTable::take(const GameState& next) {
    const std::optional<PerSeat<bool>> seats = std::exchange(welcomed, std::nullopt);
    std::optional<Seat> seat = far.seat;
    if (seats) {
        seat = seats->one || seats->two ? std::optional(seats->one ? Seat::ONE : Seat::TWO) : std::nullopt;
    }
    // This client makes games between friends only, and a game keeps its rules and its seats.
    if ((seat && !next.match.lineup.isDistant(other(*seat))) ||
        (state && (seat != far.seat || next.match.game.rules() != game().rules()))) {
        take(Lost{{Fault::Cause::NONSENSE}, true});
        return;
    }
    Match ruled = seenFrom(seat, next.match);
    ruled.link = recorder.link();
    std::vector<Change> changes = changesBetween(match(), ruled);
    if (continues(match(), ruled)) {
        ruled.marks = match().marks;
        ruled.marks.undo = ruled.marks.undo || (!match().isFinished() && !changes.empty() &&
                                                std::holds_alternative<event::Stepped>(changes.front()));
    }
    if (next.offer && (next.offer != far.offer || !changes.empty())) {
        changes.emplace_back(event::Offered{*next.offer});
    }
    state = next;
    far = {far.link,     Connection::CONNECTED, {},        true, seat, next.awaitsGuest,
           next.present, next.watchers,         next.offer};

    // The pending request is settled once the state's number has changed. An offer or its answer keeps the
    // number, so it is settled once it would be refused. Otherwise it is sent again after a reconnection.
    if (pending && (pending->after != next.number || next.check(pending->seat, pending->request))) {
        pending.reset();
    } else if (pending && seats) {
        channel->send(*pending);
    }
    if (seat) {
        recorder.keep(ruled);
    }
    std::vector<Event> events;
    events.reserve(changes.size());
    for (const Change& change : changes) {
        events.push_back({++lastEvent, change});
    }
    current = std::move(ruled);
    if (!events.empty()) {
        tellFollowers(events);
    }
}

void ServerTable::take(const Lost& lost) {
    const bool givesUp = lost.isFinal || (!far.hasGame && !recorder.latest());
    far.connection = givesUp ? Connection::FAILED : Connection::LOST;
    far.fault = lost.fault;
    if (givesUp) {
        pending.reset();
        channel.reset();
    }
}

bool ServerTable::take(Refusal refusal) {
    if (refusal.reason == Reason::STALE) {
        return false; // the newer state came first, and has ended the request
    }
    if (refusal.reason != Reason::TOO_MANY_PHRASES && refusal.reason != Reason::NAME_TOO_LONG) {
        pending.reset();
    }
    return true;
}

std::optional<Refusal> ServerTable::check(const Request& request) const {
    if (std::holds_alternative<request::UseAid>(request)) {
        const bool watches = far.hasGame && !far.seat;
        return watches || match().outcome() ? std::nullopt : std::optional(Refusal{Reason::AIDS_OFF});
    }
    const std::optional<Request> wanted = atADistance(request, game());
    if (!wanted) {
        return Refusal{Reason::NOT_AT_A_DISTANCE};
    }
    if (!state || !channel) {
        return Refusal{Reason::NOT_CONNECTED};
    }
    if (!far.seat || pending) {
        return Refusal{pending ? Reason::UNANSWERED : Reason::NOT_YOUR_SEAT};
    }
    const std::optional<Refusal> refusal = state->check(*far.seat, *wanted);
    return refusal == Refusal{Reason::NOT_YOUR_TURN} ? Refusal{Reason::FRIENDS_TURN} : refusal;
}

std::optional<Refusal> ServerTable::ask(const Request& request) {
    const std::optional<Refusal> refusal = check(request);
    if (!refusal && !std::holds_alternative<request::UseAid>(request)) {
        pending = {far.seat.value(), state->number, atADistance(request, game()).value()};
        tell(*pending);
    }
    return refusal;
}

std::optional<Refusal> ServerTable::rename(const std::string& name) {
    return fitsAsName(name) ? tell(message::Name{far.seat.value_or(Seat::ONE), std::string(trim(name))})
                            : Refusal{Reason::NAME_TOO_LONG};
}

std::optional<Refusal> ServerTable::say(Remark remark) {
    return tell(message::Say{far.seat.value_or(Seat::ONE), remark});
}

std::optional<Refusal> ServerTable::tell(const ClientMessage& message) {
    if (far.connection != Connection::CONNECTED) {
        return Refusal{Reason::NOT_CONNECTED};
    }
    if (!far.seat) {
        return Refusal{Reason::NOT_YOUR_SEAT};
    }
    channel->send(message);
    return std::nullopt;
}

} // namespace connectx::net
