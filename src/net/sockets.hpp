// Boost.Asio and Beast, as the server and the client both use them. They are slow to compile, so only
// server/server.cpp and client/socket.cpp see this.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace connectx::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Tcp = asio::ip::tcp;
using Error = boost::system::error_code;

/// With its executor named, a socket is smaller, and much quicker to compile.
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;

[[nodiscard]] inline std::chrono::steady_clock::duration toDuration(double seconds) {
    return std::chrono::duration_cast<std::chrono::steady_clock::duration>(
        std::chrono::duration<double>(seconds));
}

} // namespace connectx::net
