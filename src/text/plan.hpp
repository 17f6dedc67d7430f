// How a win comes about, in plain words.
#pragma once

#include "coach/plan.hpp"
#include "match/lineup.hpp"
#include "text/commentary.hpp"

namespace connectx::text {

/// The idea, the cell that decides, and how the loser comes to give it up. It has no headline. The loser may
/// have other defences that hold as long, so what is true only of the plan's line says so.
[[nodiscard]] Commentary explain(const Plan& plan, const Lineup& lineup, Length length = Length::FULL);

/// "4 4 5 3": columns, as people count them.
[[nodiscard]] std::string columnsInOrder(std::span<const int> columns);

} // namespace connectx::text
