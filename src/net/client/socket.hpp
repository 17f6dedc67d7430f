// A client's WebSocket to one game, with TLS for an https link. Its calls block, for a bounded time.
#pragma once

#include "net/protocol/link.hpp"

#include <memory>

namespace connectx::net {

/// connect(), write() and read() throw NetError, after which only connect() is of use. All but nudge() and
/// stop() are for one thread.
class Socket {
public:
    Socket();
    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    /// A certificate must be for the link's host, and from an authority that OpenSSL trusts. A redirect to
    /// https on the same host is followed.
    void connect(const Link& link, double seconds);
    void disconnect();
    void write(const std::string& text, double seconds);

    /// The next message. Nothing if the time passes first, or nudge() is called.
    [[nodiscard]] std::optional<std::string> read(double seconds);

    /// Makes a waiting read() return.
    void nudge();

    /// From now on, whatever would have to wait fails at once.
    void stop();

private:
    class Inner;

    std::unique_ptr<Inner> inner;
};

} // namespace connectx::net
