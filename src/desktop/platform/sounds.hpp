// The game's sounds. They are computed, so this is their source.
#pragma once

#include "presenters/effects.hpp"

#include <vector>

namespace connectx {

inline constexpr int SAMPLES_PER_SECOND = 44'100;

/// Mono samples from -1 to 1.
[[nodiscard]] std::vector<float> synthesise(Sound sound);

} // namespace connectx
