// Connects, passes messages both ways, and reconnects after a growing pause.
#include "net/client/channel.hpp"

#include <random>
#include <utility>

namespace connectx::net {
namespace {

using enum Fault::Cause;

/// Past this the client reconnects, so that a flood cannot fill the memory. It loses no move, since a new
/// connection starts with the whole state.
constexpr std::size_t MAX_UNTAKEN_NEWS = 1000;

double secondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

Channel::Channel(Link game, message::Hello greeting, std::function<void()> onNews, Timeouts waits)
    : link(std::move(game)), hello(std::move(greeting)), wake(onNews ? std::move(onNews) : [] {}),
      timeouts(waits), thread(&Channel::run, this) {}

Channel::~Channel() {
    {
        const std::lock_guard lock(mutex);
        closing = true;
    }
    closed.notify_all();
    socket.stop();
    thread.join();
}

void Channel::send(const ClientMessage& message) {
    {
        const std::lock_guard lock(mutex);
        outbox.push_back(writeClientMessage(message));
    }
    socket.nudge();
}

std::vector<Channel::News> Channel::take() {
    const std::lock_guard lock(mutex);
    return std::exchange(inbox, {});
}

void Channel::run() {
    std::minstd_rand random(std::random_device{}());
    for (double pause = timeouts.beforeFirstRetry;; pause = std::min(2 * pause, timeouts.betweenRetries)) {
        const auto start = std::chrono::steady_clock::now();
        const Lost lost = runConnection();
        socket.disconnect();
        post(lost);
        pause = secondsSince(start) > timeouts.betweenRetries ? timeouts.beforeFirstRetry : pause;

        // The pauses vary, so that the clients of a server that restarts do not all return at once.
        const std::chrono::duration<double> wait(std::uniform_real_distribution(pause / 2, pause)(random));
        std::unique_lock lock(mutex);
        if (lost.isFinal || closed.wait_for(lock, wait, [this] { return closing; })) {
            return;
        }
        outbox.clear();
    }
}

Lost Channel::runConnection() {
    Lost lost = runConnection(PROTOCOL_VERSION);
    if (lost.fault.cause != BAD_VERSION) {
        return lost;
    }
    if (hello.wish == message::Hello::Wish::LOOK ||
        (hello.create && GameState::newGame(*hello.create).hasNewRules())) {
        return {{OLD_SERVER}, true};
    }
    socket.disconnect();
    return runConnection(FIRST_VERSION);
}

Lost Channel::runConnection(int version) {
    hello.version = version;
    try {
        socket.connect(link, timeouts.forAnswer);
        socket.write(writeClientMessage(hello), timeouts.forAnswer);
        for (int heard = 0; const std::optional<ServerMessage> message = listen(heard >= 2);
             heard = std::min(heard + 1, 2)) {
            if (const auto* last = std::get_if<message::Closed>(&*message)) {
                return {{.cause = last->reason, .waitSeconds = last->waitSeconds}, !last->retry};
            }
            if (std::holds_alternative<message::Welcome>(*message) != (heard == 0) ||
                (heard == 1 && !std::holds_alternative<GameState>(*message))) {
                return {{NONSENSE}, true};
            }
            hello.create.reset();
            hello.wish = message::Hello::Wish::RETURN; // a seat that is freed meanwhile is not taken again
            post(*message);
        }
        return {{NO_ANSWER}, true};
    } catch (const NetError& error) {
        return {error.fault, error.fault.cause == NONSENSE || error.fault.cause == BAD_VERSION};
    } catch (const std::exception& error) { // no memory, descriptor or thread is left
        return {{NO_ANSWER, error.what()}, false};
    }
}

std::optional<ServerMessage> Channel::listen(bool isGreeted) {
    auto quietSince = std::chrono::steady_clock::now();
    for (bool awaitsAnswer = !isGreeted;;) {
        std::unique_lock lock(mutex);
        const std::vector<std::string> texts = std::exchange(outbox, {});
        const bool isClosing = closing;
        const bool isFlooded = inbox.size() >= MAX_UNTAKEN_NEWS;
        lock.unlock();
        for (const std::string& text : texts) {
            socket.write(text, timeouts.forAnswer);
        }
        if (isClosing) {
            return std::nullopt;
        }
        const double left =
            (awaitsAnswer ? timeouts.forAnswer : timeouts.beforePing) - secondsSince(quietSince);
        if (isFlooded || (left <= 0 && awaitsAnswer)) {
            throw NetError(isFlooded
                               ? Fault{TOO_FAST}
                               : Fault{NO_ANSWER, std::make_error_code(std::errc::timed_out).message()});
        }
        if (left <= 0) {
            socket.write(writeClientMessage(message::Ping{}), timeouts.forAnswer);
            awaitsAnswer = true;
            quietSince = std::chrono::steady_clock::now();
        } else if (const std::optional<std::string> text = socket.read(left)) {
            ServerMessage message = readServerMessage(*text);
            if (!std::holds_alternative<message::Ping>(message)) {
                return message;
            }
            if (isGreeted) {
                awaitsAnswer = false;
                quietSince = std::chrono::steady_clock::now();
            }
        }
    }
}

void Channel::post(News news) {
    {
        const std::lock_guard lock(mutex);
        if (closing) {
            return;
        }
        // Of several failed tries in a row, only the last is kept.
        if (!inbox.empty() && std::holds_alternative<Lost>(inbox.back()) &&
            std::holds_alternative<Lost>(news)) {
            inbox.pop_back();
        }
        inbox.push_back(std::move(news));
    }
    wake();
}

} // namespace connectx::net
