// Hints and analysis in plain words.
#include "text/coach.hpp"

#include "coach/mistakes.hpp"
#include "text/plan.hpp"

namespace connectx::text {
namespace {

Commentary whatWins(const std::optional<Plan>& plan) {
    // How a long win ends depends on the defence, and says little about its first move.
    if (!plan || (std::ssize(plan->line) > TACTICAL_SIGHT && !plan->isForcingSequence())) {
        return {say("You can win. Look at what each side is building")};
    }
    if (plan->isForcingSequence()) {
        return {say("Look for a forcing sequence that ends in a trap"),
                {},
                {Term::THREAT, Term::FORCING_SEQUENCE, Term::TRAP}};
    }
    if (plan->finish == Finish::NO_SAFE_MOVES) {
        return {say("Look for a way to make the other side run out of safe moves"), {}, {Term::SAFE_MOVE}};
    }
    if (plan->finish == Finish::STACKED_THREATS) {
        return {say("Look for a way to get two threats one above the other"), {}, {Term::THREAT}};
    }
    return {say("Look for a way to get two threats at once"), {}, {Term::THREAT}};
}

} // namespace

Commentary whatToLookFor(const Hint& hint) {
    using enum Hint::Reason;
    switch (hint.reason) {
    case WINS_NOW:
        return {say("You can win now. Look for a line that needs one more disc")};
    case BLOCKS:
    case BLOCKS_IN_VAIN:
        return {say("Look where the other side could win with one disc")};
    case ALL_LOSE:
    case ONLY_SAFE_MOVE:
        return {say("Look at the cell above each move: could the other side win there?")};
    case TWO_THREATS:
        return {say("Look for a move that makes two threats at once"), {}, {Term::THREAT}};
    case WINS:
        return whatWins(hint.plan);
    case HOLDS_DRAW:
        return {say("The game is even. Look for what the other side is building")};
    case HOLDS_OUT:
        return {say("The other side is ahead. Look for the move that gets in their way most")};
    case ESTIMATE:
        break;
    }
    return {say("Look at what each side is building")};
}

std::string describe(const Hint& hint) {
    using enum Hint::Reason;
    const Details details{{"column", hint.column + 1}};
    switch (hint.reason) {
    case WINS_NOW:
        return say("Column {column} wins now", details);
    case BLOCKS:
        return say("Column {column} blocks the other side's line", details);
    case BLOCKS_IN_VAIN:
        return say("Column {column} blocks one line, but the other side can still win with another", details);
    case ALL_LOSE:
        return say("Column {column} is as good as any: after every move, the other side can win", details);
    case TWO_THREATS:
        return say("Column {column} makes two threats", details);
    case WINS:
        return hint.moves > 0 ? sayCounted("Column {column} wins in {count} move",
                                           "Column {column} wins in {count} moves", hint.moves, details)
                              : say("Column {column} leads to a win", details);
    case HOLDS_DRAW:
        return say("Column {column} keeps the game even: with best play it is a tie", details);
    case HOLDS_OUT:
        return say("Column {column} makes the other side work longest for a win", details);
    case ONLY_SAFE_MOVE:
        return say("Column {column} is the only move that does not let the other side win at once", details);
    case ESTIMATE:
        break;
    }
    return say("Column {column} looks best, but that is a guess", details);
}

Commentary explain(const Hint& hint, const Lineup& lineup) {
    Commentary said{describe(hint)};
    if (hint.plan) {
        said.add(explain(*hint.plan, lineup));
    }
    return said;
}

ColumnLabel labelFor(const ColumnValue& value) {
    using enum ColumnValue::Kind;
    const auto plain = [](const std::string& word, const std::string& initial) {
        return ColumnLabel{word, word, initial};
    };
    const Details details{{"moves", value.moves}};
    switch (value.kind) {
    case WIN:
        // TRANSLATORS: Win, Loss, Draw and Full stand under a narrow column, or else their initials W, L, D
        // and F.
        return {value.moves > 0 ? say("Win {moves}", details) : say("Win"), say("Win"), say("W")};
    case LOSS:
        return {value.moves > 0 ? say("Loss {moves}", details) : say("Loss"), say("Loss"), say("L")};
    case DRAW:
        return plain(say("Draw"), say("D"));
    case FULL:
        return plain(say("Full"), say("F"));
    case ESTIMATE:
        return plain(say("{percent}%?", {{"percent", value.expected}}), std::to_string(value.expected) + "?");
    case WAITING:
        break;
    }
    return plain("…", "…");
}

} // namespace connectx::text
