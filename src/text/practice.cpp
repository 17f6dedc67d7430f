// What is said about a puzzle.
#include "text/practice.hpp"

#include "engine/tactics.hpp"
#include "text/game.hpp"
#include "text/plan.hpp"
#include "text/review.hpp"

namespace connectx::text {
namespace {

Details sidesIn(const Puzzle& puzzle, const Lineup& lineup) {
    return {{"other", nameOf(lineup, other(lineup.seatToMove(puzzle.start)))},
            {"column", puzzle.line.front() + 1}};
}

} // namespace

std::string nameOf(Idea idea) {
    static constexpr std::array<Phrase<>, 11> NAMES{
        phrase("Win at once"),          phrase("Block"),
        phrase("Not under their cell"), phrase("Double threat"),
        phrase("Stacked threats"),      phrase("Forcing sequence"),
        phrase("Safe moves"),           phrase("Odd and even rows"),
        phrase("Stop the trap"),        phrase("The long run"),
        phrase("The long run")};
    return NAMES.at(static_cast<int>(idea))();
}

std::string taskOf(const Puzzle& puzzle) {
    if (puzzle.goal == Goal::WIN) {
        return puzzle.plan() ? say("Find the win") : say("Keep the win in hand");
    }
    return puzzle.goal == Goal::SAVE ? say("Save the game") : say("Do not let them win");
}

Commentary whatToLookFor(const Puzzle& puzzle) {
    switch (ideaOf(puzzle)) {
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
    if (puzzle.goal == Goal::WIN) {
        said.add(say("After column {column} you can still win, whatever {other} does.", details));
    } else if (ideaOf(puzzle) == Idea::BLOCK) {
        said.add(say("Column {column} blocks the cell where {other} would have won.", details));
    } else if (puzzle.sight <= 1) {
        said.add(say("Column {column} is safe: {other} cannot win on top of it.", details));
    } else {
        said.add(say("Column {column} stops the trap that {other} was about to set.", details), {Term::TRAP});
    }
    if (puzzle.goal == Goal::SAVE) {
        said.add(sayCounted("After any other move, {other} wins with the next disc.",
                            "After any other move, {other} can win within {count} moves.", puzzle.sight,
                            details));
    }
    return said;
}

Commentary describe(const Answer& answer, const Puzzle& puzzle, const Lineup& lineup) {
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

std::string puzzlesSolved(int solved, int tried) {
    return sayCounted("{solved} of {count} puzzle solved at the first try",
                      "{solved} of {count} puzzles solved at the first try", tried, {{"solved", solved}});
}

} // namespace connectx::text
