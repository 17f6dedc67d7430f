// Bare TCP and WebSocket on loopback, for peers that behave as no real client or server would.
#pragma once

#include "net/protocol/link.hpp"
#include "net/protocol/messages.hpp"
#include "support/process.hpp"

namespace connectx::test {

/// One end of a connection. A read gives up, throwing, long after any healthy run would have.
class Wire {
public:
    /// Takes over a connected socket.
    Wire(int socket, bool isClient);
    Wire(Wire&& moved) noexcept;
    Wire& operator=(Wire&&) = delete;
    ~Wire();

    [[nodiscard]] static Wire toPort(int port);

    /// A game's WebSocket. `forwardedFor` is what a proxy would add, and `headers` are further whole lines.
    /// Throws if it is refused.
    [[nodiscard]] static Wire toGame(int port, const std::string& code, const std::string& forwardedFor = {},
                                     const std::string& headers = {});

    /// Returns false once the other end has gone.
    bool sendBytes(std::string_view bytes) const;
    bool send(std::string_view text) const;
    bool say(const net::ClientMessage& message) const { return send(net::writeClientMessage(message)); }

    /// Up to the empty line that ends an HTTP header.
    [[nodiscard]] std::string readHeader();
    [[nodiscard]] std::string readToEnd();

    /// The next text message, or nothing at the end. Pings get no answer.
    std::optional<std::string> receive();

    /// Skips to the next message of that kind from a server.
    template <class Kind>
    Kind await() {
        while (true) {
            const net::ServerMessage message = net::readServerMessage(receive().value());
            if (const auto* wanted = std::get_if<Kind>(&message)) {
                return *wanted;
            }
        }
    }

    /// Whether receive() would have to wait.
    [[nodiscard]] bool hasNothing() const;

    /// For a loop that serves many: one read, and then the whole messages that have come. This answers pings.
    [[nodiscard]] Words receiveReady();
    [[nodiscard]] int descriptor() const { return handle; }

private:
    struct Frame {
        int opcode;
        std::string payload;
    };

    bool fill();
    bool sendFrame(int opcode, std::string_view payload) const;
    [[nodiscard]] std::optional<Frame> takeFrame();

    int handle;
    bool masks;
    std::string unread;
};

/// The whole response to a GET.
[[nodiscard]] std::string httpGet(int port, const std::string& path, const std::string& forwardedFor = {},
                                  const std::string& headers = {});

/// Listens on a free port.
class Listener {
public:
    Listener();
    [[nodiscard]] Wire accept() const;

    /// Accepts, and agrees to a WebSocket.
    [[nodiscard]] Wire acceptSocket() const;

    int port = 0;

private:
    Wire socket;
};

/// A real `connectx-cli serve`, which keeps its folder and its port from one start to the next.
class ServerProgram {
public:
    ServerProgram() { start(); }

    void start();
    void kill() { process.reset(); }
    [[nodiscard]] net::Origin origin() const { return {false, "127.0.0.1", port}; }

    TempFolder folder;
    int port = 0;
    std::optional<Process> process;
};

/// Reads a program's output up to the first line with `part`, and returns that line. Throws at the end.
std::string awaitLine(Process& program, const std::string& part);

/// The link in the first line of `play --server` or `play --host`.
[[nodiscard]] std::string invitationOf(Process& program);

} // namespace connectx::test
