// Chooses a drill's position and its replies.
#include "practice/drill.hpp"

#include "engine/adaptive.hpp"
#include "engine/appeal.hpp"
#include "engine/dice.hpp"
#include "engine/tactics.hpp"
#include "practice/examiner.hpp"

namespace connectx {
namespace {

constexpr std::size_t COMMON_REPLIES = 2;
/// People answer where the last disc fell: on top of it, or else beside it.
constexpr std::array PULL_OF_LAST_DISC{12, 4};

/// A limit of nodes would make the choice depend on what the solver happens to remember.
constexpr int GAMES_FOR_LONGEST_FINISH = 100;
/// A shorter win is quicker to prove.
constexpr int GAMES_PER_MOVE_LESS = 40;
/// A position has up to this many more empty cells than its win needs. The fuller the board, the less there
/// is to overlook.
constexpr int MOST_SPARE_CELLS = 7;

Game afterMove(Game game, int column) {
    game.play(column);
    return game;
}

int chooseReply(Examiner& examiner, const Game& game, const Defence& defence) {
    Random random(defence.seed + game.moveCount());
    const auto isKnown = [&](int column) {
        return defence.known.contains(keyOf(afterMove(game, column).board()));
    };
    const std::vector<int> common = defence.isToughest ? std::vector<int>() : commonReplies(game);
    if (const auto fresh = std::ranges::find_if_not(common, isKnown); fresh != common.end()) {
        return *fresh;
    }
    const std::vector<int> toughest = examiner.bestMoves(game);
    std::vector<int> fresh = toughest;
    std::erase_if(fresh, isKnown);
    if (!fresh.empty()) {
        return anyOf(fresh, random);
    }
    // Mostly deeper along the toughest lines, and now and then anywhere else.
    const std::vector<int> safe = Tactics(game).safe;
    return anyOf(defence.isToughest || safe.empty() || below(random, 4) > 0 ? toughest : safe, random);
}

/// A win at once comes first, so that following the hints ends the game.
std::vector<int> oneRightMove(Examiner& examiner, const Game& game, Goal goal) {
    const std::vector<int> wins = Tactics(game).wins;
    return wins.empty() ? examiner.movesThatKeep(game, prospectFor(goal), 1) : std::vector{wins.front()};
}

/// The moves that the win takes, if it is a long one and there is something to get wrong; otherwise 0.
int lengthOfFinish(Examiner& examiner, const Game& game) {
    const std::size_t choices = Tactics(game).safe.size();
    if (choices < 2 || examiner.canWinWithin(game, LONG_WIN - 1)) {
        return 0;
    }
    const std::size_t winning = examiner.movesThatKeep(game, Prospect::WIN).size();
    return winning == 0 || winning == choices ? 0 : movesToWin(game, examiner.scoreOf(game, {.lower = 1}));
}

} // namespace

std::vector<int> commonReplies(const Game& game) {
    std::vector<int> columns = Tactics(game).safe;
    std::ranges::stable_sort(columns, std::greater(), [&](int column) {
        const int distance = game.moveCount() > 0 ? std::abs(column - game.moves().back()) : MAX_SIDE;
        return appeal(game, column, PLAYER_1) + appeal(game, column, PLAYER_2) +
               (distance < std::ssize(PULL_OF_LAST_DISC) ? PULL_OF_LAST_DISC.at(distance) : 0);
    });
    std::set<std::string> reached;
    std::erase_if(columns,
                  [&](int column) { return !reached.insert(keyOf(afterMove(game, column).board())).second; });
    columns.resize(std::min(columns.size(), COMMON_REPLIES));
    return columns;
}

Puzzle openingDrill(Solver& solver, const Game& from, const Defence& defence, const Budget& stop) {
    Examiner examiner(solver, stop);
    Game start(from.rules());
    const int score = examiner.scoreOf(start);
    const Goal goal = score == 0 ? Goal::HOLD : Goal::KEEP;
    if (!from.isOver() && from.playerToMove() == (score < 0 ? PLAYER_2 : PLAYER_1)) {
        if (const std::vector<int> right = oneRightMove(examiner, from, goal); !right.empty()) {
            return {from, goal, right};
        }
    }
    if (score < 0) {
        start.play(chooseReply(examiner, start, defence));
    }
    return {start, goal, oneRightMove(examiner, start, goal)};
}

std::optional<Puzzle> finishDrill(Solver& solver, const Rules& rules, int moves, std::uint64_t seed,
                                  const Budget& stop) {
    Random random(seed);
    Examiner examiner(solver, stop);
    moves = std::min(moves, rules.cells() / 2 - 1);
    std::optional<Puzzle> nearest;
    const auto distanceTo = [&](int length) { return std::abs(length - moves); };
    const int games = GAMES_FOR_LONGEST_FINISH + GAMES_PER_MOVE_LESS * (LONGEST_FINISH - moves);
    for (int tried = 0; tried < games && (!nearest || nearest->sight != moves); ++tried) {
        const int spare = below(random, MOST_SPARE_CELLS + 1);
        const int discs = std::max(rules.cells() - 2 * moves + 1 - spare, 2 + below(random, 3));
        Game game(rules);
        while (game.moveCount() < discs && !game.isOver()) {
            game.play(game.moveCount() < 2 ? below(random, rules.columns())
                                           : chooseMove(game, Skill(270), random(), solver));
        }
        const int length = game.isOver() ? 0 : lengthOfFinish(examiner, game);
        if (length > 0 && length <= LONGEST_FINISH &&
            (!nearest || distanceTo(length) < distanceTo(nearest->sight))) {
            nearest = {game, Goal::KEEP, oneRightMove(examiner, game, Goal::KEEP), length};
        }
    }
    return nearest;
}

void judgeDrill(Solver& solver, const Puzzle& drill, int column, const Defence& defence, const Budget& stop,
                const std::function<void(const Answer&)>& tell) {
    Examiner examiner(solver, stop);
    Game game = afterMove(drill.start, column);
    if (examiner.keeps(drill.start, column, prospectFor(drill.goal))) {
        Answer answer;
        if (!game.isOver()) {
            game.play(answer.rest.emplace_back(chooseReply(examiner, game, defence)));
        }
        if (!game.isOver()) {
            answer.rest.push_back(oneRightMove(examiner, game, drill.goal).at(0));
        }
        tell(answer);
        return;
    }
    std::vector<int> right = examiner.movesThatKeep(drill.start, prospectFor(drill.goal));
    std::ranges::sort(right);
    tell({.kind = Answer::Kind::WRONG, .right = right});

    Answer answer = judgeAnswer(solver, drill, column, stop);
    answer.right = right;
    // A short punishment says it all.
    if (!answer.punishment || std::ssize(answer.punishment->line) >= TACTICAL_SIGHT) {
        answer.contrast = findContrast(solver, drill.start, column, stop);
    }
    tell(stop.isInterrupted() ? throw OutOfBudget{} : answer);
}

} // namespace connectx
