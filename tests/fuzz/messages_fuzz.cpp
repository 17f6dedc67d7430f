// libFuzzer target: messages in both directions. As a server's, any bytes are refused, or give a state that
// is safe to show and survives being written. As clients' lines, they never make the server say what a client
// refuses.
#include "base/strings.hpp"
#include "net/client/changes.hpp"
#include "net/protocol/link.hpp"
#include "net/server/lobby.hpp"
#include "text/published.hpp"

#include <cstdlib>

namespace {

using namespace connectx;
using namespace connectx::net;

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

struct Client : Participant {
    using Participant::Participant;

    void send(SharedText text) override {
        require(text->size() <= MAX_SERVER_MESSAGE_BYTES);
        std::ignore = readServerMessage(*text);
    }
    void hangUp() override { isGone = true; }

    bool isGone = false;
};

void readAsClient(std::string_view bytes) {
    std::optional<ServerMessage> message;
    try {
        message = readServerMessage(bytes);
    } catch (const NetError&) {
        return;
    }
    if (const auto* state = std::get_if<GameState>(&*message)) {
        const std::string title = text::published::windowTitle(state->match);
        require(printable(title) == title);
        require(std::get<GameState>(readServerMessage(writeServerMessage(*state))) == *state);
        std::ignore = changesBetween({{}, Game()}, state->match);
    }
}

/// Each line goes to the seat that it seems to name, in a game that has begun. A hello comes from a stranger,
/// and at an empty line the guest leaves. Time passes between lines.
void readAsServer(std::string_view bytes) {
    try {
        std::ignore = readClientMessage(bytes.substr(0, bytes.find('\n')));
    } catch (const NetError&) {
        return; // setting up a game takes far longer than reading
    }
    Timestamp now{1, 1};
    Lobby lobby(":memory:", {.secondsUntilGone = 1}, now);
    const std::string code(10, 'a');
    std::array<Client, 4> clients{{{code, {}}, {code, {}}, {code, {}}, {std::string(10, 'b'), {}}}};
    const bool isPlain = bytes.size() % 2 == 0;
    const Creation creation{Rules(4, 4, 3), Distant{}, Seat::ONE, !isPlain,
                            isPlain ? std::nullopt : std::optional(TimeControl{TimeControl::SHORTEST, 100})};
    lobby.receive(clients[0], writeClientMessage(message::Hello{std::string(26, 'a'), "", creation}), now);
    lobby.receive(clients[1], writeClientMessage(message::Hello{std::string(26, 'b')}), now);
    for (const std::string_view line : split(bytes, "\n")) {
        const auto has = [&](const char* part) { return line.find(part) != std::string_view::npos; };
        Client& client = clients[has("create") || line.ends_with(' ') ? 3
                                 : has("hello")                       ? 2
                                 : has("\"seat\": 2")                 ? 1
                                                                      : 0];
        if (!client.isGone) {
            lobby.receive(client, line, now);
        }
        if (line.empty()) {
            lobby.leave(clients[1], now);
            clients[1].isGone = true;
        }
        now.steady += 0.9;
        lobby.tick(now);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string_view text(bytes, size);
    readAsClient(text);
    readAsServer(text);
    std::optional<Link> link;
    try {
        link = readLink(text);
    } catch (const NetError&) {
        return 0;
    }
    require(readLink(link->text()) == link);
    return 0;
}
