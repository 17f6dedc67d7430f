// The quick questions come first, since most positions fail them.
#include "practice/soundness.hpp"

#include "engine/tactics.hpp"

namespace connectx {
namespace {

constexpr int LONGEST_SAVE = 3;
constexpr int LONGEST_KEEP = 6;

/// The longest win, and the longest danger, that a puzzle may hold. Far from the end, looking ahead costs
/// much more, except where short lines decide every game at once.
int sightIn(const Game& game) {
    return Examiner::isNearEnd(game) ? 7 : (game.rules().winLength() == 3 ? 4 : 3);
}

/// Whether every move but `kept` is certainly no better than `prospect`.
bool othersFail(Examiner& examiner, const Game& game, int kept, Prospect prospect, int sight) {
    return std::ranges::all_of(Tactics(game).safe, [&](int column) {
        return column == kept || examiner.isAtMost(game, column, prospect, sight);
    });
}

std::optional<Puzzle> soundWin(Examiner& examiner, const Game& game, int sight) {
    const Tactics tactics(game);
    if (!tactics.wins.empty()) {
        return Puzzle{game, Goal::WIN, {tactics.wins.front()}};
    }
    const auto first = std::ranges::find_if(
        tactics.safe, [&](int column) { return examiner.winsWithin(game, column, sight); });
    if (first == tactics.safe.end() || !othersFail(examiner, game, *first, Prospect::DRAW, sight)) {
        return std::nullopt;
    }
    Puzzle puzzle{game, Goal::WIN, examiner.winningLine(game, sight)};
    bool hasChoice = tactics.safe.size() > 1;
    for (int played = 2; played + 1 < std::ssize(puzzle.line); played += 2) {
        if (!othersFail(examiner, puzzle.after(played), puzzle.line[played], Prospect::DRAW, sight)) {
            return std::nullopt;
        }
        hasChoice = hasChoice || Tactics(puzzle.after(played)).safe.size() > 1;
    }
    // A long line that plays itself is no puzzle.
    return hasChoice || puzzle.length() == 2 ? std::optional(puzzle) : std::nullopt;
}

struct Save {
    int column;
    int sight;
};

/// The one move that does not lose, where all others lose soon enough for a person to see.
std::optional<Save> onlySave(Examiner& examiner, const Game& game, int sight) {
    const Tactics tactics(game);
    if (!tactics.wins.empty() || tactics.open.size() < 2) {
        return std::nullopt;
    }
    std::vector<int> standing = tactics.safe;
    int needed = 1;
    while (standing.size() > 1 && needed < sight) {
        ++needed;
        std::erase_if(standing, [&](int column) { return examiner.losesWithin(game, column, needed); });
    }
    if (standing.size() != 1 || !examiner.isAtLeast(game, standing.front(), Prospect::DRAW, sight)) {
        return std::nullopt;
    }
    return Save{standing.front(), needed};
}

std::optional<Puzzle> soundSave(Examiner& examiner, const Game& game, int sight) {
    std::optional<Save> save = onlySave(examiner, game, sight);
    if (!save) {
        return std::nullopt;
    }
    Puzzle puzzle{game, Goal::SAVE, {save->column}, save->sight};
    for (Game position = puzzle.after(1); puzzle.length() < LONGEST_SAVE; position.play(save->column)) {
        const int reply = examiner.bestDefence(position, sight);
        position.play(reply);
        save = position.isOver() ? std::nullopt : onlySave(examiner, position, sight);
        if (!save) {
            break;
        }
        puzzle.line.insert(puzzle.line.end(), {reply, save->column});
        puzzle.sight = std::max(puzzle.sight, save->sight);
    }
    return puzzle;
}

/// Whether the player to move `before` could do better than the puzzle that they left.
bool wasMistake(Examiner& examiner, const Game& before, const Puzzle& puzzle, int sight) {
    const bool loses = puzzle.goal == Goal::WIN ||
                       examiner.isAtLeast(puzzle.start, puzzle.line.front(), Prospect::WIN, sight);
    return std::ranges::any_of(Tactics(before).open, [&](int column) {
        return loses ? !examiner.isAtMost(before, column, Prospect::LOSS, sight)
                     : examiner.isAtLeast(before, column, Prospect::WIN, sight);
    });
}

} // namespace

std::optional<Puzzle> puzzleAfter(Examiner& examiner, const Game& before, int column) {
    Game game = before;
    game.play(column);
    if (game.isOver() || Tactics(game).open.size() < 2) {
        return std::nullopt;
    }
    const int sight = sightIn(game);
    std::optional<Puzzle> puzzle = soundWin(examiner, game, sight);
    if (!puzzle) {
        puzzle = soundSave(examiner, game, sight);
    }
    return puzzle && wasMistake(examiner, before, *puzzle, sight) ? puzzle : std::nullopt;
}

std::optional<Puzzle> keepIn(Examiner& examiner, const Game& game) {
    const Tactics tactics(game);
    if (!tactics.wins.empty() || tactics.safe.size() < 2 || examiner.canWinWithin(game, LONG_WIN - 1)) {
        return std::nullopt;
    }
    Puzzle puzzle{game, Goal::KEEP, examiner.movesThatKeep(game, Prospect::WIN, 2)};
    if (puzzle.line.size() != 1) {
        return std::nullopt;
    }
    Game position = puzzle.after(1);
    // Of the best replies it takes one that leaves a single way to win, for as long as there is one.
    const auto goesOnAfter = [&](int reply) {
        Game next = position;
        next.play(reply);
        const std::vector<int> winning = examiner.movesThatKeep(next, Prospect::WIN, 2);
        if (winning.size() == 1) {
            puzzle.line.insert(puzzle.line.end(), {reply, winning.front()});
        }
        return winning.size() == 1;
    };
    while (puzzle.length() < LONGEST_KEEP &&
           std::ranges::any_of(examiner.bestMoves(position, {.upper = -1}), goesOnAfter)) {
        position = puzzle.after(static_cast<int>(puzzle.line.size()));
    }
    puzzle.sequel = examiner.bestPlay(position);
    return puzzle;
}

} // namespace connectx
