// Who sits in each seat, and who starts.
#pragma once

#include "engine/level.hpp"
#include "match/outcome.hpp"
#include "match/time_control.hpp"

#include <connectx/game.hpp>

#include <functional>
#include <memory>
#include <string>
#include <variant>

namespace connectx {

/// Someone at this screen.
struct Person {
    /// As typed, and so possibly blank or unsafe to show: see text::nameOf.
    std::string name;

    friend bool operator==(const Person&, const Person&) = default;
};

/// It has no name, so a person's can never label it.
struct Computer {
    Level level = Level::BEGINNER;

    friend bool operator==(const Computer&, const Computer&) = default;
};

/// Someone at another screen. Nothing is taken back or started afresh without their consent.
struct Distant {
    std::string name;

    friend bool operator==(const Distant&, const Distant&) = default;
};

class Bot;

/// Somebody's program, or anything else that plays as one: see players/bot.hpp.
struct SeatedBot {
    /// As typed, or made up from what it is. Only this is ever stored.
    std::string name;
    /// Empty in a game that was read back, so nothing stored can run anything.
    std::function<std::shared_ptr<Bot>()> make = {};
    /// With a made-up name it goes by its seat during the game, as the computer does.
    bool isNamed = true;

    friend bool operator==(const SeatedBot& one, const SeatedBot& two) { return one.name == two.name; }
};

/// A new kind of seat is a new member here, and a table or a player for it.
using Occupant = std::variant<Person, Computer, Distant, SeatedBot>;

/// Nothing unless the occupant is a bot.
[[nodiscard]] std::optional<SeatedBot> botOf(const Occupant& occupant);

/// The computer at `level`, or without one a person called `name`.
[[nodiscard]] Occupant occupantOf(std::optional<Level> level, std::string name = {});

/// Nothing unless the occupant is the computer.
[[nodiscard]] std::optional<Level> levelOf(const Occupant& occupant);

/// The name as it was typed, near or far. The computer's is empty.
[[nodiscard]] std::string typedName(const Occupant& occupant);

struct Lineup {
    PerSeat<Occupant> occupants;
    Seat starter = Seat::ONE;

    [[nodiscard]] bool isPerson(Seat seat) const { return std::holds_alternative<Person>(occupants[seat]); }
    [[nodiscard]] bool isDistant(Seat seat) const { return std::holds_alternative<Distant>(occupants[seat]); }
    [[nodiscard]] bool hasPerson() const { return isPerson(Seat::ONE) || isPerson(Seat::TWO); }
    [[nodiscard]] bool hasTwoPeople() const { return isPerson(Seat::ONE) && isPerson(Seat::TWO); }

    /// A bot counts as a computer in these two.
    [[nodiscard]] bool isComputer(Seat seat) const { return !isPerson(seat) && !isDistant(seat); }
    [[nodiscard]] bool hasTwoComputers() const { return isComputer(Seat::ONE) && isComputer(Seat::TWO); }

    /// Whether it is called "Player 1" or "Player 2" in a game, whatever the history calls it.
    [[nodiscard]] bool goesBySeat(Seat seat) const;

    /// The same names and starter, with a person at this screen in each seat.
    [[nodiscard]] Lineup asPeople() const;

    /// The seat of PLAYER_1 or PLAYER_2, which in the rules are whoever moves first and second.
    [[nodiscard]] Seat seatOf(int player) const;

    /// The reverse, and EMPTY for no seat.
    [[nodiscard]] int playerIn(std::optional<Seat> seat) const {
        return seat ? (seat == starter ? PLAYER_1 : PLAYER_2) : EMPTY;
    }

    /// The seat that makes the move with this number, from 1.
    [[nodiscard]] Seat seatOfMove(int number) const { return number % 2 == 1 ? starter : other(starter); }
    [[nodiscard]] Seat seatToMove(const Game& game) const { return seatOf(game.playerToMove()); }

    /// Whether the game goes on, with a move that nobody at this screen makes.
    [[nodiscard]] bool waitsForOther(const Game& game) const {
        return !game.isOver() && !isPerson(seatToMove(game));
    }

    /// What the board shows, and nothing while it has moves left. Match::outcome knows the other endings too.
    [[nodiscard]] std::optional<Outcome> outcomeOf(const Game& game) const;

    friend bool operator==(const Lineup&, const Lineup&) = default;
};

/// The choices made before a match. A seat's name is kept while a level has the seat, for its person's
/// return.
struct Setup {
    Rules rules;
    PerSeat<std::string> names = {};
    PerSeat<std::optional<Level>> levels = {};
    Seat starter = Seat::ONE;
    bool hasSwapRule = false;
    /// For a game at a distance.
    std::optional<TimeControl> clock = {};
    /// A bot takes its seat from the others, until the program ends.
    PerSeat<std::optional<SeatedBot>> bots = {};

    [[nodiscard]] Lineup lineup() const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace connectx
