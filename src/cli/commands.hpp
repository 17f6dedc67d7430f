// The commands of connectx-cli. Each has a file of its own.
#pragma once

#include "system/flags.hpp"

namespace connectx {

Program playCommand();
Program serveCommand();
Program countCommand();
Program showCommand();
Program historyCommand();
Program solveCommand();
Program analyseCommand();
Program estimateCommand();
Program moveCommand();
Program reviewCommand();
Program explainCommand();
Program lineCommand();
Program puzzlesCommand();
Program matchCommand();
Program arenaCommand();
Program gradeCommand();
Program benchCommand();
Program bookCommand();

} // namespace connectx
