// Estimates beside proven results, for each family of weights; and the curves that fit those best.
#include "bench/arena.hpp"
#include "engine/curve.hpp"
#include "engine/expectation.hpp"
#include "engine/judge.hpp"
#include "engine/reach.hpp"
#include "engine/tactics.hpp"
#include "support/forecasts.hpp"

#include <map>

namespace connectx::test {
namespace {

constexpr std::uint64_t PROOF_NODES = 4'000'000;
constexpr int LONGEST_FITTED = 7;

struct Sample {
    Rules rules;
    int discs;
    /// Of a quick search and of a deeper one.
    std::array<int, 2> values;
    int result;
};

/// The rule sets that share a family and a curve. The smallest need no estimates. WIN=N keeps to one win
/// length.
std::map<std::pair<int, std::string>, std::vector<Rules>> rulesByKind() {
    std::map<std::pair<int, std::string>, std::vector<Rules>> kinds;
    for (const Rules& rules : Rules::all()) {
        if (rules.winLength() >= 4 && rules.cells() >= 35 &&
            rules.winLength() == settingOr("WIN", rules.winLength())) {
            kinds[{std::min(rules.winLength(), LONGEST_FITTED), familyOf(rules)}].push_back(rules);
        }
    }
    return kinds;
}

/// Random discs, and then medium's moves with some random ones. Nothing if the game is decided before.
std::optional<Game> openGame(const Rules& rules, int discs, std::mt19937& random, Solver& solver) {
    const int opening = below(random, 9);
    const int whim = std::array{1, 3, 8, 30}.at(below(random, 4));
    for (Game game(rules);;) {
        const Tactics tactics(game);
        if (!tactics.wins.empty() || tactics.safe.empty()) {
            return std::nullopt;
        }
        if (game.moveCount() >= discs) {
            return game;
        }
        const bool isRandom = game.moveCount() < opening || below(random, whim) == 0;
        game.play(isRandom ? tactics.safe[random() % tactics.safe.size()]
                           : chooseMove(game, Level::MEDIUM, random(), solver));
    }
}

/// As early as nearly every proof succeeds. Any earlier, the results that are easy to prove would prevail.
int discsToProve(const Rules& rules, std::mt19937& random) {
    if (needsBook(rules) && isMasterPerfect(rules) && below(random, 2) == 0) {
        return below(random, rules == Rules() ? 8 : 5);
    }
    return rules.cells() - (rules.winLength() == 4 ? 38 : 30) + below(random, 8);
}

std::optional<int> provenResult(Solver& solver, const Game& game, int column, std::uint64_t nodes) {
    const std::uint64_t start = solver.nodes();
    const bool holds = solver.reaches(game, column, 0, {nodes});
    const bool wins = holds && solver.reaches(game, column, 1, {nodes});
    return solver.nodes() - start < nodes ? std::optional(wins ? 100 : (holds ? 50 : 0)) : std::nullopt;
}

/// Most values are level or lopsided. Few of those are taken, and none that the judge saw to the end.
bool isTelling(int value, std::mt19937& random) {
    const int size = std::abs(value);
    return size < Opinion::DECISIVE && ((size > UNIT / 5 && size < 3 * UNIT) || below(random, 5) == 0);
}

/// Columns under one rule set, whose proofs share a table. One from each game, so that they are independent.
void gatherUnder(const Rules& rules, std::mt19937& random, std::vector<Sample>& samples, int& unproven) {
    Solver solver(shippedBook, 32'000'000);
    const std::size_t enough = samples.size() + 6;
    for (int games = 0; games < 60 && samples.size() < enough; ++games) {
        const std::optional<Game> game = openGame(rules, discsToProve(rules, random), random, solver);
        if (!game) {
            continue;
        }
        const std::vector<int> safe = Tactics(*game).safe;
        const int column = safe[random() % safe.size()];
        const auto valueAt = [&](std::uint64_t nodes) {
            return weigh(*game, opinionsOn({column}), {{nodes}}).front().value;
        };
        const int value = valueAt(QUICK_ESTIMATE_NODES);
        if (!isTelling(value, random)) {
            continue;
        }
        if (const std::optional<int> result = provenResult(solver, *game, column, PROOF_NODES)) {
            samples.push_back(
                {rules, game->moveCount(), {value, valueAt(6 * QUICK_ESTIMATE_NODES)}, *result});
        } else {
            ++unproven;
        }
    }
}

std::vector<Sample> gather(const std::vector<Rules>& all, std::mt19937& random, int& unproven) {
    std::vector<Sample> samples;
    while (std::ssize(samples) < settingOr("SAMPLES", 1500)) {
        gatherUnder(all[random() % all.size()], random, samples, unproven);
    }
    return samples;
}

std::vector<Forecast> forecastsOf(const std::vector<Sample>& samples, Curve curve) {
    std::vector<Forecast> forecasts;
    for (const Sample& sample : samples) {
        for (const int value : sample.values) {
            const double result = curve.resultOf(value, sample.rules, sample.discs);
            forecasts.push_back({static_cast<int>(std::lround(100 * result)), sample.result});
        }
    }
    return forecasts;
}

/// The cross-entropy of the results.
double lossOf(const std::vector<Sample>& samples, Curve curve) {
    double loss = 0;
    for (const Sample& sample : samples) {
        for (const int value : sample.values) {
            const double said = std::clamp(curve.resultOf(value, sample.rules, sample.discs), 0.01, 0.99);
            loss -= sample.result * std::log(said) + (100 - sample.result) * std::log(1 - said);
        }
    }
    return loss;
}

/// By random steps that are kept if they help. Only four in a row has samples from the openings.
Curve fitCurve(const std::vector<Sample>& samples) {
    std::mt19937 random(6);
    Curve best = samples.front().rules.winLength() == 4 ? Curve{2, 0.5, 5, 1} : Curve{2, 0.5};
    double least = lossOf(samples, best);
    for (int step = 0; step < 3000; ++step) {
        Curve curve = best;
        for (double* term : {&curve.slope, &curve.margin, &curve.earliness, &curve.narrowness}) {
            *term *= 1 + (below(random, 201) - 100) / 1000.0;
        }
        if (const double loss = lossOf(samples, curve); loss < least) {
            least = loss;
            best = curve;
        }
    }
    return best;
}

/// With long lines, at any stage of a game, as `estimate --time 0.1` gives them.
void countLevelDraws(std::mt19937& random) {
    const std::vector<Rules> all = Rules::all();
    int draws = 0;
    int level = 0;
    while (draws < 600) {
        const Rules& rules = all[random() % all.size()];
        Solver solver;
        const std::optional<Game> game =
            rules.winLength() >= 6 ? openGame(rules, below(random, rules.cells() / 2), random, solver)
                                   : std::nullopt;
        if (!game) {
            continue;
        }
        const Estimates estimates = expectedResults(solver, *game, 0.1);
        const std::vector<int> safe = Tactics(*game).safe;
        const int column = safe[random() % safe.size()];
        if (provenResult(solver, *game, column, PROOF_NODES / 4) == 50) {
            ++draws;
            level += std::abs(estimates[column].value() - 50) <= 10 ? 1 : 0;
        }
    }
    report("Proven draws with a win length of 6 or more that are put at 40 to 60",
           fmt::format("{:.1f}% of {}", 100.0 * level / draws, draws), "95%");
}

} // namespace

void benchCalibration() {
    std::mt19937 random(4);
    std::map<std::string, std::vector<Forecast>> families;
    int unproven = 0;
    for (const auto& [kind, all] : rulesByKind()) {
        std::ranges::copy(forecastsOf(gather(all, random, unproven), curveFor(all.front())),
                          std::back_inserter(families[kind.second]));
    }
    for (const auto& [family, forecasts] : families) {
        report(fmt::format("{}, which explains {:.2f} of the variance", family, varianceExplained(forecasts)),
               describeBands(forecasts), "within 6");
    }
    report("Columns left out for want of a proof", std::to_string(unproven), "");
    countLevelDraws(random);
}

void benchCurves() {
    std::mt19937 random(5);
    // Only four in a row has a curve for each family.
    std::map<std::string, std::vector<Sample>> groups;
    int unproven = 0;
    for (const auto& [kind, all] : rulesByKind()) {
        const std::string name =
            kind.first == 4 ? kind.second : fmt::format("a win length of {}", kind.first);
        std::ranges::copy(gather(all, random, unproven), std::back_inserter(groups[name]));
    }
    for (const auto& [name, samples] : groups) {
        const Curve curve = fitCurve(samples);
        report("The curve for " + name,
               fmt::format("{:.2f}, {:.2f}, {:.1f}, {:.1f}", curve.slope, curve.margin, curve.earliness,
                           curve.narrowness),
               "");
    }
}

} // namespace connectx::test
