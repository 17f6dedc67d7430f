// Views and effects as JSON. src/web/app/views.d.ts has the same types for the page.
#pragma once

#include "presenters/session.hpp"

#include <nlohmann/json.hpp>

namespace connectx::bridge {

[[nodiscard]] nlohmann::json toJson(const View& view);

/// Null for an effect that means nothing to the page.
[[nodiscard]] nlohmann::json toJson(const Effect& effect);

/// The fixed words that the page puts around the views, in the language in use.
[[nodiscard]] nlohmann::json labels();

[[nodiscard]] nlohmann::json toJson(PerSeat<Dye> dyes);

/// Everyone with their picture and ladder, and last whoever has no name. The front page offers them.
[[nodiscard]] nlohmann::json rosterOf(const Session& session);

} // namespace connectx::bridge
