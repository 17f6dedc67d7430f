// Turns plans into marks.
#include "presenters/overlay.hpp"

namespace connectx {

void Overlay::addGhost(const Game& game, int column, std::string label) {
    ghosts.push_back({{game.board().height(column), column}, game.playerToMove(), std::move(label)});
}

void Overlay::addPlan(const Plan& plan, int shown) {
    Game game = plan.start;
    for (int index = 0; index < shown; ++index) {
        addGhost(game, plan.line[index], std::to_string(index + 1));
        game.play(plan.line[index]);
    }
    lines.push_back(plan.decider);
    if (plan.blocked) {
        lines.push_back(*plan.blocked);
    }
    if (plan.useless) {
        threats.push_back(*plan.useless);
    }
}

void Overlay::add(const Overlay& more) {
    const auto append = [&](auto part) {
        (this->*part).insert((this->*part).end(), (more.*part).begin(), (more.*part).end());
    };
    append(&Overlay::ghosts);
    append(&Overlay::threats);
    append(&Overlay::lines);
    append(&Overlay::goodColumns);
    append(&Overlay::rightColumns);
    append(&Overlay::wrongColumns);
}

int ghostsAtFirst(const Plan& plan) {
    constexpr int LONGEST_SHOWN_AT_ONCE = 9;
    return std::ssize(plan.line) <= LONGEST_SHOWN_AT_ONCE ? static_cast<int>(plan.line.size()) : 1;
}

} // namespace connectx
