// What is said about a puzzle.
#include "text/practice.hpp"

#include "engine/tactics.hpp"
#include "text/game.hpp"
#include "text/outlook.hpp"
#include "text/plan.hpp"
#include "text/review.hpp"

namespace connectx::text {
namespace {

Details sidesIn(const Puzzle& puzzle, const Lineup& lineup) {
    return {{"other", nameOf(lineup, other(lineup.seatToMove(puzzle.start)))},
            {"column", puzzle.line.front() + 1}};
}

/// What a hint can say of a move whose point is far off.
Commentary whereToLook(const Puzzle& puzzle) {
    if (const std::optional<Outlook> outlook = puzzle.outlook(); outlook && outlook->winner != EMPTY) {
        const Cell cell = outlook->main.value().cell;
        return {say("One way wins with a threat in column {column}, row {row}",
                    {{"column", cell.column + 1}, {"row", cell.row + 1}}),
                {},
                {Term::THREAT}};
    }
    const int columns = puzzle.start.rules().columns();
    const int offCentre = 2 * puzzle.line.front() + 1 - columns;
    if (3 * std::abs(offCentre) < columns) {
        return {say("Look near the middle")};
    }
    return {offCentre < 0 ? say("Look at the left side") : say("Look at the right side")};
}

Commentary describeSlip(const Answer& answer, const Puzzle& drill, const Lineup& lineup) {
    const bool isWin = drill.goal == Goal::KEEP;
    Commentary said{isWin ? say("That lets the win slip") : say("That lets the tie slip")};
    said.add(isWin ? onlyWinning(answer.right)
                   : sayCounted("Column {columns} is the only move that does not lose.",
                                "Columns {columns} are the only moves that do not lose.",
                                std::ssize(answer.right), {{"columns", listedColumns(answer.right)}}));
    if (answer.contrast) {
        said.add(explain(*answer.contrast, lineup, Length::SHORT));
    } else if (answer.punishment) {
        said.add(explainPunishment(*answer.punishment, lineup, Length::SHORT));
    }
    return said;
}

Idea hintedIdea(const Puzzle& puzzle) {
    const Tactics tactics(puzzle.start);
    if (!isLongRun(puzzle.goal) || (tactics.wins.empty() && tactics.blocks.empty())) {
        return ideaOf(puzzle);
    }
    return tactics.wins.empty() ? Idea::BLOCK : Idea::WIN_NOW;
}

} // namespace

std::string nameOf(Idea idea) {
    static constexpr std::array<Phrase<>, 12> NAMES{
        phrase("Win at once"),          phrase("Block"),
        phrase("Not under their cell"), phrase("Double threat"),
        phrase("Stacked threats"),      phrase("Forcing sequence"),
        phrase("Safe moves"),           phrase("Odd and even rows"),
        phrase("Stop the trap"),        phrase("The long run"),
        phrase("The long run"),         phrase("The long run")};
    return NAMES.at(static_cast<int>(idea))();
}

std::string taskOf(const Puzzle& puzzle) {
    if (isLongRun(puzzle.goal)) {
        return puzzle.goal == Goal::KEEP ? say("Keep the win in hand") : say("Hold the tie");
    }
    if (puzzle.goal == Goal::WIN) {
        return puzzle.plan() ? say("Find the win") : say("Keep the win in hand");
    }
    return puzzle.goal == Goal::SAVE ? say("Save the game") : say("Do not let them win");
}

Commentary whatToLookFor(const Puzzle& puzzle) {
    switch (hintedIdea(puzzle)) {
    case Idea::LONG_RUN:
        return whereToLook(puzzle);
    case Idea::WIN_NOW:
        return {say("You can win now. Look for a line that needs one more disc")};
    case Idea::BLOCK:
        return {say("Look where the other side could win with one disc")};
    case Idea::DOUBLE_THREAT:
        return {say("Look for a way to get two threats at once"), {}, {Term::THREAT}};
    case Idea::STACKED_THREATS:
        return {say("Look for a way to get two threats one above the other"), {}, {Term::THREAT}};
    case Idea::FORCING_SEQUENCE:
        return {say("Look for a forcing sequence that ends in a trap"),
                {},
                {Term::THREAT, Term::FORCING_SEQUENCE, Term::TRAP}};
    case Idea::DEFENCE:
        return {say("Look for what the other side would do if it were their turn")};
    case Idea::CENTRE:
        return {say("Nothing is urgent, so think about the middle first")};
    case Idea::OPENING:
        return {say("This time the win does not start in the middle column")};
    default:
        break;
    }
    return puzzle.goal == Goal::WIN
               ? Commentary{say("Look for a way to make the other side run out of safe moves"),
                            {},
                            {Term::SAFE_MOVE}}
               : Commentary{say("Look at the cell above each move: could the other side win there?")};
}

Commentary explain(const Puzzle& puzzle, const Lineup& lineup) {
    if (const std::optional<Plan> plan = puzzle.plan()) {
        return explain(*plan, lineup);
    }
    Commentary said;
    const Details details = sidesIn(puzzle, lineup);
    if (puzzle.goal == Goal::WIN || puzzle.goal == Goal::KEEP) {
        said.add(say("After column {column} you can still win, whatever {other} does.", details));
    } else if (puzzle.goal == Goal::HOLD) {
        said.add(say("After column {column} you need not lose, whatever {other} does.", details));
    } else if (ideaOf(puzzle) == Idea::BLOCK) {
        said.add(say("Column {column} blocks the cell where {other} would have won.", details));
    } else if (puzzle.sight <= 1) {
        said.add(say("Column {column} is safe: {other} cannot win on top of it.", details));
    } else {
        said.add(say("Column {column} stops the trap that {other} was about to set.", details), {Term::TRAP});
    }
    if (const std::optional<Outlook> outlook = puzzle.outlook()) {
        said.add(explain(*outlook, lineup, Length::FULL));
    }
    if (puzzle.goal == Goal::SAVE) {
        said.add(sayCounted("After any other move, {other} wins with the next disc.",
                            "After any other move, {other} can win within {count} moves.", puzzle.sight,
                            details));
    }
    return said;
}

Commentary describe(const Answer& answer, const Puzzle& puzzle, const Lineup& lineup) {
    if (!answer.right.empty()) {
        return describeSlip(answer, puzzle, lineup);
    }
    if (answer.kind == Answer::Kind::SLOWER) {
        return {say("That wins too"), {say("But there is a faster way. Can you find it?")}};
    }
    if (answer.kind == Answer::Kind::UNCLEAR) {
        return {say("That might work"), {say("But there is a quick, sure win. Can you find it?")}};
    }
    Commentary said{say("Not that one")};
    Details details = sidesIn(puzzle, lineup);
    details.emplace_back("reply", answer.reply.value_or(0) + 1);
    if (!Tactics(puzzle.start).wins.empty()) {
        said.add(say("You could have won at once."));
    }
    if (answer.punishment) {
        said.add(explainPunishment(*answer.punishment, lineup));
    } else if (answer.prospect == Prospect::LOSS) {
        said.add(say("After that move, {other} can win.", details));
    } else if (answer.reply) {
        said.add(answer.prospect == Prospect::DRAW
                     ? say("{other} plays column {reply}, and with best play it is a tie.", details)
                     : say("{other} blocks in column {reply}.", details));
    } else if (answer.prospect == Prospect::DRAW) {
        said.add(say("After that move, best play gives a tie."));
    }
    return said;
}

std::string onlyWinning(const std::vector<int>& columns) {
    return sayCounted("Column {columns} is the only move that still wins.",
                      "Columns {columns} are the only moves that still win.", std::ssize(columns),
                      {{"columns", listedColumns(columns)}});
}

std::string mistakesWaiting(int count) {
    return count == 0
               ? say("None is waiting. Mistakes from your games come back here, until you get them right.")
               : sayCounted("{count} position from your games is waiting.",
                            "{count} positions from your games are waiting.", count);
}

std::string dailiesInARow(int days) {
    return sayCounted("Daily puzzle: {count} day in a row", "Daily puzzle: {count} days in a row", days);
}

std::string puzzlesSolved(int solved, int tried) {
    return sayCounted("{solved} of {count} puzzle solved at the first try",
                      "{solved} of {count} puzzles solved at the first try", tried, {{"solved", solved}});
}

} // namespace connectx::text
