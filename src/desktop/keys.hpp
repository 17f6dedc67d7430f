// What each key does, once the widgets and the dialog have left it.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

void obeyKey(Stage& stage, Key key);

} // namespace connectx
