// Follows the threats through a line. One that can be filled at once is only a tempo, and does not count.
#include "coach/outlook.hpp"

#include "coach/best_line.hpp"

namespace connectx {
namespace {

bool standsIn(const Game& game, const std::optional<Threat>& threat) {
    return !threat || threatAt(game.board(), threat->cell, threat->player);
}

/// A cell that both sides threaten is shown only as the `main` threat.
std::optional<Threat> longestWaiting(const std::vector<Game>& positions, int player,
                                     const std::optional<Threat>& main = {}) {
    std::vector<Threat> seen;
    for (const Game& game : positions) {
        std::ranges::copy_if(threatsOf(game.board(), player), std::back_inserter(seen),
                             [&](const Threat& threat) {
                                 return threat.cell.row > game.board().height(threat.cell.column) &&
                                        (!main || main->cell != threat.cell);
                             });
    }
    const auto longest = std::ranges::max_element(
        seen, {}, [&](const Threat& threat) { return std::ranges::count(seen, threat.cell, &Threat::cell); });
    return longest == seen.end() ? std::nullopt : std::optional(*longest);
}

} // namespace

Outlook::Outlook(const Game& before, const std::vector<int>& moves)
    : mover(before.playerToMove()), column(moves.front()), picture(before) {
    std::vector<Game> positions;
    for (const int move : moves) {
        picture.play(move);
        positions.push_back(picture);
    }
    winner = picture.winner();
    main = winner == EMPTY
               ? longestWaiting(positions, mover)
               : threatAt(picture.after(picture.moveCount() - 1).board(), picture.lastCell().value(), winner);
    std::erase_if(positions, [&](const Game& game) { return !standsIn(game, main); });
    rival = longestWaiting(positions, opponentOf(winner == EMPTY ? mover : winner), main);
    std::erase_if(positions, [&](const Game& game) { return !standsIn(game, rival); });
    if (positions.empty() || (!main && !rival)) {
        return;
    }
    // A line can grow later, and its cells must be those of the picture.
    picture = positions.front();
    main = main ? threatAt(picture.board(), main->cell, main->player) : main;
    rival = rival ? threatAt(picture.board(), rival->cell, rival->player) : rival;
}

std::vector<Threat> Outlook::threats() const {
    std::vector<Threat> both;
    for (const std::optional<Threat>& threat : {main, rival}) {
        if (threat) {
            both.push_back(*threat);
        }
    }
    return both;
}

std::optional<Contrast> findContrast(Solver& solver, const Game& before, int column, const Budget& budget) {
    Game after = before;
    after.play(column);
    const std::optional<std::vector<int>> best = bestLine(solver, before, budget);
    std::optional<std::vector<int>> played =
        best && !after.isOver() ? bestLine(solver, after, budget) : std::nullopt;
    if (!played) {
        return std::nullopt;
    }
    played->insert(played->begin(), column);
    return Contrast{{before, *best}, {before, *played}};
}

} // namespace connectx
