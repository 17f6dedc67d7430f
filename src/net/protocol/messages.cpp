// Each message as JSON. The state has a file of its own.
#include "net/protocol/messages.hpp"

#include "net/protocol/json.hpp"
#include "net/protocol/limits.hpp"
#include "net/protocol/link.hpp"
#include "net/protocol/words.hpp"

#include <cassert>

namespace connectx::net {
namespace {

using json::readNumber;
using json::readSeat;
using json::readText;
using json::require;
using json::required;
using json::Value;

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

Value ofType(const char* type) {
    return Value::object({{"type", type}});
}

Value write(const Request& request) {
    const auto offer = [](Offer::Kind kind) {
        return Value{{"type", "offer"}, {"what", words::of(words::OFFERS, kind)}};
    };
    return std::visit(Overloaded{[](const request::Drop& drop) {
                                     return Value{{"type", "drop"}, {"column", drop.column}};
                                 },
                                 [&](const request::TakeBack&) { return offer(Offer::Kind::TAKE_BACK); },
                                 [&](const request::PlayAgain&) { return offer(Offer::Kind::REMATCH); },
                                 [](const request::Resign&) { return ofType("resign"); },
                                 [](const request::Accept&) { return ofType("accept"); },
                                 [](const request::Decline&) { return ofType("decline"); },
                                 [](const auto&) { return Value(); }},
                      request);
}

Value write(const message::Play& play) {
    Value object = write(play.request);
    assert(!object.is_null()); // the other requests are for a game at one machine
    object["seat"] = numberOf(play.seat);
    object["after"] = play.after;
    return object;
}

Value write(const message::Hello& hello) {
    Value object{
        {"type", "hello"}, {"version", PROTOCOL_VERSION}, {"secret", hello.secret}, {"name", hello.name}};
    if (hello.create) {
        object["create"] = json::write(*hello.create);
    }
    return object;
}

Value write(const message::Name& name) {
    return {{"type", "name"}, {"seat", numberOf(name.seat)}, {"name", name.name}};
}

Value write(const char* type, const message::Say& say) {
    return {{"type", type}, {"seat", numberOf(say.seat)}, {"phrase", wordFor(say.remark)}};
}

Value write(const message::Welcome& welcome) {
    Value seats = Value::array();
    for (const Seat seat : SEATS) {
        if (welcome.seats[seat]) {
            seats.push_back(numberOf(seat));
        }
    }
    return {{"type", "welcome"}, {"version", PROTOCOL_VERSION}, {"seats", seats}};
}

Value write(const Refusal& refusal) {
    return {{"type", "refused"}, {"reason", words::of(words::REFUSALS, refusal.reason)}};
}

Value write(const message::Closed& closed) {
    Value object{
        {"type", "closed"}, {"reason", words::of(words::CLOSINGS, closed.reason)}, {"retry", closed.retry}};
    if (closed.waitSeconds > 0) {
        object["wait"] = closed.waitSeconds;
    }
    return object;
}

std::string textOf(const Value& value) {
    return value.dump(-1, ' ', false, Value::error_handler_t::replace);
}

void checkVersion(const Value& object) {
    if (readNumber(object.at("version")) != PROTOCOL_VERSION) {
        throw NetError({Fault::Cause::BAD_VERSION});
    }
}

message::Hello readHello(const Value& object) {
    checkVersion(object);
    message::Hello hello{readText(object.at("secret")), object.value("name", "")};
    require(isSecret(hello.secret));
    if (object.contains("create")) {
        try {
            hello.create = json::readCreation(object.at("create"));
        } catch (const std::invalid_argument&) {
            throw NetError({Fault::Cause::BAD_RULES});
        }
    }
    return hello;
}

Request readRequest(const std::string& type, const Value& object) {
    if (type == "drop") {
        return request::Drop{readNumber(object.at("column"))};
    }
    if (type == "offer") {
        const Offer::Kind kind = required(words::find(words::OFFERS, readText(object.at("what"))));
        return kind == Offer::Kind::REMATCH ? Request(request::PlayAgain{}) : Request(request::TakeBack{});
    }
    if (type == "resign") {
        return request::Resign{};
    }
    require(type == "accept" || type == "decline");
    return type == "accept" ? Request(request::Accept{}) : Request(request::Decline{});
}

ClientMessage readFromClient(const std::string& type, const Value& object) {
    if (type == "hello") {
        return readHello(object);
    }
    if (type == "ping") {
        return message::Ping{};
    }
    const Seat seat = readSeat(object.at("seat"));
    if (type == "name") {
        return message::Name{seat, readText(object.at("name"))};
    }
    if (type == "say") {
        return message::Say{seat, required(remarkNamed(readText(object.at("phrase"))))};
    }
    return message::Play{seat, readNumber(object.at("after"), 0), readRequest(type, object)};
}

ServerMessage readFromServer(const std::string& type, const Value& object) {
    if (type == "state") {
        return json::readState(object);
    }
    if (type == "welcome") {
        checkVersion(object);
        message::Welcome welcome;
        require(object.at("seats").is_array());
        for (const Value& seat : object.at("seats")) {
            welcome.seats[readSeat(seat)] = true;
        }
        return welcome;
    }
    if (type == "refused") {
        return Refusal{
            words::find(words::REFUSALS, readText(object.at("reason"))).value_or(Refusal::Reason::UNKNOWN)};
    }
    if (type == "closed") {
        return message::Closed{
            words::find(words::CLOSINGS, readText(object.at("reason"))).value_or(Fault::Cause::UNKNOWN),
            object.at("retry").get<bool>(), readNumber(object.value("wait", Value(0)), 0)};
    }
    if (type == "said") {
        if (const std::optional<Remark> remark = remarkNamed(readText(object.at("phrase")))) {
            return message::Say{readSeat(object.at("seat")), *remark};
        }
    }
    return message::Ping{};
}

template <class Reader>
auto read(std::string_view text, Reader reader, Fault::Cause ifMalformed) {
    try {
        const Value object = Value::parse(text);
        return reader(readText(object.at("type")), object);
    } catch (const Value::exception&) {
    } catch (const json::Malformed&) {
    } catch (const std::invalid_argument&) {
    }
    throw NetError({ifMalformed});
}

} // namespace

std::string writeClientMessage(const ClientMessage& message) {
    return textOf(std::visit(Overloaded{[](const message::Ping&) { return ofType("ping"); },
                                        [](const message::Say& say) { return write("say", say); },
                                        [](const auto& other) { return write(other); }},
                             message));
}

std::string writeServerMessage(const ServerMessage& message) {
    return textOf(std::visit(Overloaded{[](const message::Ping&) { return ofType("pong"); },
                                        [](const message::Say& say) { return write("said", say); },
                                        [](const GameState& state) { return json::write(state); },
                                        [](const auto& other) { return write(other); }},
                             message));
}

ClientMessage readClientMessage(std::string_view text) {
    return read(text, readFromClient, Fault::Cause::BAD_MESSAGE);
}

ServerMessage readServerMessage(std::string_view text) {
    return read(text, readFromServer, Fault::Cause::NONSENSE);
}

} // namespace connectx::net
