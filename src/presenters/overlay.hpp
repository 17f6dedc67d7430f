// What the coach draws on a board.
#pragma once

#include "coach/plan.hpp"

#include <string>

namespace connectx {

struct Overlay {
    /// A faint disc with a label: a move that is only being thought about.
    struct Ghost {
        Cell cell;
        int player;
        std::string label;
    };

    /// Adds the disc that the player to move would drop in `column`.
    void addGhost(const Game& game, int column, std::string label);

    /// Adds the threats that a plan turns on, and its first `shown` moves as numbered ghosts.
    void addPlan(const Plan& plan, int shown);

    void add(const Overlay& more);

    std::vector<Ghost> ghosts = {};
    /// Their cells are marked with their player's sign. Those in `lines` also have their line dotted.
    std::vector<Threat> threats = {};
    std::vector<Threat> lines = {};
    /// Ringed, under an arrow.
    std::vector<int> goodColumns = {};
    /// Under a tick, and under a cross.
    std::vector<int> rightColumns = {};
    std::vector<int> wrongColumns = {};
};

/// How many of a plan's moves to show at first: a long one would bury the position.
[[nodiscard]] int ghostsAtFirst(const Plan& plan);

} // namespace connectx
