// Views and effects as JSON. src/web/app/views.d.ts has the same types for the page.
#pragma once

#include "presenters/effects.hpp"
#include "presenters/view.hpp"

#include <nlohmann/json.hpp>

namespace connectx::bridge {

[[nodiscard]] nlohmann::json toJson(const View& view);

/// Null for an effect that means nothing to the page.
[[nodiscard]] nlohmann::json toJson(const Effect& effect);

/// The fixed words that the page puts around the views, in the language in use.
[[nodiscard]] nlohmann::json labels();

} // namespace connectx::bridge
