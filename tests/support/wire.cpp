// Just enough of RFC 6455: whole frames under 64 KiB, and a mask of zeros.
#include "support/wire.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <unistd.h>

#include <utility>

namespace connectx::test {
namespace {

constexpr int TEXT = 1;
constexpr int CLOSE = 8;
constexpr int PING = 9;
constexpr int PONG = 10;
constexpr int TOP_BIT = 0x80;
constexpr int LONG_LENGTH = 126;

void need(bool condition, const std::string& what) {
    if (!condition) {
        throw std::runtime_error(what);
    }
}

sockaddr_in loopback(int port) {
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
}

int newSocket() {
    return socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

std::string requestFor(const std::string& path, const std::string& forwardedFor, const std::string& headers) {
    return fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\n{}{}\r\n", path,
                       forwardedFor.empty() ? "" : "X-Forwarded-For: " + forwardedFor + "\r\n", headers);
}

} // namespace

Wire::Wire(int socket, bool isClient) : handle(socket), masks(isClient) {
    need(handle >= 0, "no socket");
    const timeval patience{60, 0};
    const int yes = 1;
    setsockopt(handle, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(handle, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(handle, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
}

Wire::Wire(Wire&& moved) noexcept
    : handle(std::exchange(moved.handle, -1)), masks(moved.masks), unread(std::move(moved.unread)) {}

Wire::~Wire() {
    if (handle >= 0) {
        close(handle);
    }
}

Wire Wire::toPort(int port) {
    Wire wire(newSocket(), true);
    const sockaddr_in address = loopback(port);
    need(connect(wire.handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
         "cannot connect");
    return wire;
}

Wire Wire::toGame(int port, const std::string& code, const std::string& forwardedFor,
                  const std::string& headers) {
    Wire wire = toPort(port);
    wire.sendBytes(requestFor("/g/" + code + "/socket", forwardedFor,
                              headers +
                                  "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"));
    const std::string header = wire.readHeader();
    need(header.starts_with("HTTP/1.1 101"), header);
    return wire;
}

bool Wire::sendBytes(std::string_view bytes) const {
    return ::send(handle, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

bool Wire::send(std::string_view text) const {
    return sendFrame(TEXT, text);
}

bool Wire::sendFrame(int opcode, std::string_view payload) const {
    const int size = static_cast<int>(payload.size());
    std::string frame{static_cast<char>(TOP_BIT | opcode),
                      static_cast<char>((masks ? TOP_BIT : 0) | std::min(size, LONG_LENGTH))};
    if (size >= LONG_LENGTH) {
        frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
    }
    return sendBytes(frame.append(masks ? 4 : 0, '\0').append(payload));
}

bool Wire::fill() {
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(handle, bytes.data(), bytes.size(), 0);
    need(count >= 0 || errno == ECONNRESET, "nothing came");
    unread.append(bytes.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

std::string Wire::readHeader() {
    while (!contains(unread, "\r\n\r\n") && fill()) {
    }
    std::string header = unread.substr(0, unread.find("\r\n\r\n"));
    unread.erase(0, header.size() + 4);
    return header;
}

std::string Wire::readToEnd() {
    while (fill()) {
    }
    return std::exchange(unread, {});
}

std::optional<Wire::Frame> Wire::takeFrame() {
    const auto byte = [&](std::size_t index) {
        return index < unread.size() ? static_cast<unsigned char>(unread[index]) : 0;
    };
    const bool isLong = (byte(1) & ~TOP_BIT) == LONG_LENGTH;
    const std::size_t size = isLong ? byte(2) << 8 | byte(3) : byte(1) & ~TOP_BIT;
    const std::size_t start = (isLong ? 4 : 2) + (masks ? 0 : 4);
    if (unread.size() < start + size) {
        return std::nullopt;
    }
    Frame frame{byte(0) & 0x0F, unread.substr(start, size)};
    for (std::size_t index = 0; !masks && index < size; ++index) {
        frame.payload[index] ^= unread[start - 4 + index % 4];
    }
    unread.erase(0, start + size);
    return frame;
}

std::optional<std::string> Wire::receive() {
    while (true) {
        const std::optional<Frame> frame = takeFrame();
        if (frame ? frame->opcode == CLOSE : !fill()) {
            return std::nullopt;
        }
        if (frame && frame->opcode == TEXT) {
            return frame->payload;
        }
    }
}

bool Wire::hasNothing() const {
    char byte = 0;
    return unread.empty() && recv(handle, &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0;
}

Words Wire::receiveReady() {
    need(fill(), "the connection has ended");
    Words texts;
    while (const std::optional<Frame> frame = takeFrame()) {
        if (frame->opcode == PING) {
            sendFrame(PONG, frame->payload);
        } else if (frame->opcode == TEXT) {
            texts.push_back(frame->payload);
        }
    }
    return texts;
}

std::string httpGet(int port, const std::string& path, const std::string& forwardedFor,
                    const std::string& headers) {
    Wire wire = Wire::toPort(port);
    wire.sendBytes(requestFor(path, forwardedFor, headers));
    return wire.readToEnd();
}

Listener::Listener() : socket(newSocket(), false) {
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    const int handle = socket.descriptor();
    need(bind(handle, general, size) == 0 && listen(handle, 8) == 0 &&
             getsockname(handle, general, &size) == 0,
         "cannot listen");
    port = ntohs(address.sin_port);
}

Wire Listener::accept() const {
    return {accept4(socket.descriptor(), nullptr, nullptr, SOCK_CLOEXEC), false};
}

Wire Listener::acceptSocket() const {
    constexpr std::string_view FIELD = "Sec-WebSocket-Key: ";
    constexpr std::size_t KEY_LETTERS = 24;
    Wire wire = accept();
    const std::string header = wire.readHeader();
    const std::string key = header.substr(header.find(FIELD) + FIELD.size(), KEY_LETTERS) +
                            "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
    std::array<unsigned char, 2 * SHA_DIGEST_LENGTH> encoded{};
    SHA1(reinterpret_cast<const unsigned char*>(key.data()), key.size(), digest.data());
    EVP_EncodeBlock(encoded.data(), digest.data(), digest.size());
    wire.sendBytes(
        fmt::format("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
                    "Sec-WebSocket-Accept: {}\r\n\r\n",
                    reinterpret_cast<const char*>(encoded.data())));
    return wire;
}

void ServerProgram::start() {
    constexpr std::string_view START = "Serving on ";
    // Between two starts, another test's connection may hold the port for a moment.
    need(eventually([&] {
             process.emplace(Words{CLI_PROGRAM, "serve", "--port", std::to_string(port)},
                             Words{folder.dataHome()});
             const std::string line = process->readLine().value_or("");
             port = line.starts_with(START) ? net::readOrigin(line.substr(START.size())).value().port : port;
             return line == fmt::format("{}http://127.0.0.1:{}/", START, port);
         }),
         "the server does not start");
}

std::string awaitLine(Process& program, const std::string& part) {
    while (const std::optional<std::string> line = program.readLine()) {
        if (contains(*line, part)) {
            return *line;
        }
    }
    throw std::runtime_error("no line with \"" + part + "\": " + program.finish().errors);
}

std::string invitationOf(Process& program) {
    constexpr std::string_view START = "Invitation: ";
    const std::string line = awaitLine(program, "");
    need(line.starts_with(START), line);
    return line.substr(START.size());
}

} // namespace connectx::test
