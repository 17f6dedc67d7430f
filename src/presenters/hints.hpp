// A hint in its three steps, for games and exercises alike: what to look for, where, and why.
#pragma once

#include "presenters/overlay.hpp"
#include "presenters/view_parts.hpp"

namespace connectx {

/// All that a hint can give away.
struct Advice {
    [[nodiscard]] static Advice from(const Hint& hint, const Lineup& lineup);
    [[nodiscard]] static Advice from(const Puzzle& puzzle, const Lineup& lineup);

    /// As much as `step` gives away. The first step names no column.
    [[nodiscard]] Passage words(HintStep step) const;
    [[nodiscard]] Overlay marks(HintStep step) const;

    text::Commentary lookFor;
    int column;
    text::Commentary reason;
    Overlay evidence = {};
};

/// The step that comes of asking again. `given` is nothing before the first.
[[nodiscard]] HintStep nextStep(std::optional<HintStep> given, HintStep least);

/// "Hint", "Where?" or "Why?": what asks for that next step.
[[nodiscard]] std::string hintLabel(std::optional<HintStep> given);

} // namespace connectx
