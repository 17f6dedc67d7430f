// Files that the user names.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

namespace connectx {

/// Opens a file for reading. Throws InputError with its name and the cause.
[[nodiscard]] std::ifstream openFile(const std::filesystem::path& file);

/// The bytes for readText(). Reading stops just past MAX_TEXT_BYTES, so that an endless stream is refused
/// at once. Both throw InputError.
[[nodiscard]] std::string bytesOf(std::istream& input);
[[nodiscard]] std::string bytesOfFile(const std::filesystem::path& file);

/// The same, but it reads a backup on to just past MAX_BACKUP_BYTES.
[[nodiscard]] std::string bytesOfGameOrBackup(const std::filesystem::path& file);

/// Where to offer to save: ~/Documents if there is one, or else the home folder.
[[nodiscard]] std::filesystem::path documentsFolder();

/// The file that a typed name means: "~/" is the home folder, and a bare name is in documentsFolder().
[[nodiscard]] std::filesystem::path typedPath(std::string_view typed);

/// Has `write` fill a file beside `file`, which then takes its place, so a failure leaves the old one whole.
/// Throws std::runtime_error with the cause.
void replaceFile(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write);

/// Throws std::system_error.
void writeBytes(const std::filesystem::path& file, std::string_view bytes);

} // namespace connectx
