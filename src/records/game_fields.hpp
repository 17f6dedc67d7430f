// A stored game as plain values, and the one check that they make a legal game.
#pragma once

#include "records/saved_match.hpp"

namespace connectx {

/// What a row of the database or a JSON object holds. docs/storage.md describes each.
struct GameFields {
    std::int64_t playedAt;
    std::int64_t rows, columns, win;
    std::string line;
    /// Nothing stands for the whole line.
    std::optional<std::int64_t> cursor;
    std::int64_t opened, invented;
    Lineup lineup;
    PerSeat<std::int64_t> wins;
    std::int64_t ties;
    Marks marks;
    /// These two count only if the board does not show an end.
    std::string ending;
    std::optional<Seat> loser;
    std::int64_t swap;
    std::string link;
    std::string study;
};

/// Its key is zero. Throws InputError with the cause.
[[nodiscard]] SavedMatch checkedGame(const GameFields& fields);

/// Throws InputError about `name` unless the value is from `low` to `high`.
[[nodiscard]] std::int64_t checkedNumber(const char* name, std::int64_t value, std::int64_t low,
                                         std::int64_t high);

/// How a seat is stored beside its name: "human", "bot" or a level. Any other word reads as a person.
[[nodiscard]] std::string whoWordFor(const Occupant& who);
[[nodiscard]] Occupant storedOccupant(const std::string& word, const std::string& name);

} // namespace connectx
