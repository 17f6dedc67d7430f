// Where the solver's opening books come from.
#pragma once

#include "engine/solver.hpp"

#include <string>

namespace connectx {

/// The book in `file`, or without one the shipped book for the default rules. A book that cannot be
/// used is passed to `report`, in words for the user, and the solver works without it.
[[nodiscard]] Solver::BookSource bookSource(const std::function<void(const std::string&)>& report,
                                            const std::optional<std::string>& file = {});

} // namespace connectx
