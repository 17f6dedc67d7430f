// Looks a few moves ahead on every board, and to the end where the solver can.
#include "practice/own_mistakes.hpp"

#include "engine/reach.hpp"
#include "engine/tactics.hpp"

namespace connectx {
namespace {

constexpr int OWN_SIGHT = 4;
constexpr std::size_t MOST_IN_A_GAME = 4;
constexpr std::size_t MOST_QUIET_IN_A_GAME = 2;
/// For each move while games are searched. One that was found gets far more, so that it is found again.
constexpr std::uint64_t SEARCHING_NODES = 1'000'000;
constexpr std::uint64_t POSING_NODES = 100 * SEARCHING_NODES;

std::optional<Puzzle> missedWin(Examiner& examiner, const Game& before, int column, int moves) {
    if (examiner.winsWithin(before, column, OWN_SIGHT + 1) && moves > 1) {
        return std::nullopt;
    }
    return Puzzle{before, Goal::WIN, examiner.winningLine(before, moves)};
}

std::optional<Puzzle> allowedWin(Examiner& examiner, const Game& before, int moves) {
    // The defence that holds out longest is the one to show.
    std::optional<Puzzle> puzzle;
    for (int sight = moves; sight <= OWN_SIGHT + 1; ++sight) {
        const std::vector<int> safe = Tactics(before).safe;
        const auto defence = std::ranges::find_if(
            safe, [&](int column) { return !examiner.losesWithin(before, column, sight); });
        if (defence == safe.end()) {
            break;
        }
        puzzle = Puzzle{before, Goal::DEFEND, {*defence}, moves};
    }
    return puzzle;
}

std::optional<OwnMistake> quietMistakeIn(Examiner& patient, const Game& game, std::uint64_t nodes) {
    const Game before = game.after(game.moveCount() - 1);
    std::optional<OwnMistake> found;
    if (!isMasterPerfect(game.rules()) && !Examiner::isNearEnd(before)) {
        return found;
    }
    patient.tryWithin(nodes, [&](Examiner& examiner) {
        for (const Goal goal : {Goal::KEEP, Goal::HOLD}) {
            if (found || examiner.keeps(before, game.moves().back(), prospectFor(goal))) {
                return;
            }
            if (const std::vector<int> right = examiner.movesThatKeep(before, prospectFor(goal), 1);
                !right.empty()) {
                found = {Mistake::Kind::BLUNDER, game, {before, goal, right}};
            }
        }
    });
    return found;
}

std::optional<OwnMistake> shortMistakeIn(Examiner& examiner, const Game& game) {
    const Game before = game.after(game.moveCount() - 1);
    const int column = game.moves().back();
    for (int moves = 1; moves <= OWN_SIGHT; ++moves) {
        std::optional<Puzzle> puzzle;
        if (examiner.canWinWithin(before, moves)) {
            puzzle = missedWin(examiner, before, column, moves);
        } else if (examiner.losesWithin(before, column, moves)) {
            puzzle = allowedWin(examiner, before, moves);
        } else {
            continue;
        }
        if (!puzzle) {
            break;
        }
        const std::optional<Mistake> noted = mistakeAt(Review(game, before.moveCount()), game.moveCount());
        return OwnMistake{noted ? noted->kind : Mistake::Kind::BLUNDER, game, *puzzle};
    }
    return std::nullopt;
}

} // namespace

std::optional<OwnMistake> ownMistakeIn(Examiner& examiner, const Game& game) {
    if (game.isOver() || game.moveCount() == 0) {
        return std::nullopt;
    }
    if (std::optional<OwnMistake> found = shortMistakeIn(examiner, game)) {
        return found;
    }
    std::optional<OwnMistake> found = quietMistakeIn(examiner, game, POSING_NODES);
    if (found) {
        examiner.tryWithin(POSING_NODES, [&](Examiner& hurried) {
            const Game after = found->puzzle.after(1);
            found->puzzle.sequel = after.isOver() ? std::vector<int>() : hurried.bestPlay(after);
        });
    }
    return found;
}

std::vector<OwnMistake> ownMistakesIn(Examiner& examiner, const OwnGame& own) {
    std::vector<OwnMistake> found;
    std::vector<OwnMistake> quiet;
    for (int number = own.startingDiscs + 1; number <= own.game.moveCount() && found.size() < MOST_IN_A_GAME;
         ++number) {
        const Game game = own.game.after(number);
        if (Mistake{number}.player() != own.player || game.isOver()) {
            continue;
        }
        std::optional<OwnMistake> mistake = shortMistakeIn(examiner, game);
        if (!mistake && quiet.size() < MOST_QUIET_IN_A_GAME) {
            mistake = quietMistakeIn(examiner, game, SEARCHING_NODES);
        }
        if (mistake) {
            (isLongRun(mistake->puzzle.goal) ? quiet : found).push_back(std::move(*mistake));
        }
    }
    found.insert(found.end(), quiet.begin(), quiet.end());
    return found;
}

} // namespace connectx
