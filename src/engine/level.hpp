// The computer's levels, and their names.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace connectx {

enum class Level { BEGINNER, EASY, MEDIUM, HARD, MASTER };

inline constexpr std::array LEVELS{Level::BEGINNER, Level::EASY, Level::MEDIUM, Level::HARD, Level::MASTER};

/// Who is in a seat: a level, or nothing for a person.
using Who = std::optional<Level>;

/// As in flags and in the database: "human", "beginner", "easy", "medium", "hard" or "master".
[[nodiscard]] constexpr std::string_view wordFor(Who who) {
    constexpr std::array<std::string_view, LEVELS.size()> NAMES{"beginner", "easy", "medium", "hard",
                                                                "master"};
    return who ? NAMES[static_cast<int>(*who)] : "human";
}

[[nodiscard]] constexpr std::optional<Level> levelNamed(std::string_view word) {
    for (const Level level : LEVELS) {
        if (wordFor(level) == word) {
            return level;
        }
    }
    return std::nullopt;
}

} // namespace connectx
