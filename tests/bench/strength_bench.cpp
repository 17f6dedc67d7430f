// How strong each level is, and how long its moves take.
#include "bench/arena.hpp"
#include "bench/yardsticks.hpp"

namespace connectx::test {
namespace {

constexpr Rules EIGHT(8, 8, 4);
constexpr Rules TEN(10, 10, 4);

} // namespace

void benchLevels() {
    Arena arena;
    Arena::match(arena.level(Level::BEGINNER), {"win, block or random", winBlockOrRandom}, {}, 200, 0,
                 "25 to 40%");
    for (const Level level : {Level::EASY, Level::MEDIUM, Level::HARD}) {
        for (const Rules& rules : {Rules{}, EIGHT, TEN}) {
            Arena::match(arena.level(level), arena.level(LEVELS[static_cast<int>(level) - 1]), rules, 100, 0,
                         rules == Rules{} ? "70%" : "60%");
        }
    }
    Arena::match(arena.level(Level::HARD), {"the baseline", baselineMove}, {}, 100, 2, "65%");
    reportTimes("A move in those games", arena.times, "500 ms");
    arena.timeEverywhere(
        Level::HARD, [](const Rules&) { return true; }, "500 ms");
}

void benchMaster() {
    Arena arena;
    Arena timed;
    const Player hard = arena.level(Level::HARD);
    const Player master = timed.level(Level::MASTER);
    Arena::match(master, hard, {}, 20, 0, "70%");
    reportTimes("A perfect move in those games", timed.times, "95% within 1 s");
    timed.times.clear();
    for (const Rules& rules : Rules::all()) {
        std::mt19937 random(3);
        for (Game game(rules); isMasterPerfect(rules) && rules != Rules{} && !game.isOver();) {
            game.play(master.move(game, random));
        }
    }
    reportTimes("A perfect move on the other small boards", timed.times, "95% within 1 s");
    timed.times.clear();
    for (const Rules& rules : {EIGHT, TEN}) {
        Arena::match(master, hard, rules, 20, 0, "60%");
    }
    for (const Rules& rules : {EIGHT, TEN, Rules(10, 10, 5)}) {
        Arena::match(master, {"the baseline", baselineMove}, rules, 20, 2,
                     rules.winLength() == 4 ? "80%" : "70%");
    }
    reportTimes("A move in those games", timed.times, "3 s");
    timed.timeEverywhere(
        Level::MASTER, [](const Rules& rules) { return !isMasterPerfect(rules); }, "3 s");
}

} // namespace connectx::test
