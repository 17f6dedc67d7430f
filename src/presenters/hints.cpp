// Gathers a hint's words and marks.
#include "presenters/hints.hpp"

#include "engine/tactics.hpp"
#include "text/coach.hpp"
#include "text/practice.hpp"
#include "text/window.hpp"

namespace connectx {

Advice Advice::from(const Hint& hint, const Lineup& lineup) {
    Advice advice{
        text::whatToLookFor(hint), hint.column, text::explain(hint, lineup), {.lines = hint.threats}};
    if (hint.plan) {
        advice.evidence.addPlan(*hint.plan, ghostsAtFirst(*hint.plan));
    }
    return advice;
}

Advice Advice::from(const Puzzle& puzzle, const Lineup& lineup) {
    const int column = puzzle.line.front();
    Advice advice{text::whatToLookFor(puzzle), column, {text::TRY_COLUMN(column + 1)}};
    advice.reason.add(text::explain(puzzle, lineup));
    if (ideaOf(puzzle) == Idea::GIFT) {
        const Tactics tactics(puzzle.start);
        std::ranges::copy_if(tactics.open, std::back_inserter(advice.evidence.wrongColumns),
                             [&](int open) { return std::ranges::count(tactics.safe, open) == 0; });
    }
    if (const std::optional<Plan> plan = puzzle.plan()) {
        advice.evidence.addPlan(*plan, ghostsAtFirst(*plan));
    } else if (const std::optional<Outlook> outlook = puzzle.outlook()) {
        advice.evidence.lines = outlook->threats();
    } else {
        advice.evidence.lines = threatsOf(puzzle.start.board(), opponentOf(puzzle.start.playerToMove()));
    }
    return advice;
}

Passage Advice::words(HintStep step) const {
    return step == HintStep::WHERE ? Passage{text::TRY_COLUMN(column + 1)}
                                   : Passage::of(step == HintStep::WHAT ? lookFor : reason);
}

Overlay Advice::marks(HintStep step) const {
    Overlay shown = step == HintStep::WHY ? evidence : Overlay{};
    if (step != HintStep::WHAT) {
        shown.goodColumns = {column};
    }
    return shown;
}

HintStep nextStep(std::optional<HintStep> given, HintStep least) {
    return std::max(least,
                    !given ? HintStep::WHAT : (given == HintStep::WHAT ? HintStep::WHERE : HintStep::WHY));
}

std::string hintLabel(std::optional<HintStep> given) {
    return !given ? text::HINT() : (given == HintStep::WHAT ? text::HINT_WHERE() : text::HINT_WHY());
}

} // namespace connectx
