// All the actions on offer, for a front end that names an action by its id.
#pragma once

#include "presenters/effects.hpp"
#include "presenters/view.hpp"

namespace connectx {

[[nodiscard]] Actions actionsIn(const View& view);
[[nodiscard]] Actions actionsIn(const Effect& question);

[[nodiscard]] bool isQuestion(const Effect& effect);

} // namespace connectx
