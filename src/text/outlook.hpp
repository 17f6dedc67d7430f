// What a quiet move leads to, and how a game was really lost, in plain words.
#pragma once

#include "coach/downfall.hpp"
#include "coach/outlook.hpp"
#include "match/lineup.hpp"
#include "text/commentary.hpp"

namespace connectx::text {

/// The threat that decides, and in full also the other side's. None of these has a headline.
[[nodiscard]] Commentary explain(const Outlook& outlook, const Lineup& lineup, Length length);
[[nodiscard]] Commentary explain(const Contrast& contrast, const Lineup& lineup, Length length);
[[nodiscard]] Commentary explain(const Downfall& downfall, const Lineup& lineup);

/// "Column 4: Red wins".
[[nodiscard]] std::string captionOf(const Outlook& outlook, const Lineup& lineup);

} // namespace connectx::text
