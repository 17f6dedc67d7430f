// A PLAYER of the command line: reading one, and making the bot that plays for it.
#pragma once

#include "engine/level.hpp"
#include "players/bot.hpp"
#include "system/flags.hpp"

#include <memory>

namespace connectx {

/// Each move may take `move` seconds. Overruns come out of `bank`, which is full at the start of each game.
struct TimeLimits {
    double move = 2;
    double bank = 60;
};

struct Entrant {
    enum class Kind { LEVEL, RANDOM, COMMAND, KAGGLE };

    Kind kind = Kind::RANDOM;
    /// What came before "=", if anything did.
    std::string name = {};
    /// The command, or the submission's file.
    std::string source = {};
    Level level = Level::BEGINNER;
};

/// Nothing if `text` is no PLAYER. Throws InputError if it names a submission that cannot be read.
[[nodiscard]] std::optional<Entrant> readEntrant(std::string_view text);

/// The same for a command's PLAYER argument. Throws UsageError in place of returning nothing.
[[nodiscard]] Entrant entrantArgument(const std::string& text);

/// --move-time and --bank, added to `others`.
[[nodiscard]] std::vector<Flag> withTimeLimitFlags(std::vector<Flag> others);
[[nodiscard]] TimeLimits timeLimitsOf(const Flags& flags);

/// Nothing is run until its first move. The limits bind only programs. With `keepsErrors` a forfeit holds the
/// end of the program's standard error.
[[nodiscard]] std::unique_ptr<Bot> makeBot(const Entrant& entrant, TimeLimits limits,
                                           bool keepsErrors = false);

} // namespace connectx
