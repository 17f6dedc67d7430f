// A child with extra help, who heeds every warning, takes every tip, and otherwise plays at random.
#pragma once

#include "support/driver.hpp"
#include "support/games.hpp"

namespace connectx::test {

/// The share of the points that the child gets against that level. They start in turn.
inline double childScore(Level level, int games) {
    std::mt19937 random(1);
    Driver child;
    child.session->people.change("Mia", {.isHelped = true});
    double points = 0;
    for (int game = 0; game < games; ++game) {
        child.start("", {{Person{"Mia"}, Computer{level}}, SEATS[game % 2]});
        for (int warned = -1; !child.board().match.outcome();) {
            child.settle(1);
            const Match match = child.board().match;
            if (match.outcome() || match.seatToMove() != Seat::ONE) {
                continue;
            }
            int column = randomColumn(random, match.game);
            if (child.offers("show-tip")) {
                child.act("show-tip");
                column = child.board().chosenColumn;
            } else if (column == warned) {
                continue;
            }
            child.apply(command::Drop{column});
            warned = child.board().match.game == match.game ? column : -1;
        }
        const std::optional<Seat> winner = child.board().match.outcome().value().winner;
        points += winner == Seat::ONE ? 1 : (winner ? 0 : 0.5);
        child.records.remove(child.records.newest().value().key.id);
    }
    return points / games;
}

} // namespace connectx::test
