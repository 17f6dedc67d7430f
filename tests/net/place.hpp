// A lobby without sockets, on a clock of the test's, and its guests.
#pragma once

#include "net/server/lobby.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <list>
#include <utility>

namespace connectx::net {

inline constexpr const char* CODE = "0123456789";

struct Guest : Participant {
    using Participant::Participant;

    void send(SharedText text) override {
        heard += *text;
        const ServerMessage message = readServerMessage(*text);
        if (const auto* told = std::get_if<GameState>(&message)) {
            state = *told;
            onState();
        } else if (const auto* refused = std::get_if<Refusal>(&message)) {
            refusal = refused->reason;
        } else if (const auto* last = std::get_if<message::Closed>(&message)) {
            closing = last->reason;
            waitSeconds = last->waitSeconds;
        }
        phrases += std::holds_alternative<message::Say>(message) ? 1 : 0;
    }
    void hangUp() override { CHECK(closing); }

    GameState state{Match{{}, Game()}};
    std::optional<Refusal::Reason> refusal;
    std::optional<Fault::Cause> closing;
    std::string heard;
    int waitSeconds = 0;
    int phrases = 0;
    std::function<void()> onState = [] {};
};

struct Place {
    void restart() {
        lobby.emplace(file, limits, now);
        guests.clear();
    }

    /// `who` is the letter of the secret, and gives the address unless one is named.
    Guest& join(char who, const std::string& code = CODE, std::optional<message::Creation> create = {},
                const std::string& address = {}) {
        return greet({std::string(26, who), std::string(1, who), std::move(create)}, code,
                     address.empty() ? std::string(1, who) : address);
    }

    Guest& greet(const message::Hello& hello, const std::string& code = CODE,
                 const std::string& address = {}) {
        if (!lobby) {
            restart();
        }
        Guest& guest = guests.emplace_back(code, Caller{address});
        tell(guest, hello);
        return guest;
    }

    /// Lets that much time pass on a server that is awake.
    void pass(int milliseconds) {
        for (int step = 0; milliseconds > 0; milliseconds -= step) {
            step = std::min(milliseconds, 500);
            now.steady += step / 1000.0;
            lobby->tick(now);
        }
    }

    Guest& create(const Occupant& opponent = Distant{}, const std::string& code = CODE) {
        return join('a', code, message::Creation{{}, opponent});
    }

    std::optional<Refusal::Reason> tell(Guest& guest, const ClientMessage& message) {
        lobby->receive(guest, writeClientMessage(message), now);
        return std::exchange(guest.refusal, std::nullopt);
    }

    std::optional<Refusal::Reason> play(Guest& guest, Seat seat, const Request& request) {
        return tell(guest, message::Play{seat, guest.state.number, request});
    }

    test::TempFolder folder;
    std::filesystem::path file = folder.path / "server.db";
    Limits limits;
    Timestamp now{1000, 1'800'000'000};
    std::list<Guest> guests;
    std::optional<Lobby> lobby;
};

} // namespace connectx::net
