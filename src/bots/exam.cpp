// Plays loose games up to a chosen number of discs, and keeps the positions that the solver can judge.
#include "bots/exam.hpp"

#include "engine/dice.hpp"
#include "engine/opponent.hpp"
#include "engine/tactics.hpp"

#include <set>

namespace connectx {
namespace {

/// Work is counted in nodes, so that an exam does not depend on the machine's speed.
constexpr std::int64_t MOST_WORK_FOR_ONE = 400'000;
constexpr std::int64_t WORK_OF_A_MOVE = 10;
/// So a stage that has next to nothing new to give, as on a small board, is soon closed.
constexpr std::int64_t WORK_OF_A_TRY = 3'000;
/// A stage starts with this much work to spend, and earns more with each position. Without any it is closed.
constexpr std::int64_t FIRST_CREDIT = 6'000'000;
constexpr std::int64_t CREDIT_FOR_ONE = 100'000;

class ExamMaker {
public:
    ExamMaker(const Rules& wanted, std::uint64_t seed, const Solver::BookSource& books)
        : rules(wanted), shape(rules), keys(rules), seeds(seed), solver(books) {}

    /// One try, which adds its cost to `work`.
    std::optional<ExamQuestion> tryStage(int stage) {
        random.seed(streams.at(stage)());
        const int first = (stage * rules.cells() + STAGES - 1) / STAGES;
        const int next = ((stage + 1) * rules.cells() + STAGES - 1) / STAGES;
        work += WORK_OF_A_TRY;
        const std::optional<Game> game = playUpTo(first + below(random, next - first));
        if (!game || !seen.insert(keys.keyOf(shape.positionOf(*game))).second) {
            return std::nullopt;
        }
        const std::uint64_t before = solver.nodes();
        std::optional<ExamQuestion> question = judge(*game, before + MOST_WORK_FOR_ONE);
        work += static_cast<std::int64_t>(solver.nodes() - before);
        return question;
    }

    std::int64_t work = 0;

private:
    /// Nobody leaves a win at once, but for one last move in six. A player who cannot help it goes back.
    std::optional<Game> playUpTo(int discs) {
        const bool endsCarelessly = below(random, 6) == 0;
        Game game(rules);
        for (int moves = 0; game.moveCount() < discs; ++moves, work += WORK_OF_A_MOVE) {
            const Tactics tactics(game);
            if (moves == 20 * discs) {
                return std::nullopt;
            }
            if (endsCarelessly && game.moveCount() + 1 == discs) {
                game.play(anyOf(tactics.open, random));
            } else if (tactics.safe.empty()) {
                game = game.after(game.moveCount() - 2 - below(random, 7));
            } else if (below(random, 3) == 0) {
                game.play(anyOf(tactics.safe, random));
            } else {
                game.play(chooseMove(game, Level::MEDIUM, random(), solver));
            }
        }
        return game;
    }

    /// Nothing if no move worsens the outcome, or if the solver's count of nodes passes `lastNode`.
    std::optional<ExamQuestion> judge(const Game& game, std::uint64_t lastNode) {
        const auto isSpent = [&] { return solver.nodes() > lastNode; };
        const auto rest = [&] { return Budget{.nodes = lastNode - solver.nodes()}; };
        const auto reaching = [&](std::vector<int> columns, int score) {
            std::erase_if(columns, [&](int column) {
                return isSpent() || !solver.reaches(game, column, score, rest());
            });
            return columns;
        };
        const Bounds best = solver.solve(game, rest());
        if (!best.isExact() || best.lower < 0) {
            return std::nullopt;
        }
        const std::vector<int> open = Tactics(game).open;
        const std::vector<int> good = reaching(open, std::min(best.lower, 1));
        if (good == open) {
            return std::nullopt;
        }
        const std::vector<int> perfect =
            best.lower > 1 && good.size() > 1 ? reaching(good, best.lower) : good;
        return isSpent() ? std::nullopt : std::optional(ExamQuestion{game, perfect, good});
    }

    Rules rules;
    Shape<Word128> shape;
    Book keys;
    Random seeds;
    /// Versions of the solver differ in their counts of nodes. A position that one cannot afford must not
    /// change the later ones, so each stage has its own run of tries.
    std::array<Random, STAGES> streams{Random(seeds()), Random(seeds()), Random(seeds())};
    Random random{seeds()};
    Solver solver;
    std::set<Word128> seen;
};

} // namespace

std::vector<ExamQuestion> makeExam(const Rules& rules, int count, std::uint64_t seed,
                                   const Solver::BookSource& books, const std::function<void(int)>& pulse) {
    ExamMaker maker(rules, seed, books);
    std::vector<ExamQuestion> exam;
    std::array<std::int64_t, STAGES> credits{FIRST_CREDIT, FIRST_CREDIT, FIRST_CREDIT};
    for (int turn = 0; std::ssize(exam) < count && std::ranges::max(credits) > 0; ++turn) {
        for (std::int64_t& credit = credits[turn % STAGES]; credit > 0;) {
            pulse(static_cast<int>(exam.size()));
            std::optional<ExamQuestion> question = maker.tryStage(turn % STAGES);
            credit -= std::exchange(maker.work, 0);
            if (question) {
                credit = std::min(credit + CREDIT_FOR_ONE, FIRST_CREDIT);
                exam.push_back(std::move(*question));
                break;
            }
        }
    }
    return exam;
}

} // namespace connectx
