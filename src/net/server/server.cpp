// The server's event loop: it accepts connections, and runs the lobby's timers.
#include "net/server/server.hpp"

#include "net/server/http_connection.hpp"

#include <sys/resource.h>

namespace connectx::net {
namespace {

constexpr double SECONDS_BETWEEN_SWEEPS = 3600;
constexpr double SECONDS_BETWEEN_TICKS = 0.025;
constexpr double SECONDS_WITHOUT_DESCRIPTORS = 0.1;
constexpr double SECONDS_TO_CLOSE = 0.25;

/// How many ready events are still handled at shutdown, so that a hosting player's last move is not lost.
constexpr int LAST_EVENTS = 100;

/// Bounds what the system holds for a peer that does not read.
constexpr int SEND_BUFFER_BYTES = 32 * 1024;

ServerOptions withinDescriptors(ServerOptions options) {
    constexpr rlim_t RESERVED = MAX_OVER_LIMIT + 64;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur > RESERVED) {
        options.limits.connections =
            static_cast<int>(std::min<rlim_t>(options.limits.connections, files.rlim_cur - RESERVED));
    }
    return options;
}

} // namespace

class Server::Loop {
public:
    explicit Loop(const ServerOptions& options) : context{withinDescriptors(options)} {
        const Tcp::endpoint endpoint(asio::ip::make_address(options.listen), options.port);
        acceptor.open(endpoint.protocol());
        acceptor.set_option(asio::socket_base::reuse_address(true));
        acceptor.bind(endpoint);
        acceptor.listen();
        port = acceptor.local_endpoint().port();
        context.afterChange = [this] { tickLater(); };
        accept();
        sweepLater();
        thread = std::thread([this] { run(); });
    }

    ~Loop() {
        io.stop();
        thread.join();
    }

    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    int port = 0;

private:
    void run() {
        while (!io.stopped()) {
            try {
                io.run();
            } catch (const std::bad_alloc&) {
                // The connection that was being served has ended with its handler. The others go on.
            }
        }
        acceptor.close();
        context.afterChange = [] {}; // the last connections outlive the timers
        io.restart();
        for (int handled = 0; handled < LAST_EVENTS && io.poll_one() > 0; ++handled) {
        }
        for (ServerConnection* connection : context.connections) {
            connection->hangUp();
        }
        const auto end = std::chrono::steady_clock::now() + toDuration(SECONDS_TO_CLOSE);
        while (!context.connections.empty() && io.run_one_until(end) > 0) {
        }
        // The rest are destroyed with `io`. Closing them first keeps them from sending to each other then.
        for (ServerConnection* connection : context.connections) {
            connection->cut();
        }
    }

    static void after(asio::steady_timer& timer, double seconds, std::function<void()> work) {
        timer.expires_after(toDuration(seconds));
        timer.async_wait([work = std::move(work)](Error error) {
            if (!error) {
                work();
            }
        });
    }

    void accept() {
        acceptor.async_accept([this](Error error, TcpSocket socket) {
            if (!acceptor.is_open()) {
                return;
            }
            if (error) {
                after(acceptTimer, SECONDS_WITHOUT_DESCRIPTORS, [this] { accept(); });
                return;
            }
            accept();
            Error ignored;
            auto admission =
                std::make_unique<Admission>(context, socket.remote_endpoint(ignored).address().to_string());
            if (admission->caller || context.overLimit <= MAX_OVER_LIMIT) {
                socket.set_option(Tcp::no_delay(true), ignored);
                socket.set_option(asio::socket_base::send_buffer_size(SEND_BUFFER_BYTES), ignored);
                std::make_shared<HttpConnection>(std::move(socket), context, std::move(admission))->start();
            }
        });
    }

    void sweepLater() {
        after(sweepTimer, SECONDS_BETWEEN_SWEEPS, [this] {
            sweepLater();
            context.lobby.sweep(currentTime());
        });
    }

    void tickLater() {
        if (context.lobby.needsTicks() && !std::exchange(isTickDue, true)) {
            after(tickTimer, SECONDS_BETWEEN_TICKS, [this] {
                isTickDue = false;
                context.lobby.tick(currentTime());
                tickLater();
            });
        }
    }

    /// Declared before `io`, which destroys connections that still use it.
    ServerContext context;
    asio::io_context io{1};
    asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type> acceptor{io};
    asio::steady_timer acceptTimer{io};
    asio::steady_timer sweepTimer{io};
    asio::steady_timer tickTimer{io};
    bool isTickDue = false;
    std::thread thread;
};

Server::Server(const ServerOptions& options) {
    try {
        loop = std::make_unique<Loop>(options);
    } catch (const DatabaseError& error) {
        throw NetError({Fault::Cause::NO_STORAGE, options.file.string(), error.fault});
    } catch (const boost::system::system_error& error) {
        const std::string place = Origin{false, options.listen, options.port}.authority();
        throw NetError(error.code() == asio::error::address_in_use
                           ? Fault{Fault::Cause::PORT_TAKEN, place}
                           : Fault{Fault::Cause::CANNOT_LISTEN, place + ": " + error.code().message()});
    }
}

Server::~Server() = default;

int Server::port() const {
    return loop->port;
}

} // namespace connectx::net
