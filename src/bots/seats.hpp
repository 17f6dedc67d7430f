// Who --p1 and --p2 put in a seat, and a bot from a file that the user has chosen.
#pragma once

#include "bots/entrant.hpp"

#include <filesystem>

namespace connectx {

/// Where a seated program's standard error goes.
enum class BotErrors { PASSED_ON, ALSO_KEPT };

/// A person sits where no flag is given. A level with a name plays as a bot. Throws UsageError, and
/// InputError for a submission that cannot be read.
[[nodiscard]] Lineup lineupIn(const Flags& flags, BotErrors errors);

/// `kind` is KAGGLE or COMMAND. For the latter, a Python file is run by python3 and any other must be
/// executable, or there is no bot. Throws InputError if it cannot be read.
[[nodiscard]] std::optional<SeatedBot> botInFile(const std::filesystem::path& file, Entrant::Kind kind,
                                                 TimeLimits limits);

} // namespace connectx
