// One HTTP request: it is answered with a file or a status, or its socket is handed to a GameConnection.
#pragma once

#include "base/strings.hpp"
#include "net/protocol/link.hpp"
#include "net/server/game_connection.hpp"

#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

namespace connectx::net {

class HttpConnection final : public ServerConnection {
public:
    HttpConnection(TcpSocket accepted, ServerContext& shared, std::unique_ptr<Admission> admitted)
        : ServerConnection(shared, std::move(admitted), accepted.get_executor()),
          socket(std::move(accepted)) {}

    void start() {
        restartDeadline();
        parser.header_limit(MAX_HEADER_BYTES);
        http::async_read_header(
            socket, inbox, parser,
            [this, alive = shared_from_this()](Error error, std::size_t /*bytes*/) { takeRequest(error); });
    }

    void cut() override {
        Error ignored;
        socket.close(ignored);
    }

private:
    void takeRequest(Error error) {
        if (!error) {
            admission->identify(lastHeader("X-Forwarded-For"), lastHeader("Origin"), lastHeader("Host"));
            route();
        } else if (error == http::error::header_limit) {
            respond(http::status::request_header_fields_too_large);
        } else if (error != http::error::end_of_stream &&
                   error.category() == Error(http::error::bad_method).category()) {
            respond(http::status::bad_request);
        } else {
            cut();
        }
    }

    [[nodiscard]] std::string lastHeader(const char* name) const {
        const auto [first, end] = parser.get().equal_range(name);
        return first != end ? std::string(std::prev(end)->value()) : "";
    }

    void route() {
        const auto& request = parser.get();
        const std::string target(request.target());
        const std::string path = target.substr(0, target.find('?'));
        const std::vector<std::string_view> parts = split(path, "/");
        const bool isGame = parts.size() >= 2 && parts[0] == "g";
        const bool isSocket = isGame && parts.size() == 3 && parts[2] == "socket";
        // A page cannot see the status of a refused WebSocket, so it gets one that says why and closes.
        const bool mayExplain = admission->isOverAddressLimit && context.overLimit <= MAX_OVER_LIMIT &&
                                !lastHeader("Origin").empty();
        if (request.method() != http::verb::get && request.method() != http::verb::head) {
            response.set(http::field::allow, "GET, HEAD");
            respond(http::status::method_not_allowed);
        } else if (isSocket && (admission->caller || mayExplain)) {
            std::make_shared<GameConnection>(std::move(socket), context, std::move(admission),
                                             std::string(parts[1]))
                ->start(request);
        } else if (!admission->caller && (isGame || path == "/")) {
            if (admission->isOverAddressLimit) {
                response.set(ADDRESS_LIMIT_HEADER, std::to_string(limits().connectionsPerAddress));
            }
            respond(http::status::service_unavailable, isSocket ? nullptr : context.site.find("/"));
        } else if (isGame && parts.size() == 2) {
            respond(statusOfGame(readCode(parts[1]).value_or("")), context.site.find("/"));
        } else if (auto found = context.site.find(path, acceptsGzip())) {
            respond(http::status::ok, std::move(found));
        } else if (path == Site::SERVICE_WORKER) {
            // Tells a browser which has kept the app that this server no longer has one.
            respond(http::status::gone);
        } else {
            // The page explains a mistyped link. No game is looked up, so this is no guess.
            const bool mayBeLink = parts.size() <= 1 || lowerCase(parts[0]) == "g";
            respond(http::status::not_found, mayBeLink ? context.site.find("/") : nullptr);
        }
    }

    [[nodiscard]] bool acceptsGzip() const {
        const std::string offers = lowerCase(lastHeader("Accept-Encoding"));
        return std::ranges::any_of(split(offers, ","), [](std::string_view offer) {
            const std::vector<std::string_view> words = split(offer, "; \t=");
            const bool isRefused = words.size() == 3 && trim(words[2], "0.").empty();
            return !words.empty() && words[0] == "gzip" && !isRefused;
        });
    }

    [[nodiscard]] http::status statusOfGame(const std::string& gameCode) {
        const std::optional<Fault::Cause> miss =
            context.lobby.lookUp(gameCode, *admission->caller, currentTime());
        if (miss == Fault::Cause::NO_SUCH_GAME) {
            return http::status::not_found;
        }
        if (miss == Fault::Cause::TOO_MANY_GUESSES) {
            return http::status::too_many_requests;
        }
        return miss ? http::status::internal_server_error : http::status::ok;
    }

    /// Without a file, the body is the name of the status.
    void respond(http::status status, std::shared_ptr<const Site::File> given = nullptr) {
        response.result(status);
        file = given ? std::move(given)
                     : std::make_shared<const Site::File>(
                           Site::File{"text/plain", false, false, std::string(response.reason()) + '\n', ""});
        response.keep_alive(false);
        response.set(http::field::cache_control,
                     file->isVersioned ? "max-age=31536000, immutable" : "no-cache");
        response.set("Content-Security-Policy", Site::SECURITY_POLICY);
        response.set("X-Content-Type-Options", "nosniff");
        response.set("Referrer-Policy", "no-referrer");
        if (file->isVersioned) {
            response.set(http::field::vary, "Accept-Encoding");
        }
        if (status == http::status::ok) {
            response.set(http::field::etag, file->tag);
        }
        if (status == http::status::ok && lastHeader("If-None-Match").find(file->tag) != NOWHERE) {
            response.result(http::status::not_modified);
        } else {
            describeBody();
        }
        sendMore();
    }

    void describeBody() {
        response.set(http::field::content_type, file->type);
        if (file->isGzipped) {
            response.set(http::field::content_encoding, "gzip");
        }
        response.content_length(file->bytes.size());
        if (parser.get().method() != http::verb::head) {
            response.body() = {file->bytes.data(), file->bytes.size()};
        }
    }

    /// The deadline is for each part, so that a large file reaches a slow phone.
    void sendMore() {
        if (!serializer.is_done()) {
            restartDeadline();
            http::async_write_some(socket, serializer, then(&HttpConnection::sendMore));
        } else if (parser.is_done()) {
            cut();
        } else {
            drain();
        }
    }

    /// Discards the rest of a refused request. Closing with bytes unread would reset the connection, and the
    /// client could lose the response.
    void drain() {
        Error ignored;
        socket.shutdown(Tcp::socket::shutdown_send, ignored);
        socket.async_read_some(inbox.prepare(MAX_HEADER_BYTES), then(&HttpConnection::drain));
    }

    TcpSocket socket;
    beast::flat_buffer inbox;
    http::request_parser<http::empty_body> parser;
    /// Holds the bytes that `response` points to, which all connections share.
    std::shared_ptr<const Site::File> file;
    http::response<http::span_body<const char>> response;
    http::response_serializer<http::span_body<const char>> serializer{response};
};

} // namespace connectx::net
