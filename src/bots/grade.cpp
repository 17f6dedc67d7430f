// Counts answers.
#include "bots/grade.hpp"

#include "engine/tactics.hpp"

#include <cmath>
#include <set>

namespace connectx {

double MoveTally::margin(int count) const {
    constexpr double Z = 1.96;
    const double share = percent(count) / 100;
    const double weight = Z * Z / positions;
    const double spread = Z * std::sqrt((share * (1 - share) + weight / 4) / positions);
    return 100 * (spread + weight * std::abs(0.5 - share)) / (1 + weight);
}

bool Grade::add(const ExamQuestion& question, std::optional<int> column) {
    const Game& game = question.game;
    const bool isPerfect = std::ranges::count(question.perfect, column) > 0;
    const bool isGood = std::ranges::count(question.good, column) > 0;
    for (MoveTally* tally : {&whole, &stages.at(stageOf(game))}) {
        ++tally->positions;
        tally->perfect += isPerfect ? 1 : 0;
        tally->good += isGood ? 1 : 0;
    }
    if (!column) {
        ++forfeits;
        return false;
    }
    std::set<Note> possible;
    for (const int other : Tactics(game).open) {
        if (std::ranges::count(question.perfect, other) > 0) {
            continue;
        }
        const Note note = noteOn(game, other).note;
        Fault& fault = faults[note];
        fault.chances += possible.insert(note).second ? 1 : 0;
        if (other == column) {
            ++fault.made;
            if (!fault.example || game.moveCount() < fault.example->moveCount()) {
                fault.example = game;
            }
        }
    }
    return isGood;
}

} // namespace connectx
