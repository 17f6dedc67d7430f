// One TCP connection to the server: an HTTP request, answered with a file or by becoming a game's WebSocket.
// It is part of server.cpp, so that Beast is compiled once.
#pragma once

#include "base/strings.hpp"
#include "net/protocol/link.hpp"
#include "net/server/addresses.hpp"
#include "net/server/hall.hpp"
#include "net/server/server.hpp"
#include "net/server/site.hpp"
#include "net/sockets.hpp"
#include "store/archive.hpp"

#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include <list>
#include <unordered_set>

namespace connectx::net {

class Connection;

[[nodiscard]] inline Moment presentMoment() {
    return {std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(),
            secondsSince1970()};
}

/// What all the connections of one server share.
struct Premises {
    ServerOptions options;
    Site site{options.assets};
    Hall hall{options.file, options.limits, presentMoment()};
    std::unordered_set<Connection*> connections = {};
    /// Those that are only waiting to be told that there is no room.
    int turnedAway = 0;
    std::function<void()> afterMessage = {};
};

/// It lives for as long as an operation on its socket is pending.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(TcpSocket socket, Premises& shared)
        : premises(shared), stream(std::move(socket)), deadline(stream.get_executor()) {
        Error ignored;
        peer = stream.next_layer().remote_endpoint(ignored).address().to_string();
        stream.next_layer().set_option(Tcp::no_delay(true), ignored);
        stream.next_layer().set_option(asio::socket_base::send_buffer_size(SEND_BUFFER_BYTES), ignored);
        if (std::ssize(premises.connections) - premises.turnedAway < limits().connections) {
            admit(callerOf(peer, "", premises.options.proxies));
        }
        premises.turnedAway += caller ? 0 : 1;
        premises.connections.insert(this);
    }

    ~Connection() {
        if (visitor) {
            premises.hall.leave(*visitor);
        }
        if (caller) {
            premises.hall.release(*caller);
        }
        premises.turnedAway -= caller ? 0 : 1;
        premises.connections.erase(this);
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] bool isAdmitted() const { return caller.has_value(); }

    void start() {
        allow(caller ? limits().greetingSeconds : 1);
        exchange = std::make_unique<Exchange>();
        http::async_read(stream.next_layer(), inbox, exchange->parser, then(&Connection::route));
    }

    /// Ends the connection once what is queued has been sent.
    void hangUp() {
        if (!visitor) {
            cut();
        } else if (!std::exchange(closing, true)) {
            allow(limits().greetingSeconds);
            if (outbox.empty()) {
                writeNext();
            }
        }
    }

    /// Ends it now.
    void cut() {
        closing = true;
        Error ignored;
        stream.next_layer().close(ignored);
    }

private:
    /// Bounds what the system holds for a peer that does not read.
    static constexpr int SEND_BUFFER_BYTES = 32 * 1024;

    struct Exchange {
        http::request_parser<http::empty_body> parser;
        http::response<http::string_body> response;
    };

    class Guest : public Visitor {
    public:
        Guest(Connection& owner, std::string gameCode)
            : Visitor(std::move(gameCode), *owner.caller), connection(owner) {}

        void send(SharedText text) override { connection.send(std::move(text)); }
        void hangUp() override { connection.hangUp(); }

    private:
        Connection& connection;
    };

    /// Goes on with a step if an operation succeeds, and otherwise ends the connection.
    struct Next {
        void operator()(Error error, std::size_t /*bytes*/ = 0) const {
            std::invoke(error ? &Connection::cut : step, *self);
        }

        std::shared_ptr<Connection> self;
        void (Connection::*step)();
    };

    [[nodiscard]] Next then(void (Connection::*step)()) { return {shared_from_this(), step}; }
    [[nodiscard]] const Limits& limits() const { return premises.options.limits; }

    void admit(const Caller& calling) {
        caller = premises.hall.admit(calling) ? std::optional(calling) : std::nullopt;
    }

    void allow(double seconds) {
        deadline.expires_after(lasting(seconds));
        deadline.async_wait([weak = weak_from_this()](Error error) {
            if (const auto self = weak.lock(); self && !error) {
                self->timeOut();
            }
        });
    }

    void timeOut() {
        if (!visitor || closing) {
            cut();
        } else if (visitor->room == nullptr) {
            premises.hall.dismiss(*visitor, Fault::Cause::TOO_SLOW);
        }
    }

    void route() {
        const auto& request = exchange->parser.get();
        if (caller && caller->isOwn) {
            std::string forwardedFor;
            for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field) {
                forwardedFor = std::string(field->value());
            }
            premises.hall.release(*caller);
            admit(callerOf(peer, forwardedFor, premises.options.proxies));
            premises.turnedAway += caller ? 0 : 1;
        }
        const std::string target(request.target());
        const std::string path = target.substr(0, target.find('?'));
        const std::vector<std::string_view> parts = split(path, "/");
        const bool isGame = parts.size() >= 2 && parts[0] == "g";
        if (!caller) {
            respond(http::status::service_unavailable);
        } else if (request.method() != http::verb::get && request.method() != http::verb::head) {
            exchange->response.set(http::field::allow, "GET, HEAD");
            respond(http::status::method_not_allowed);
        } else if (isGame && parts.size() == 3 && parts[2] == "socket") {
            upgrade(std::string(parts[1]));
        } else if (isGame && parts.size() == 2) {
            respond(statusOfGame(readCode(parts[1]).value_or("")), premises.site.find("/"));
        } else {
            const Site::File* file = premises.site.find(path);
            respond(file != nullptr ? http::status::ok : http::status::not_found, file);
        }
    }

    [[nodiscard]] http::status statusOfGame(const std::string& gameCode) {
        const std::optional<Fault::Cause> miss = premises.hall.lookUp(gameCode, *caller, presentMoment());
        if (miss == Fault::Cause::NO_SUCH_GAME) {
            return http::status::not_found;
        }
        if (miss == Fault::Cause::TOO_MANY_GUESSES) {
            return http::status::too_many_requests;
        }
        return miss ? http::status::internal_server_error : http::status::ok;
    }

    /// Without a file, the body is the name of the status.
    void respond(http::status status, const Site::File* file = nullptr) {
        auto& response = exchange->response;
        response.result(status);
        response.keep_alive(false);
        response.set(http::field::content_type, file != nullptr ? file->type : "text/plain");
        response.set(http::field::cache_control, "no-cache");
        response.set("Content-Security-Policy", Site::SECURITY_POLICY);
        response.set("X-Content-Type-Options", "nosniff");
        response.set("Referrer-Policy", "no-referrer");
        response.body() = file != nullptr ? file->bytes : std::string(response.reason()) + '\n';
        response.prepare_payload();
        if (exchange->parser.get().method() == http::verb::head) {
            response.body().clear();
        }
        allow(limits().greetingSeconds);
        http::async_write(stream.next_layer(), response, then(&Connection::cut));
    }

    void upgrade(std::string gameCode) {
        stream.set_option(websocket::stream_base::timeout{lasting(limits().greetingSeconds),
                                                          lasting(limits().silentSeconds), true});
        stream.read_message_max(0); // the hall refuses a long message itself, and says why
        stream.auto_fragment(false);
        stream.async_accept(exchange->parser.get(), then(&Connection::open));
        requestedCode = std::move(gameCode);
    }

    void open() {
        visitor.emplace(*this, std::move(requestedCode));
        exchange.reset();
        inbox = {};
        allow(limits().greetingSeconds);
        readMore();
    }

    void readMore() {
        stream.async_read_some(inbox, MAX_CLIENT_MESSAGE_BYTES + 1 - inbox.size(), then(&Connection::take));
    }

    void take() {
        if (!closing && (stream.is_message_done() || inbox.size() > MAX_CLIENT_MESSAGE_BYTES)) {
            premises.hall.receive(*visitor, {static_cast<const char*>(inbox.data().data()), inbox.size()},
                                  presentMoment());
            inbox.clear();
            premises.afterMessage();
        }
        if (!closing) {
            readMore();
        }
    }

    void send(SharedText text) {
        if (outbox.size() >= limits().unreadMessages) {
            cut();
        } else if (!closing) {
            outbox.push_back(std::move(text));
            if (outbox.size() == 1) {
                writeNext();
            }
        }
    }

    void writeNext() {
        if (!outbox.empty()) {
            stream.async_write(asio::buffer(*outbox.front()), then(&Connection::wrote));
        } else if (closing) {
            stream.async_close(websocket::close_code::normal, then(&Connection::cut));
        }
    }

    void wrote() {
        outbox.pop_front();
        writeNext();
    }

    Premises& premises;
    websocket::stream<TcpSocket, false> stream;
    asio::steady_timer deadline;
    std::string peer;
    /// Nothing if there is no room for it.
    std::optional<Caller> caller;
    std::unique_ptr<Exchange> exchange;
    std::string requestedCode;
    std::optional<Guest> visitor;
    beast::flat_buffer inbox;
    /// The first is being written.
    std::list<SharedText> outbox;
    bool closing = false;
};

} // namespace connectx::net
