// The history's filters and sums, as SQL on the table `games`.
#pragma once

#include "records/standings.hpp"
#include "store/database.hpp"

namespace connectx {

/// A filter as a condition, and the values of its parameters.
[[nodiscard]] std::string conditionFor(const GameFilter& filter);
[[nodiscard]] Database::Values valuesFor(const GameFilter& filter);

/// Adds up the games that meet `condition`.
[[nodiscard]] Tally readTally(Database& database, const std::string& condition,
                              const Database::Values& values);

/// As Records::reassign().
void reassignGames(Database& database, const std::string& from, const std::optional<std::string>& to);

} // namespace connectx
