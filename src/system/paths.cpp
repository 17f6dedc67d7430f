// Finds the assets from the running program's place, and the user's data from the environment.
#include "system/paths.hpp"

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(_WIN32)
#include <windows.h>
#endif

#include <array>
#include <cstdlib>

namespace connectx {

std::filesystem::path programPath() {
#if defined(__APPLE__)
    std::array<char, 4096> path{};
    uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::weakly_canonical(path.data());
#elif defined(_WIN32)
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(nullptr, path.data(), path.size());
    return path.data();
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::filesystem::path assetsFolder() {
    const std::filesystem::path folder = programPath().parent_path();
    std::error_code ignored;
    const bool inBuildFolder = std::filesystem::exists(folder / "assets" / "sprites", ignored);
    return (folder / (inBuildFolder ? "assets" : INSTALLED_ASSETS)).lexically_normal();
}

std::filesystem::path usualDatabasePath() {
    for (const auto& [variable, below] :
         {std::pair{"XDG_DATA_HOME", ""}, {"HOME", ".local/share"}, {"APPDATA", ""}}) {
        // The XDG specification says to ignore a relative path.
        if (const char* value = std::getenv(variable);
            value != nullptr && std::filesystem::path(value).is_absolute()) {
            return std::filesystem::path(value) / below / "connectx" / "connectx.db";
        }
    }
    return {};
}

std::filesystem::path usualServerPath() {
    std::filesystem::path path = usualDatabasePath();
    return path.empty() ? path : path.replace_filename("server.db");
}

} // namespace connectx
