// Two simple players to measure the levels against. They share no code with the engine.
#pragma once

#include <connectx/game.hpp>

#include <random>

namespace connectx::test {

/// Wins if it can, blocks if it must, and otherwise plays at random.
int winBlockOrRandom(const Game& game, std::mt19937& random);

/// Plain alpha-beta, five discs deep. A position is worth the sum of the cubes of the discs in each
/// line that is still open, its own less the opponent's.
int baselineMove(const Game& game, std::mt19937& random);

} // namespace connectx::test
