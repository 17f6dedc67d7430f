// Runs another solver that speaks the line protocol.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace connectx {

/// Gives `input` to a shell command and returns the score on each line that it prints.
/// Throws std::runtime_error if the command fails.
[[nodiscard]] std::vector<std::optional<int>> askOtherSolver(const std::string& command,
                                                             const std::string& input);

} // namespace connectx
