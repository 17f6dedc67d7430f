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

/// Whether `next` shows that a request was carried out, which would have made the state `expected`.
bool showsEffect(const GameState& expected, const GameState& next, bool wasOffer) {
    const Match& wanted = expected.match;
    const std::vector<int>& line = next.match.game.line();
    const bool hasMoves = std::ranges::mismatch(wanted.game.line(), line).in1 == wanted.game.line().end();
    if (next.round > expected.round) {
        return !wasOffer || wanted.outcome();
    }
    // An offer that was granted has taken turns back.
    return wasOffer ? next.match.turnCount() < wanted.turnCount()
                    : hasMoves && next.match.turnCount() >= wanted.turnCount() &&
                          next.awaitsGuest == expected.awaitsGuest &&
                          (!wanted.stopped || wanted.stopped == next.match.stopped);
}

} // namespace

ServerTable::ServerTable(Route way, message::Hello greeting, Records& storage, std::function<void()> onNews,
                         Timeouts waits)
    : route(std::move(way)), hello(std::move(greeting)), records(storage), wake(std::move(onNews)),
      timeouts(waits), recorder(records, route.stored),
      current(recorder.latest() ? seenFrom(std::nullopt, recorder.latest()->match) : emptyMatch(hello)),
      far{route.shared.text()}, channel(std::in_place, route.own, hello, wake, timeouts) {}

std::optional<Refusal> ServerTable::join(const std::string& name) {
    if (!fitsAsName(name)) {
        return Refusal{Reason::NAME_TOO_LONG};
    }
    if (std::exchange(far.mayJoin, false)) {
        channel.emplace(route.own, message::Hello{hello.secret, std::string(trim(name))}, wake, timeouts);
        far.connection = Connection::CONNECTING;
    }
    return std::nullopt;
}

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
            version = welcome->version;
        } else if (const auto* next = std::get_if<GameState>(message)) {
            if (const std::optional<Refusal> lapse = take(*next)) {
                messages.emplace_back(*lapse);
            }
        } else if (const auto* said = std::get_if<message::Say>(message)) {
            messages.emplace_back(*said);
        } else if (take(std::get<Refusal>(*message))) {
            messages.emplace_back(std::get<Refusal>(*message));
        }
    }
    return messages;
}

std::optional<Fault::Cause> ServerTable::faultOf(const GameState& next, std::optional<Seat> seat) const {
    if (!seat && (far.seat || route.isPrivate)) {
        return far.seat ? Fault::Cause::SEAT_FREED : Fault::Cause::BAD_SEAT_LINK;
    }
    // This client makes games between friends only, and a game keeps its rules and its seats.
    const bool isOdd = (seat && !next.match.lineup.isDistant(other(*seat))) ||
                       (far.seat && seat != far.seat) || (state && next.match.game.rules() != game().rules());
    return isOdd ? std::optional(Fault::Cause::NONSENSE) : std::nullopt;
}

// The pending request is settled once the state's number has changed. An offer or its answer keeps the
// number, so it is settled once it would be refused. Otherwise it is sent again after a reconnection.
std::optional<Refusal> ServerTable::settlePending(const GameState& next, bool isBack) {
    if (!pending) {
        return std::nullopt;
    }
    const bool isPossible = !next.check(pending->seat, pending->request);
    if (pending->after == next.number && isPossible) {
        if (isBack) {
            channel->send(*pending);
        }
        return std::nullopt;
    }
    // A resignation holds whatever has been played meanwhile.
    if (std::holds_alternative<request::Resign>(pending->request) && isPossible &&
        next.round == state->round) {
        pending->after = next.number;
        channel->send(*pending);
        return std::nullopt;
    }
    const message::Play play = *std::exchange(pending, std::nullopt);
    GameState expected = *state;
    expected.apply(play.seat, play.request);
    const bool isOffer = std::holds_alternative<request::TakeBack>(play.request) ||
                         std::holds_alternative<request::PlayAgain>(play.request);
    const bool isDone = (next.cause && next.cause->seat == play.seat &&
                         next.cause->kind == expected.cause.value_or(*next.cause).kind) ||
                        (isOffer && expected.offer && next.offer && next.offer->from == play.seat) ||
                        showsEffect(expected, next, isOffer && expected.offer);
    return isDone ? std::nullopt : std::optional(Refusal{Reason::STALE});
}

std::optional<Refusal> ServerTable::take(const GameState& next) {
    const std::optional<PerSeat<bool>> seats = std::exchange(welcomed, std::nullopt);
    std::optional<Seat> seat = far.seat;
    if (seats) {
        seat = seats->one || seats->two ? std::optional(seats->one ? Seat::ONE : Seat::TWO) : std::nullopt;
    }
    if (const std::optional<Fault::Cause> fault = faultOf(next, seat)) {
        take(Lost{{*fault}, true});
        return std::nullopt;
    }
    // A private link's secret is kept, unless that would cost this data folder its own seat in the game.
    if (std::exchange(route.isPrivate, false) && !recorder.latest()) {
        keepTicket(records, {route.stored, hello.secret});
    }
    Match ruled = seenFrom(seat, next.match);
    ruled.link = recorder.link();
    std::vector<Change> changes = changesBetween(match(), ruled);
    if (next.awaitsGuest && !changes.empty()) {
        changes = {event::Began{}};
    } else if (continues(match(), ruled)) {
        ruled.marks = match().marks;
        ruled.marks.undo = ruled.marks.undo || (!match().isFinished() && !changes.empty() &&
                                                std::holds_alternative<event::Stepped>(changes.front()));
    }
    if (next.offer && (next.offer != far.offer || !changes.empty())) {
        changes.emplace_back(event::Offered{*next.offer});
    } else if (far.offer && !far.offer->declined && !next.offer && state->number == next.number) {
        changes.emplace_back(event::Withdrawn{*far.offer});
    }
    const std::optional<Refusal> lapse = settlePending(next, seats.has_value());
    state = next;
    far = {.link = far.link,
           .connection = Connection::CONNECTED,
           .hasGame = true,
           .seat = seat,
           .awaitsGuest = next.awaitsGuest,
           .present = next.present,
           .watchers = next.watchers,
           .offer = next.offer,
           .clocks = next.clocks,
           .states = far.states + 1,
           .lastGame = next.lastGame,
           .seatLink = seat ? seatLink(far.link, hello.secret) : "",
           .mayJoin = next.awaitsGuest && !seat};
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
    return lapse;
}

void ServerTable::take(const Lost& lost) {
    if (lost.fault.cause == Fault::Cause::OLD_SERVER && !hello.create) {
        far.mayJoin = true;
        channel.reset();
        return;
    }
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
    if (version == FIRST_VERSION && !isInFirstVersion(*wanted)) {
        return Refusal{Reason::OLD_SERVER};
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
