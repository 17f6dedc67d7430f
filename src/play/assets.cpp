// Finds the assets beside the running program, or in the prefix that it is installed in.
#include "play/assets.hpp"

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(_WIN32)
#include <windows.h>
#endif

#include <array>

namespace connectx {
namespace {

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

} // namespace

std::filesystem::path assetsFolder() {
    const std::filesystem::path folder = programPath().parent_path();
    std::error_code ignored;
    const bool inBuildFolder = std::filesystem::exists(folder / "assets" / "sprites", ignored);
    return (folder / (inBuildFolder ? "assets" : INSTALLED_ASSETS)).lexically_normal();
}

} // namespace connectx
