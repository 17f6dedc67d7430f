// A real server under load, on loopback: how soon a move or a timeout reaches the other player, and in how
// much memory.
#include "bench/bench.hpp"
#include "support/games.hpp"
#include "support/wire.hpp"

#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

namespace connectx::test {
namespace {

constexpr int GAMES = 7500;
constexpr int MOVES_A_SECOND = 3000;
/// Further games, in which a player lets the shortest clock run out again and again.
constexpr int IDLE_GAMES = 150;
constexpr int SECONDS = 30;
constexpr double SECONDS_FOR_STRAGGLERS = 10;

struct Delays {
    std::vector<double> moves;
    std::vector<double> timeouts;
};

/// Two connections that play random games, one after another.
struct Pair {
    /// Each player comes from an address of their own, as through a proxy, so the limits apply as they ship.
    Pair(int port, int index, int poller) : isIdle(index >= GAMES) {
        const net::Creation creation{.clock =
                                         isIdle ? TimeControl{TimeControl::SHORTEST} : USUAL_TIMES.back()};
        const std::string code = net::drawCode();
        for (const int side : {0, 1}) {
            Wire& wire = wires.emplace_back(
                Wire::toGame(port, code, fmt::format("10.{}.{}.{}", side, index / 256, index % 256)));
            wire.say(net::message::Hello{net::drawSecret(), "",
                                         side == 0 ? std::optional(creation) : std::nullopt});
            wire.await<net::GameState>();
            epoll_event interest{EPOLLIN, {.u64 = 2U * index + side}};
            epoll_ctl(poller, EPOLL_CTL_ADD, wire.descriptor(), &interest);
        }
    }

    void ask(Seat seat, const Request& request) {
        wires[numberOf(seat) - 1].say(net::message::Play{seat, state.number, request});
        state.apply(seat, request);
    }

    void move(std::mt19937& random) {
        const Seat mover = state.match.seatToMove();
        sentAt = steadySeconds();
        listener = numberOf(other(mover)) - 1;
        ask(mover, request::Drop{randomColumn(random, state.match.game)});
        isBusy = true;
    }

    /// Whether it has a move to make now. Clocks run after two, and an idle pair stops there.
    [[nodiscard]] bool isOpening() const { return !isBusy && state.match.game.moveCount() < 2; }

    /// Notes the milliseconds that a move or a timeout took, if `text` brings it to the other player.
    void hear(int side, const std::string& text, Delays& delays) {
        if (!contains(text, R"("type":"state")")) {
            throw std::runtime_error("the server said " + text);
        }
        const double now = steadySeconds();
        if (isIdle && !isBusy && side == listener && contains(text, R"("type":"timeout")") &&
            contains(text, fmt::format(R"("number":{},)", state.number + 1))) {
            // From when the move that started the clock was sent, so its way to the server counts too.
            delays.timeouts.push_back((now - sentAt) * 1000 - TimeControl::SHORTEST);
            state.apply(state.match.seatToMove(), request::Resign{Outcome::Reason::TIMEOUT});
        } else if (!isBusy || side != listener ||
                   !contains(text, fmt::format(R"("number":{},)", state.number))) {
            return;
        } else if (state.cause.value().kind == net::Cause::Kind::DROP && !isIdle) {
            delays.moves.push_back((now - sentAt) * 1000);
        }
        isBusy = state.match.outcome().has_value();
        if (isBusy) {
            ask(Seat::ONE, request::PlayAgain{});
            ask(Seat::TWO, request::PlayAgain{});
        }
    }

    bool isIdle;
    std::vector<Wire> wires;
    net::GameState state{{{{Distant{}, Distant{}}}, Game()}};
    /// Until the listener has heard of the state, which this pair foresees.
    bool isBusy = false;
    int listener = 0;
    double sentAt = 0;
};

double peakMegabytes(pid_t process) {
    const std::string status = readFile(fmt::format("/proc/{}/status", process));
    return std::stod(status.substr(status.find("VmHWM:") + sizeof "VmHWM:")) * 1024 / 1e6;
}

} // namespace

void benchServer() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    if (files.rlim_max < 2 * (GAMES + IDLE_GAMES) + 200 || setrlimit(RLIMIT_NOFILE, &files) != 0) {
        report("The server", "not measured: the limit on open files is too low", "");
        return;
    }
    const ServerProgram server;
    const int poller = epoll_create1(EPOLL_CLOEXEC);
    std::vector<Pair> pairs;
    pairs.reserve(GAMES + IDLE_GAMES);
    Delays delays;
    std::mt19937 random(1);
    const auto listen = [&](int milliseconds) {
        std::array<epoll_event, 64> ready{};
        const int count = std::max(0, epoll_wait(poller, ready.data(), ready.size(), milliseconds));
        for (const epoll_event& event : std::span(ready).first(count)) {
            Pair& pair = pairs[event.data.u64 / 2];
            const int side = static_cast<int>(event.data.u64 % 2);
            for (const std::string& text : pair.wires[side].receiveReady()) {
                pair.hear(side, text, delays);
            }
        }
    };
    for (int index = 0; index < GAMES + IDLE_GAMES; ++index) {
        pairs.emplace_back(server.port, index, poller);
        listen(0);
    }

    for (int move = 0; move < 2 * GAMES; listen(0)) {
        if (Pair& pair = pairs[move % GAMES]; pair.isOpening() && move - std::ssize(delays.moves) < 100) {
            pair.move(random);
            ++move;
        }
    }
    while (std::ssize(delays.moves) < std::ptrdiff_t{2} * GAMES) {
        listen(1);
    }
    delays = {};

    // Moves are due by the clock, however slow the answers are.
    int sent = 0;
    const double start = steadySeconds();
    while (std::ssize(delays.moves) < SECONDS * MOVES_A_SECOND &&
           steadySeconds() < start + SECONDS + SECONDS_FOR_STRAGGLERS) {
        const int due = static_cast<int>(std::min<double>(steadySeconds() - start, SECONDS) * MOVES_A_SECOND);
        for (; sent < due && !pairs[sent % GAMES].isBusy; ++sent) {
            pairs[sent % GAMES].move(random);
        }
        // The idle games start one after another, so that their timeouts are spread out.
        for (Pair& pair : std::span(pairs).subspan(GAMES, std::min(sent / 60, IDLE_GAMES))) {
            if (pair.isOpening()) {
                pair.move(random);
            }
        }
        listen(1);
    }
    const double seconds = steadySeconds() - start;
    close(poller);

    const auto spread = [](const std::vector<double>& all) {
        return fmt::format("median {:.2f} ms, 99% {:.2f} ms, worst {:.2f} ms", quantile(all, 0.5),
                           quantile(all, 0.99), quantile(all, 1));
    };
    report(fmt::format("Moves a second, in {} games with running clocks", GAMES),
           fmt::format("{:.0f} ({} of {} arrived)", static_cast<double>(delays.moves.size()) / seconds,
                       delays.moves.size(), SECONDS * MOVES_A_SECOND),
           std::to_string(MOVES_A_SECOND));
    report("A move reaches the other player", spread(delays.moves), "99% within 20 ms");
    report(fmt::format("A timeout is told, of {}", delays.timeouts.size()), spread(delays.timeouts),
           "99% within 100 ms");
    report("The server's peak memory", fmt::format("{:.0f} MB", peakMegabytes(server.process->id())),
           "under 200 MB");
}

} // namespace connectx::test
