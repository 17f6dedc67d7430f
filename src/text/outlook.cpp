// The loser may have other defences that hold as long, so what is true only of one line says so.
#include "text/outlook.hpp"

#include "text/game.hpp"

namespace connectx::text {
namespace {

Details detailsAbout(const Threat& threat, const Lineup& lineup) {
    const Seat seat = lineup.seatOf(threat.player);
    return {{"name", nameOf(lineup, seat)},
            {"other", nameOf(lineup, other(seat))},
            {"place", threat.cell.column + 1},
            {"row", threat.cell.row + 1}};
}

} // namespace

Commentary explain(const Outlook& outlook, const Lineup& lineup, Length length) {
    Commentary said;
    Details details = detailsAbout(outlook.main.value_or(Threat{outlook.mover, {}}), lineup);
    details.emplace_back("column", outlook.column + 1);
    if (outlook.winner != EMPTY) {
        said.add(say("In one best line after column {column}, {name} wins with a threat in column {place}, "
                     "row {row}.",
                     details),
                 {Term::THREAT});
    } else if (outlook.main) {
        said.add(say("In one best line after column {column}, {name} gets a threat in column {place}, row "
                     "{row}, but only a tie.",
                     details),
                 {Term::THREAT});
    } else {
        said.add(
            say("In one best line after column {column}, {name} gets no lasting threat, and it is a tie.",
                details),
            {Term::THREAT});
    }
    if (outlook.rival && length == Length::FULL) {
        said.add(say("There {name} gets a threat in column {place}, row {row}, which does not win.",
                     detailsAbout(*outlook.rival, lineup)));
    }
    return said;
}

Commentary explain(const Contrast& contrast, const Lineup& lineup, Length length) {
    Commentary said = explain(contrast.better, lineup, length);
    said.add(explain(contrast.played, lineup, length));
    return said;
}

Commentary explain(const Downfall& downfall, const Lineup& lineup) {
    static constexpr std::array<Phrase<std::string>, 5> CAUSES{
        phrase("{other} did not block it."), phrase("{other} played right under it."),
        phrase("{other} faced two threats at once."), phrase("{other} had to block the one below it."),
        phrase("{other} ran out of safe moves.")};
    Details details = detailsAbout(downfall.decider, lineup);
    details.emplace_back("number", downfall.madeOn);
    const Seat loser = other(lineup.seatOf(downfall.decider.player));
    return {{},
            {say("In the game, {name} won in column {place}, row {row}, with a threat from move {number}.",
                 details),
             CAUSES.at(static_cast<int>(downfall.cause))(nameOf(lineup, loser))},
            {Term::THREAT}};
}

std::string captionOf(const Outlook& outlook, const Lineup& lineup) {
    const Detail column{"column", outlook.column + 1};
    return outlook.winner == EMPTY ? say("Column {column}: a tie", {column})
                                   : say("Column {column}: {name} wins",
                                         {column, {"name", nameOf(lineup, lineup.seatOf(outlook.winner))}});
}

} // namespace connectx::text
