// What both kinds of connection have: an admission, a deadline, and a way to be ended. They are all part of
// server.cpp, so that Beast is compiled once.
#pragma once

#include "net/server/admission.hpp"
#include "net/sockets.hpp"

namespace connectx::net {

/// It lives for as long as an operation on its socket is pending.
class ServerConnection : public std::enable_shared_from_this<ServerConnection> {
public:
    ServerConnection(ServerContext& shared, std::unique_ptr<Admission> admitted,
                     const TcpSocket::executor_type& executor)
        : context(shared), admission(std::move(admitted)), deadline(executor) {
        context.connections.insert(this);
    }

    virtual ~ServerConnection() { context.connections.erase(this); }
    ServerConnection(const ServerConnection&) = delete;
    ServerConnection& operator=(const ServerConnection&) = delete;

    /// Ends the connection once its queued messages have been sent.
    virtual void hangUp() { cut(); }

    /// Ends it now.
    virtual void cut() = 0;

protected:
    /// Goes on with a step if an operation succeeds, and otherwise ends the connection.
    template <class Self>
    struct Next {
        void operator()(Error error, std::size_t /*bytes*/ = 0) const {
            error ? self->cut() : std::invoke(step, *self);
        }

        std::shared_ptr<Self> self;
        void (Self::*step)();
    };

    template <class Self>
    [[nodiscard]] Next<Self> then(void (Self::*step)()) {
        return {std::static_pointer_cast<Self>(shared_from_this()), step};
    }

    [[nodiscard]] const Limits& limits() const { return context.options.limits; }

    /// One that was not admitted gets only a second to hear so.
    void restartDeadline() {
        deadline.expires_after(toDuration(admission->caller ? limits().greetingSeconds : 1));
        deadline.async_wait([weak = weak_from_this()](Error error) {
            if (const auto self = weak.lock(); self && !error) {
                self->timeOut();
            }
        });
    }

    virtual void timeOut() { cut(); }

    ServerContext& context;
    std::unique_ptr<Admission> admission;

private:
    asio::steady_timer deadline;
};

} // namespace connectx::net
