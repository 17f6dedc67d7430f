// A server for any number of games, on a thread of its own: HTTP for the page, and a WebSocket for each game.
#pragma once

#include "net/protocol/limits.hpp"
#include "records/storage_fault.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace connectx::net {

struct ServerOptions {
    /// An IP address.
    std::string listen;
    /// 0 takes a free one.
    int port = USUAL_PORT;
    std::filesystem::path file;
    std::filesystem::path assets;
    /// The addresses besides loopback whose X-Forwarded-For header is trusted.
    std::vector<std::string> proxies = {};
    Limits limits = {};
    /// Called on the server's thread when the file starts to fail, and not again while it keeps failing.
    std::function<void(const StorageFault&)> onStorageFault = {};
};

class Server {
public:
    /// It is listening when this returns. Throws NetError with PORT_TAKEN, CANNOT_LISTEN or NO_STORAGE.
    explicit Server(const ServerOptions& options);

    /// Waits at most a quarter of a second for unsent messages.
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    [[nodiscard]] int port() const;

private:
    class Loop;

    std::unique_ptr<Loop> loop;
};

} // namespace connectx::net
