// Runs each of Beast's operations to its end, or to a deadline.
#include "net/client/socket.hpp"

#include "net/protocol/limits.hpp"
#include "net/server/addresses.hpp"
#include "net/sockets.hpp"
#include "players/net_fault.hpp"

#include <boost/asio/ssl.hpp>

#include <future>
#include <thread>

namespace connectx::net {
namespace {

using enum Fault::Cause;
using Clock = std::chrono::steady_clock;
using Endpoints = std::vector<Tcp::endpoint>;

constexpr std::size_t MAX_SHOWN_LOCATION_BYTES = 200;

/// TCP, with or without TLS. With one type for both, Beast is instantiated only once.
class Transport {
public:
    explicit Transport(asio::io_context& io) : tcp(io) {}

    // NOLINTBEGIN(readability-identifier-naming): Beast's names
    using executor_type = TcpSocket::executor_type;

    executor_type get_executor() { return tcp.get_executor(); }
    TcpSocket& next_layer() { return tcp; }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        const auto buffer = firstOf<asio::mutable_buffer>(buffers);
        Done done = erased(std::forward<Handler>(handler));
        tls ? tls->async_read_some(buffer, std::move(done)) : tcp.async_read_some(buffer, std::move(done));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        const auto buffer = firstOf<asio::const_buffer>(buffers);
        Done done = erased(std::forward<Handler>(handler));
        tls ? tls->async_write_some(buffer, std::move(done)) : tcp.async_write_some(buffer, std::move(done));
    }

    template <class Handler>
    friend void async_teardown(beast::role_type /*role*/, Transport& transport, Handler&& handler) {
        asio::post(transport.get_executor(),
                   beast::bind_front_handler(std::forward<Handler>(handler), Error()));
    }
    // NOLINTEND(readability-identifier-naming)

    TcpSocket tcp;
    std::optional<asio::ssl::stream<TcpSocket&>> tls;

private:
    using Done = std::function<void(Error, std::size_t)>;

    template <class Handler>
    static Done erased(Handler&& handler) {
        return [kept = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
                   Error error, std::size_t bytes) { (*kept)(error, bytes); };
    }

    template <class Buffer, class Buffers>
    static Buffer firstOf(const Buffers& buffers) {
        for (const Buffer buffer : beast::buffers_range_ref(buffers)) {
            if (buffer.size() > 0) {
                return buffer;
            }
        }
        return {};
    }
};

/// The system's resolver cannot be interrupted, so it gets a thread that nobody has to wait for.
std::future<Endpoints> resolve(const Origin& origin) {
    std::packaged_task<Endpoints()> task([origin] {
        addrinfo wanted{};
        wanted.ai_socktype = SOCK_STREAM;
        addrinfo* first = nullptr;
        if (const int status =
                getaddrinfo(origin.host.c_str(), std::to_string(origin.port).c_str(), &wanted, &first);
            status != 0) {
            throw NetError({NO_ANSWER, gai_strerror(status)});
        }
        Endpoints endpoints;
        for (const addrinfo* found = first; found != nullptr; found = found->ai_next) {
            std::memcpy(endpoints.emplace_back().data(), found->ai_addr, found->ai_addrlen);
        }
        freeaddrinfo(first);
        return endpoints;
    });
    std::future<Endpoints> endpoints = task.get_future();
    if (isAddress(origin.host)) {
        task();
    } else {
        std::thread(std::move(task)).detach();
    }
    return endpoints;
}

} // namespace

class Socket::Inner {
public:
    void connect(const Link& link, Clock::time_point end) {
        disconnect();
        stream.emplace(io);
        reach(link.origin, end);
        if (link.origin.secure) {
            secure(link.origin.host, end);
        }
        stream->read_message_max(MAX_SERVER_MESSAGE_BYTES);
        response = {};
        const std::string path = "/g/" + link.code + "/socket";
        stream->async_handshake(response, link.origin.authority(), path, begin(operation));
        const Error error = await(end);
        if (error == websocket::error::upgrade_declined && response.result_int() >= 300) {
            connect({redirectionOf(link.origin, path), link.code}, end);
            return;
        }
        check(error, error.category() == Error(asio::error::timed_out).category() ? NO_ANSWER : NOT_A_SERVER);
    }

    void disconnect() {
        if (stream) {
            closeTcp();
            stream.reset();
        }
        isReading = false;
        inbox.clear();
    }

    void write(const std::string& text, Clock::time_point end) {
        stream->async_write(asio::buffer(text), begin(operation));
        check(await(end));
    }

    std::optional<std::string> read(Clock::time_point end) {
        if (!std::exchange(isReading, true)) {
            stream->async_read(inbox, begin(reading));
        }
        runUntil([&] { return reading || nudged.exchange(false); }, end);
        if (!reading) {
            return std::nullopt;
        }
        isReading = false;
        check(*reading, *reading == websocket::condition::protocol_violation ||
                                *reading == websocket::error::message_too_big
                            ? NONSENSE
                            : NO_ANSWER);
        std::string text(static_cast<const char*>(inbox.data().data()), inbox.size());
        inbox.clear();
        return text;
    }

    void raise(std::atomic<bool>& flag) {
        flag = true;
        asio::post(io, [] {});
    }

    std::atomic<bool> nudged = false;
    std::atomic<bool> stopped = false;

private:
    struct StoreResult {
        void operator()(Error error, std::size_t /*bytes*/ = 0) const { *result = error; }

        std::optional<Error>* result;
    };

    static StoreResult begin(std::optional<Error>& result) {
        result.reset();
        return {&result};
    }

    static void check(Error error, Fault::Cause cause = NO_ANSWER) {
        if (error) {
            throw NetError({cause, error.message()});
        }
    }

    /// Where to go after an HTTP response in place of a WebSocket. Only a redirect from http to https on the
    /// same host is followed, since the seat's secret is sent next. Anything else throws NetError.
    [[nodiscard]] Origin redirectionOf(const Origin& from, std::string_view path) const {
        if (response.result() == http::status::service_unavailable) {
            throw NetError({response.count(ADDRESS_LIMIT_HEADER) > 0 ? TOO_MANY_CONNECTIONS : SERVER_FULL});
        }
        const unsigned status = response.result_int();
        std::string location(response[http::field::location]);
        if (status >= 400 || location.empty()) {
            throw NetError({status >= 500 ? NO_ANSWER : NOT_A_SERVER, "HTTP " + std::to_string(status)});
        }
        location.resize(location.size() - (location.ends_with(path) ? path.size() : 0));
        const std::optional<Origin> to = readOrigin(location);
        if (!to || from.secure || !to->secure || to->host != from.host) {
            throw NetError({REDIRECTED, location.substr(0, MAX_SHOWN_LOCATION_BYTES)});
        }
        return *to;
    }

    void runUntil(const std::function<bool()>& isDone, Clock::time_point end) {
        while (!isDone() && Clock::now() < end && (stopped ? io.poll_one() : io.run_one_until(end)) > 0) {
        }
    }

    /// Lets every pending operation fail.
    void closeTcp() {
        Error ignored;
        stream->next_layer().tcp.close(ignored);
        io.poll();
    }

    [[nodiscard]] Error await(Clock::time_point end) {
        runUntil([&] { return operation.has_value(); }, end);
        if (!operation) {
            closeTcp();
            return asio::error::timed_out;
        }
        return *operation;
    }

    void reach(const Origin& origin, Clock::time_point end) {
        std::future<Endpoints> answer = resolve(origin);
        while (answer.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
            check(stopped || Clock::now() > end ? Error(asio::error::timed_out) : Error());
        }
        const Endpoints endpoints = answer.get();
        TcpSocket& tcp = stream->next_layer().tcp;
        Error error = asio::error::host_not_found;
        for (std::ptrdiff_t index = 0; error && index < std::ssize(endpoints); ++index) {
            closeTcp();
            tcp.async_connect(endpoints[index], begin(operation));
            // Each address gets a share of the time, in case one never answers.
            error = await(Clock::now() + (end - Clock::now()) / (std::ssize(endpoints) - index));
        }
        check(error);
        tcp.set_option(Tcp::no_delay(true), error);
    }

    void secure(const std::string& host, Clock::time_point end) {
        if (!trust) {
            trust.emplace(asio::ssl::context::tls_client);
            trust->set_default_verify_paths();
            trust->set_verify_mode(asio::ssl::verify_peer);
            SSL_CTX_set_min_proto_version(trust->native_handle(), TLS1_2_VERSION);
        }
        Transport& transport = stream->next_layer();
        SSL* session = transport.tls.emplace(transport.tcp, *trust).native_handle();
        const bool named = isAddress(host)
                               ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1
                               : SSL_set1_host(session, host.c_str()) == 1 &&
                                     SSL_set_tlsext_host_name(session, host.c_str()) == 1;
        if (!named) {
            throw NetError({BAD_CERTIFICATE, host});
        }
        transport.tls->async_handshake(asio::ssl::stream_base::client, begin(operation));
        const Error error = await(end);
        if (const long verdict = SSL_get_verify_result(session); verdict != X509_V_OK) {
            throw NetError({BAD_CERTIFICATE, X509_verify_cert_error_string(verdict)});
        }
        check(error);
    }

    asio::io_context io;
    asio::executor_work_guard<asio::io_context::executor_type> keepsRunning{io.get_executor()};
    std::optional<asio::ssl::context> trust;
    websocket::response_type response;
    beast::flat_buffer inbox;
    std::optional<websocket::stream<Transport, false>> stream;
    /// A read stays pending between calls; any other operation has ended when its call returns.
    bool isReading = false;
    std::optional<Error> reading;
    std::optional<Error> operation;
};

Socket::Socket() : inner(std::make_unique<Inner>()) {}

Socket::~Socket() = default;

void Socket::connect(const Link& link, double seconds) {
    inner->connect(link, Clock::now() + toDuration(seconds));
}

void Socket::disconnect() {
    inner->disconnect();
}

void Socket::write(const std::string& text, double seconds) {
    inner->write(text, Clock::now() + toDuration(seconds));
}

std::optional<std::string> Socket::read(double seconds) {
    return inner->read(Clock::now() + toDuration(seconds));
}

void Socket::nudge() {
    inner->raise(inner->nudged);
}

void Socket::stop() {
    inner->raise(inner->stopped);
}

} // namespace connectx::net
