// Each sentence states one fact of a Plan, and nothing beyond it.
#include "text/plan.hpp"

#include "text/game.hpp"

namespace connectx::text {
namespace {

void addFinish(Commentary& said, const Plan& plan, Details details) {
    const bool isNow = plan.line.size() <= 3;
    switch (plan.finish) {
    case Finish::AT_ONCE:
        said.add(say("{name} completes a line in column {column}, row {row}.", details));
        break;
    case Finish::DOUBLE_THREAT: {
        const auto [left, right] = std::minmax(plan.blocked->cell.column, plan.decider.cell.column);
        details.emplace_back("left", left + 1);
        details.emplace_back("right", right + 1);
        said.add(
            isNow
                ? say("That is a double threat, in columns {left} and {right}. {other} can block only one.",
                      details)
                : say("One line of best play ends in a double threat, in columns {left} and {right}. {other} "
                      "can block only one.",
                      details),
            {Term::THREAT, Term::DOUBLE_THREAT});
        break;
    }
    case Finish::STACKED_THREATS:
        details.emplace_back("below", plan.decider.cell.row);
        said.add(
            isNow ? say("That makes two threats one above the other in column {column}. {other} has to "
                        "block in row {below}, and {name} wins in row {row}.",
                        details)
                  : say("One line of best play ends in two threats one above the other in column {column}. "
                        "{other} has to block in row {below}, and {name} wins in row {row}.",
                        details),
            {Term::THREAT, Term::STACKED_THREATS});
        break;
    case Finish::NO_SAFE_MOVES:
        said.add(
            isNow
                ? say("{other} has run out of safe moves, and has to play right under a threat, as in column "
                      "{column}.",
                      details)
                : say("In one line of best play {other} runs out of safe moves, and {name} wins in column "
                      "{column}, row {row}.",
                      details),
            {Term::THREAT, Term::SAFE_MOVE});
        break;
    }
}

} // namespace

Commentary explain(const Plan& plan, const Lineup& lineup, Length length) {
    const Seat winner = lineup.seatOf(plan.decider.player);
    const int opening = plan.start.playerToMove() == plan.decider.player ? 0 : 1;
    const Details details{
        {"name", nameOf(lineup, winner)},         {"other", nameOf(lineup, other(winner))},
        {"column", plan.decider.cell.column + 1}, {"row", plan.decider.cell.row + 1},
        {"first", plan.line[opening] + 1},        {"high", plan.useless ? plan.useless->cell.row + 1 : 0}};
    Commentary said;
    if (plan.isForcingSequence()) {
        said.add(sayCounted("{name} plays a forcing sequence that starts in column {first}: {other} has to "
                            "block {count} threat.",
                            "{name} plays a forcing sequence that starts in column {first}: {other} has to "
                            "block {count} threats in a row.",
                            plan.forcingMoves, details),
                 {Term::THREAT, Term::FORCING_SEQUENCE});
    } else if (plan.line.size() == 3) {
        said.add(say("{name} plays column {first}.", details));
    }
    addFinish(said, plan, details);
    if (length == Length::SHORT) {
        return said;
    }

    if (plan.deciderStands && plan.line.size() > 3) {
        said.add(say("{name} already has the threat that wins in that line, in column {column}, row {row}.",
                     details),
                 {Term::THREAT});
    }
    if (plan.parity) {
        said.add(plan.parity == Parity::ODD ? say("Row {row} is odd, and on this board {name} gets the odd "
                                                  "rows of the last column to fill up.",
                                                  details)
                                            : say("Row {row} is even, and on this board {name} gets the even "
                                                  "rows of the last column to fill up.",
                                                  details),
                 {Term::ROWS});
    }
    if (plan.useless) {
        said.add(say("In that line the threat that {other} has in row {high} is useless: it lies above the "
                     "winning cell.",
                     details),
                 {Term::THREAT});
    }
    return said;
}

std::string columnsInOrder(std::span<const int> columns) {
    std::string text;
    for (const int column : columns) {
        text += text.empty() ? "" : " ";
        text += std::to_string(column + 1);
    }
    return text;
}

} // namespace connectx::text
