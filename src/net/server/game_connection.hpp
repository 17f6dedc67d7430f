// A game's WebSocket: it passes messages between one participant and the lobby.
#pragma once

#include "net/server/connection.hpp"

#include <list>

namespace connectx::net {

class GameConnection final : public ServerConnection, public Participant {
public:
    GameConnection(TcpSocket socket, ServerContext& shared, std::unique_ptr<Admission> admitted,
                   std::string gameCode)
        : ServerConnection(shared, std::move(admitted), socket.get_executor()),
          Participant(std::move(gameCode), admission->caller.value_or(Caller{})), stream(std::move(socket)) {}

    ~GameConnection() override {
        context.lobby.leave(*this, currentTime());
        context.afterChange();
    }

    void start(const http::request<http::empty_body>& request) {
        restartDeadline();
        stream.set_option(websocket::stream_base::timeout{toDuration(limits().greetingSeconds),
                                                          toDuration(limits().silentSeconds), true});
        stream.read_message_max(0); // the lobby refuses a long message itself, and says why
        stream.auto_fragment(false);
        stream.async_accept(request, then(&GameConnection::open));
    }

    void send(SharedText text) override {
        if (outbox.size() >= limits().unreadMessages) {
            cut();
        } else if (!closing) {
            outbox.push_back(std::move(text));
            if (outbox.size() == 1) {
                writeNext();
            }
        }
    }

    void hangUp() override {
        if (!isOpen) {
            cut();
        } else if (!std::exchange(closing, true)) {
            restartDeadline();
            if (outbox.empty()) {
                writeNext();
            }
        }
    }

    void cut() override {
        closing = true;
        Error ignored;
        stream.next_layer().close(ignored);
    }

private:
    void timeOut() override {
        if (!isOpen || closing) {
            cut();
        } else if (room == nullptr) {
            context.lobby.dismiss(*this, {Fault::Cause::TOO_SLOW}, currentTime());
        }
    }

    void open() {
        isOpen = true;
        restartDeadline();
        if (admission->caller) {
            readMore();
        } else {
            context.lobby.dismiss(*this, {Fault::Cause::TOO_MANY_CONNECTIONS}, currentTime());
        }
    }

    void readMore() {
        stream.async_read_some(inbox, MAX_CLIENT_MESSAGE_BYTES + 1 - inbox.size(),
                               then(&GameConnection::take));
    }

    void take() {
        if (!closing && (stream.is_message_done() || inbox.size() > MAX_CLIENT_MESSAGE_BYTES)) {
            context.lobby.receive(*this, {static_cast<const char*>(inbox.data().data()), inbox.size()},
                                  currentTime());
            inbox.clear();
            context.afterChange();
        }
        if (!closing) {
            readMore();
        }
    }

    void writeNext() {
        if (!outbox.empty()) {
            stream.async_write(asio::buffer(*outbox.front()), then(&GameConnection::wrote));
        } else if (closing) {
            stream.async_close(websocket::close_code::normal, then(&GameConnection::cut));
        }
    }

    void wrote() {
        outbox.pop_front();
        writeNext();
    }

    websocket::stream<TcpSocket, false> stream;
    beast::flat_buffer inbox;
    /// The first is being written.
    std::list<SharedText> outbox;
    bool isOpen = false;
    bool closing = false;
};

} // namespace connectx::net
