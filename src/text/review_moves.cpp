// The words for one move of a review.
#include "text/game.hpp"
#include "text/outlook.hpp"
#include "text/plan.hpp"
#include "text/review.hpp"

namespace connectx::text {
namespace {

using Kind = Mistake::Kind;

Details detailsOf(const Review& review, int number, const Lineup& lineup) {
    const Seat seat = lineup.seatOfMove(number);
    return {{"name", nameOf(lineup, seat)},
            {"other", nameOf(lineup, other(seat))},
            {"column", review.game.moves()[number - 1] + 1},
            {"number", number}};
}

std::string damageDone(const MoveReview& move, const Details& details) {
    switch (damageOf(move.best, move.played)) {
    case Damage::WIN_TO_DRAW:
        return say("{name} could have won, but after column {column} best play gives a tie.", details);
    case Damage::WIN_TO_LOSS:
        return say("{name} could have won, but after column {column} it is {other} who can win.", details);
    case Damage::DRAW_TO_LOSS:
        return say("The game was even, but after column {column} {other} can win.", details);
    case Damage::WIN_TO_LESS:
        return say("{name} could have won, but after column {column} the win is gone.", details);
    case Damage::SAVABLE_TO_LOSS:
        break;
    }
    return say("{name} did not have to lose, but after column {column} {other} can win.", details);
}

/// No habit prevents a quiet mistake. Its reason is the contrast with the right move.
void addAdviceOnBlunder(Commentary& said, const Review& review, const Mistake& mistake) {
    if (mistake.sight <= TACTICAL_SIGHT) {
        said.add(say("Before you move, play out the moves that would have to be blocked."));
    } else if (isOpeningMistake(mistake) && wasMiddleBetter(review, mistake.number)) {
        said.add(
            say("Nobody could see that far. Early on, play near the middle, where the most lines cross."));
    }
}

void addMistake(Commentary& said, const Review& review, const Mistake& mistake, Details details) {
    const MoveReview& move = review.moves[mistake.number - 1];
    switch (mistake.kind) {
    case Kind::MISSED_WIN:
        said.add(say("{name} could have won at once, but played column {column}.", details));
        said.add(say("Before every move, look whether you can win right now."));
        break;
    case Kind::MISSED_BLOCK:
        said.add(
            say("{other} needed just one more disc to win, and column {column} does not block it.", details));
        said.add(say("Before every move, look where the other side could win, and block there."));
        break;
    case Kind::GIFT:
        said.add(
            say("{name} played column {column}, so {other} could win right on top of that disc.", details));
        said.add(say("Before you drop a disc, look at the cell above it."));
        break;
    case Kind::MISSED_TRAP:
        said.add(say("{name} could have set a trap, but played column {column}.", details), {Term::TRAP});
        said.add(say("Look for a move that gives you two ways to win."));
        break;
    case Kind::ALLOWS_TRAP:
        said.add(say("{name} played column {column}, which lets {other} set a trap.", details), {Term::TRAP});
        said.add(say("Ask whether the other side could get two ways to win next move, and stop it first."));
        break;
    case Kind::BLUNDER:
        said.add(damageDone(move, details));
        addAdviceOnBlunder(said, review, mistake);
        break;
    case Kind::SHORT_DEFENCE: {
        const Game before = review.game.after(mistake.number - 1);
        details.emplace_back("longest", movesToWin(before, move.best.lower));
        said.add(sayCounted("{other} was ahead, but needed at least {longest} moves to win. After column "
                            "{column}, {count} is enough.",
                            "{other} was ahead, but needed at least {longest} moves to win. After column "
                            "{column}, {count} are enough.",
                            movesToWin(before, move.played.upper), details));
        said.add(say("When you are behind, keep the game going: the other side may still slip."));
        break;
    }
    case Kind::ALLOWS_FORCED_WIN:
        said.add(
            say("After column {column}, {other} can force a quick win. Another move would have stopped that.",
                details));
        said.add(say("Before you move, play out the moves that would have to be blocked."));
        break;
    case Kind::DOUBTFUL:
        details.emplace_back("cost", review.costOf(mistake.number));
        said.add(say("Column {column} seems to cost {name} about {cost} points out of 100. That is a guess, "
                     "not a proof.",
                     details));
        break;
    }
}

void addSoundMove(Commentary& said, const MoveReview& move, const Details& details) {
    const std::optional<Prospect> prospect = prospectOf(move.played);
    if (move.noted.note == Note::WINS) {
        said.add(say("{name} completes a line in column {column}, and wins.", details));
    } else if (move.noted.note == Note::TRAP) {
        said.add(say("With column {column}, {name} sets a trap.", details), {Term::TRAP});
    } else if (move.noted.note == Note::BLOCKS) {
        said.add(say("{name} blocks in column {column}, where {other} would have won.", details));
    } else if (prospect == Prospect::WIN) {
        said.add(move.verdict() == Verdict::OK
                     ? say("After column {column}, {name} can still win, but it takes longer.", details)
                     : say("After column {column}, {name} can win with best play.", details));
    } else if (prospect == Prospect::DRAW && move.verdict() == Verdict::BEST) {
        said.add(say("Column {column} keeps the game even.", details));
    } else if (prospectOf(move.best) == Prospect::LOSS) {
        said.add(
            move.verdict() == Verdict::BEST
                ? say("{other} can win with best play, but column {column} holds out as long as any move.",
                      details)
                : say("{other} could already win with best play, so column {column} changes little.",
                      details));
    } else {
        said.add(say("{name} played column {column}. No mistake was found in it.", details));
    }
}

Commentary explainWin(const Plan& plan, const Lineup& lineup, Length length) {
    Commentary said;
    if (plan.length() > 1) {
        said.add(sayCounted("Starting with column {column}, {name} can win in {count} move.",
                            "Starting with column {column}, {name} can win in {count} moves.", plan.length(),
                            {{"name", nameOf(lineup, lineup.seatOf(plan.decider.player))},
                             {"column", plan.line.front() + 1}}));
    }
    said.add(explain(plan, lineup, length));
    return said;
}

} // namespace

std::string nameOf(Kind kind) {
    static constexpr std::array<Phrase<>, 9> NAMES{
        phrase("Missed a win"),  phrase("Missed a block"), phrase("Opened a win"),
        phrase("Missed a trap"), phrase("Allowed a trap"), phrase("Deep mistake"),
        phrase("Lost too fast"), phrase("Looks doubtful"), phrase("Allowed an attack")};
    return NAMES.at(static_cast<int>(kind))();
}

std::string noteLabel(const Review& review, int number) {
    if (const std::optional<Mistake> mistake = mistakeAt(review, number)) {
        if (mistake->kind == Kind::BLUNDER) {
            return review.moves[number - 1].best.lower > 0 ? say("Lost the win") : say("Lost the tie");
        }
        return nameOf(mistake->kind);
    }
    const MoveReview& move = review.moves[number - 1];
    switch (move.noted.note) {
    case Note::WINS:
        return say("Wins");
    case Note::TRAP:
        return say("Sets a trap");
    case Note::BLOCKS:
        return say("Blocks");
    default:
        break;
    }
    if (move.verdict() == Verdict::UNKNOWN) {
        return review.sketched ? say("Looks fine") : "";
    }
    return move.verdict() == Verdict::BEST ? say("Best move") : say("Good enough");
}

Commentary describeMove(const Review& review, int number, const Lineup& lineup) {
    Details details = detailsOf(review, number, lineup);
    const std::string label = noteLabel(review, number);
    details.emplace_back("note", label);
    Commentary said{label.empty() ? say("Move {number}", details) : say("Move {number}: {note}", details)};
    if (const std::optional<Mistake> mistake = mistakeAt(review, number)) {
        addMistake(said, review, *mistake, details);
    } else {
        addSoundMove(said, review.moves[number - 1], details);
    }
    return said;
}

std::string describeBetter(const Review& review, int number, const Explanation& found, const Lineup& lineup) {
    const auto count = std::ssize(found.better);
    const Details details{{"columns", listedColumns(found.better)},
                          {"name", nameOf(lineup, lineup.seatOfMove(number))}};
    const MoveReview& move = review.moves[number - 1];
    if (count == 0) {
        return "";
    }
    if (found.ground == Explanation::Ground::ESTIMATE) {
        return say("Column {columns} looks better, but that is a guess.", details);
    }
    switch (move.noted.note) {
    case Note::MISSED_WIN:
        return sayCounted("Column {columns} wins at once.", "Columns {columns} each win at once.", count,
                          details);
    case Note::MISSED_BLOCK:
        return say("Column {columns} blocks it.", details);
    case Note::MISSED_TRAP:
        return sayCounted("Column {columns} sets a trap.", "Columns {columns} each set a trap.", count,
                          details);
    default:
        break;
    }
    if (move.best.lower > 0 || found.win) {
        return sayCounted("The fastest win for {name} starts in column {columns}.",
                          "The fastest wins for {name} start in columns {columns}.", count, details);
    }
    if (move.best == Bounds{0, 0}) {
        return sayCounted("Instead, column {columns} keeps the game even.",
                          "Instead, columns {columns} keep the game even.", count, details);
    }
    return move.noted.instead.empty()
               ? sayCounted("Instead, column {columns} holds out longest.",
                            "Instead, columns {columns} hold out longest.", count, details)
               : sayCounted("Column {columns} avoids that.", "Columns {columns} avoid that.", count, details);
}

Commentary explainPunishment(const Plan& plan, const Lineup& lineup, Length length) {
    Commentary said;
    if (plan.length() > 1) {
        said.add(sayCounted("After that move, {name} can win in {count} move.",
                            "After that move, {name} can win in {count} moves.", plan.length(),
                            {{"name", nameOf(lineup, lineup.seatOf(plan.decider.player))}}));
    }
    said.add(explain(plan, lineup, length));
    return said;
}

Commentary explainMove(const Review& review, int number, const Explanation& found, bool showsWin,
                       const Lineup& lineup, Length length) {
    Commentary said = describeMove(review, number, lineup);
    const Plan* plan = found.plan(showsWin);
    if (found.contrast && length == Length::SHORT) {
        said.sentences.clear();
        said.add(explain(*found.contrast, lineup, length));
        if (found.better.size() > 1) {
            said.add(describeBetter(review, number, found, lineup));
        }
        return said;
    }
    if (found.contrast) {
        said.add(explain(*found.contrast, lineup, length));
    }
    if (length == Length::SHORT) {
        // The advice gives way to the reasons, and so does what happened if they say it again.
        said.sentences.resize(plan != nullptr && plan->length() > 1 ? 0 : 1);
    }
    if (plan != nullptr) {
        said.add(showsWin ? explainWin(*plan, lineup, length) : explainPunishment(*plan, lineup, length));
    }
    const bool winNamesIt = showsWin && plan != nullptr && found.better == std::vector{plan->line.front()};
    if (!found.better.empty() && !winNamesIt) {
        said.add(describeBetter(review, number, found, lineup));
    } else if (plan == nullptr) {
        said.add(NOTHING_TO_SHOW());
    }
    return said;
}

Commentary describe(const Trial& trial, const Lineup& lineup) {
    const MoveReview& move = trial.review.moves.back();
    Commentary said = describeMove(trial.review, trial.number(), lineup);
    if (const std::optional<Mistake> mistake = trial.mistake()) {
        said.headline =
            mistake->kind == Kind::DOUBTFUL ? say("That looks doubtful") : say("That does not work");
    } else if (move.verdict() == Verdict::UNKNOWN && move.played.lower <= 0 &&
               move.noted.note == Note::NONE) {
        said.headline = say("That looks fine");
    } else {
        said.headline = move.verdict() == Verdict::BEST ? say("That is the best move") : say("That works");
    }
    return said;
}

} // namespace connectx::text
