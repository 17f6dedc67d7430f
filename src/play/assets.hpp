// Where the programs find their sprites and other data.
#pragma once

#include <filesystem>

namespace connectx {

/// The assets folder, found from the running program's own place and never from the working directory.
[[nodiscard]] std::filesystem::path assetsFolder();

} // namespace connectx
