// The thread that keeps a client connected to its game: it greets, pings, checks what arrives, and tries
// again.
#pragma once

#include "net/client/socket.hpp"
#include "net/protocol/messages.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace connectx::net {

/// In seconds. Only tests use other values.
struct Timeouts {
    double forAnswer = 8;
    double beforePing = 15;
    double beforeFirstRetry = 0.1;
    double betweenRetries = 2;
};

/// A connection has ended, or could not be made.
struct Lost {
    Fault fault;
    /// The channel has given up.
    bool isFinal;
};

class Channel {
public:
    /// Each connection brings a Welcome, then a GameState, then any messages but those and Closed, and last
    /// Lost.
    using News = std::variant<ServerMessage, Lost>;

    /// `onNews` is called on the channel's thread whenever take() has something.
    Channel(Link game, message::Hello greeting, std::function<void()> onNews, Timeouts waits = {});

    /// Sends what can be sent without waiting.
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    /// The message is dropped if the connection is lost first.
    void send(const ClientMessage& message);
    [[nodiscard]] std::vector<News> take();

private:
    void run();
    /// Tries the protocol's first version if the server has no other, and it will do.
    [[nodiscard]] Lost runConnection();
    [[nodiscard]] Lost runConnection(int version);

    /// Nothing once the channel is closing.
    [[nodiscard]] std::optional<ServerMessage> listen(bool isGreeted);
    void post(News news);

    Link link;
    message::Hello hello;
    std::function<void()> wake;
    Timeouts timeouts;
    Socket socket;
    std::mutex mutex;
    std::condition_variable closed;
    std::vector<std::string> outbox;
    std::vector<News> inbox;
    bool closing = false;
    std::thread thread;
};

} // namespace connectx::net
