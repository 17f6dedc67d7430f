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
using Wish = message::Hello::Wish;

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
    if (const auto* drop = std::get_if<request::Drop>(&request)) {
        return {{"type", "drop"}, {"column", drop->column}};
    }
    for (const auto& [known, word] : words::REQUESTS) {
        if (known.index() == request.index()) {
            return words::find(words::OFFERS, word) ? Value{{"type", "offer"}, {"what", word}}
                                                    : Value::object({{"type", word}});
        }
    }
    return {};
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
        {"type", "hello"}, {"version", hello.version}, {"secret", hello.secret}, {"name", hello.name}};
    if (hello.create) {
        object["create"] = json::write(*hello.create, hello.version);
    }
    if (hello.version > FIRST_VERSION) {
        object["join"] = hello.wish == Wish::JOIN;
        object["peek"] = hello.wish == Wish::PEEK;
    }
    return object;
}

Value write(const message::Name& name) {
    return {{"type", "name"}, {"seat", numberOf(name.seat)}, {"name", name.name}};
}

Value write(const char* type, const message::Say& say) {
    return {{"type", type}, {"seat", numberOf(say.seat)}, {"phrase", wordFor(say.remark)}};
}

Value write(const message::DrawCode& wanted) {
    return {{"type", "qr"}, {"text", wanted.text}};
}

Value write(const message::Code& code) {
    return {{"type", "qr"}, {"rows", code.rows}};
}

Value write(const message::Welcome& welcome) {
    Value seats = Value::array();
    for (const Seat seat : SEATS) {
        if (welcome.seats[seat]) {
            seats.push_back(numberOf(seat));
        }
    }
    return {{"type", "welcome"}, {"version", welcome.version}, {"seats", seats}};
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

int versionIn(const Value& object) {
    const int version = readNumber(object.at("version"));
    return version >= FIRST_VERSION && version <= PROTOCOL_VERSION
               ? version
               : throw NetError({Fault::Cause::BAD_VERSION});
}

message::Hello readHello(const Value& object) {
    const int version = versionIn(object);
    message::Hello hello{
        .secret = readText(object.at("secret")), .name = object.value("name", ""), .version = version};
    require(isSecret(hello.secret));
    if (version > FIRST_VERSION && !object.value("join", false) && !object.contains("create")) {
        hello.wish = object.value("peek", false) ? Wish::PEEK : Wish::LOOK;
    }
    if (object.contains("create")) {
        try {
            hello.create = json::readCreation(object.at("create"), version);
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
    const std::string& word = type == "offer" ? readText(object.at("what")) : type;
    require(words::find(words::OFFERS, word).has_value() == (type == "offer"));
    return required(words::find(words::REQUESTS, word));
}

ClientMessage readFromClient(const std::string& type, const Value& object, int version) {
    if (type == "hello") {
        return readHello(object);
    }
    if (type == "ping") {
        return message::Ping{};
    }
    if (type == "qr" && version > FIRST_VERSION) {
        require(readText(object.at("text")).size() <= MAX_QR_TEXT_BYTES);
        return message::DrawCode{readText(object.at("text"))};
    }
    const Seat seat = readSeat(object.at("seat"));
    if (type == "name") {
        return message::Name{seat, readText(object.at("name"))};
    }
    if (type == "say") {
        return message::Say{seat, required(remarkNamed(readText(object.at("phrase"))))};
    }
    const Request request = readRequest(type, object);
    require(version > FIRST_VERSION || isInFirstVersion(request));
    return message::Play{seat, readNumber(object.at("after"), 0), request};
}

ServerMessage readFromServer(const std::string& type, const Value& object) {
    if (type == "state") {
        return json::readState(object);
    }
    if (type == "welcome") {
        message::Welcome welcome{{}, versionIn(object)};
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

bool isInFirstVersion(const Request& request) {
    return !std::holds_alternative<request::Swap>(request) &&
           !std::holds_alternative<request::Withdraw>(request) &&
           !std::holds_alternative<request::CallOff>(request) &&
           !std::holds_alternative<request::FreeSeat>(request);
}

std::string writeServerMessage(const ServerMessage& message, int version) {
    return textOf(std::visit(Overloaded{[](const message::Ping&) { return ofType("pong"); },
                                        [](const message::Say& say) { return write("said", say); },
                                        [&](const GameState& state) { return json::write(state, version); },
                                        [](const auto& other) { return write(other); }},
                             message));
}

ClientMessage readClientMessage(std::string_view text, int version) {
    return read(
        text,
        [&](const std::string& type, const Value& object) { return readFromClient(type, object, version); },
        Fault::Cause::BAD_MESSAGE);
}

ServerMessage readServerMessage(std::string_view text) {
    return read(text, readFromServer, Fault::Cause::NONSENSE);
}

} // namespace connectx::net
