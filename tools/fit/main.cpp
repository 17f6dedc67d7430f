// connectx-fit
//
// Purpose: makes src/engine/weights from nothing but the rules. See docs/engine.md.
// Author:  The ConnectX developers
#include "fit/self_play.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

namespace connectx::fit {
namespace {

struct Recipe {
    /// Half of the games are played on these boards, and the rest on all those of their family.
    std::vector<Rules> favourites;
    int rounds;
    /// The family whose weights it starts from; random ones without it.
    std::string parent = {};
    /// Of the searches in the last two fifths of the rounds. Before those it is 2.
    int depth = 3;
};

/// Parents come first.
const std::vector<Recipe> RECIPES{
    {{{8, 8, 4}, {10, 10, 4}, {8, 9, 4}}, 4000, "", 6},
    {{{7, 8, 4}, {7, 8, 4}, {9, 10, 4}}, 4000, "four-even", 6},
    {{{7, 7, 4}, {7, 9, 4}, {9, 9, 4}}, 3000, "four-mixed", 6},
    {{{10, 10, 5}, {10, 10, 5}, {8, 9, 5}}, 2500},
    {{{7, 8, 5}, {9, 10, 5}}, 600, "five-even"},
    {{{7, 9, 5}, {9, 9, 5}}, 500, "five-mixed"},
    {{{10, 10, 6}, {8, 9, 6}, {8, 8, 6}}, 2000},
    {{{9, 10, 6}, {7, 8, 6}}, 1000, "other-even"},
    {{{9, 9, 6}, {7, 9, 6}}, 1000, "other-mixed"},
};

constexpr std::size_t LESSONS_A_ROUND = 2048;
constexpr int BATCH = 256;
/// So each lesson is studied twice, on average.
constexpr int BATCHES_A_ROUND = 16;
constexpr std::size_t MOST_REMEMBERED = 400'000;
constexpr float LEARNING_RATE = 0.003F;

/// A board comes up in proportion to its cells, since the solver takes care of the small ones.
const Rules& pickRules(const Recipe& recipe, const std::vector<Rules>& all, std::mt19937_64& random) {
    if (random() % 2 == 0) {
        return recipe.favourites[random() % recipe.favourites.size()];
    }
    while (true) {
        const Rules& rules = all[random() % all.size()];
        if (familyOf(rules) == familyOf(recipe.favourites[0]) &&
            static_cast<int>(random() % (MAX_SIDE * MAX_SIDE)) < rules.cells()) {
            return rules;
        }
    }
}

/// Each round plays some games with the weights so far, and then studies a sample of the recent ones.
void train(Learner& learner, const Recipe& recipe, std::mt19937_64& random) {
    const std::vector<Rules> all = Rules::all();
    std::deque<Lesson> lessons;
    for (int round = 1; round <= recipe.rounds; ++round) {
        const float left = 1 - static_cast<float>(round) / static_cast<float>(recipe.rounds);
        const std::unique_ptr<Weights> weights = learner.rounded();
        SelfPlay selfPlay(pickRules(recipe, all, random), *weights, left > 0.4F ? 2 : recipe.depth);
        for (const std::size_t enough = lessons.size() + LESSONS_A_ROUND; lessons.size() < enough;) {
            selfPlay.play(random, lessons);
        }
        while (lessons.size() > std::min(MOST_REMEMBERED, LESSONS_A_ROUND * (1 + round / 3))) {
            lessons.pop_front();
        }
        for (int batch = 0; batch < BATCHES_A_ROUND; ++batch) {
            for (int count = 0; count < BATCH; ++count) {
                learner.study(lessons[random() % lessons.size()]);
            }
            learner.step(LEARNING_RATE * std::min(1.F, 0.02F + 1.3F * left));
        }
        if (round % (recipe.rounds / 10) == 0) {
            const Errors errors = std::exchange(learner.errors, {});
            std::cout << "round " << round << " of " << recipe.rounds << ": squared error "
                      << errors.result / errors.lessons << ", other column " << errors.column / errors.lessons
                      << std::endl;
        }
    }
}

std::unique_ptr<Weights> readWeights(const std::filesystem::path& file) {
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(file, std::ios::binary).rdbuf()) || bytes.view().size() > sizeof(Weights)) {
        throw std::runtime_error(file.string() + " holds no weights");
    }
    return decodeWeights(bytes.view());
}

void fitMissing(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (const Recipe& recipe : RECIPES) {
        const std::filesystem::path file = folder / (familyOf(recipe.favourites[0]) + ".bin");
        if (std::filesystem::exists(file)) {
            continue;
        }
        std::cout << file.string() << std::endl;
        std::mt19937_64 random(1);
        const int features = Features::of(recipe.favourites[0].winLength()).count();
        Learner learner = recipe.parent.empty()
                              ? Learner(features, random)
                              : Learner(features, *readWeights(folder / (recipe.parent + ".bin")));
        train(learner, recipe, random);
        if (!(std::ofstream(file, std::ios::binary) << encode(*learner.rounded()) << std::flush)) {
            throw std::runtime_error("cannot write " + file.string());
        }
    }
}

} // namespace
} // namespace connectx::fit

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr
            << "Usage: connectx-fit FOLDER\nFits the weights of each family that FOLDER has no file for.\n";
        return 2;
    }
    try {
        connectx::fit::fitMissing(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << "connectx-fit: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
