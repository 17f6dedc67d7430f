// Where the programs find their assets and the user's data.
#pragma once

#include <filesystem>

namespace connectx {

/// The file of the running program.
[[nodiscard]] std::filesystem::path programPath();

/// The assets folder, found from the running program's own place and never from the working directory.
[[nodiscard]] std::filesystem::path assetsFolder();

/// $XDG_DATA_HOME/connectx/connectx.db, by default under ~/.local/share. Empty if there is no home.
[[nodiscard]] std::filesystem::path usualDatabasePath();

/// server.db beside it, where a server keeps its games. Empty if there is no home.
[[nodiscard]] std::filesystem::path usualServerPath();

} // namespace connectx
