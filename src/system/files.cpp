// Finds, reads and writes the files that the user names.
#include "system/files.hpp"

#include "base/strings.hpp"
#include "records/backup.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace connectx {
namespace {

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

} // namespace

std::string bytesOf(std::istream& input) {
    std::string bytes(MAX_TEXT_BYTES + 1, '\0');
    input.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (input.bad()) {
        throw InputError(InputFault::UNREADABLE_STREAM);
    }
    bytes.resize(input.gcount());
    return bytes;
}

std::string bytesOfFile(const std::filesystem::path& file) {
    std::ifstream input = openFile(file);
    return bytesOf(input);
}

std::string bytesOfGameOrBackup(const std::filesystem::path& file) {
    std::ifstream input = openFile(file);
    std::string bytes = bytesOf(input);
    while (input && bytes.size() <= MAX_BACKUP_BYTES && isBackup(bytes)) {
        bytes += bytesOf(input);
    }
    return bytes;
}

std::ifstream openFile(const std::filesystem::path& file) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        throw InputError(InputFault::IS_FOLDER, {{"file", printable(file.string())}});
    }
    std::ifstream input(file, std::ios::binary);
    if (!input) {
        throw InputError(InputFault::UNREADABLE_FILE,
                         {{"file", printable(file.string())}, {"cause", std::strerror(errno)}});
    }
    return input;
}

std::filesystem::path documentsFolder() {
    std::error_code ignored;
    return std::filesystem::is_directory(homeFolder() / "Documents", ignored) ? homeFolder() / "Documents"
                                                                              : homeFolder();
}

std::filesystem::path typedPath(std::string_view typed) {
    typed = trim(typed);
    return typed.starts_with("~/") ? homeFolder() / typed.substr(2) : documentsFolder() / typed;
}

void replaceFile(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write) {
    std::error_code error;
    if (std::filesystem::exists(file, error) && !std::filesystem::is_regular_file(file, error)) {
        const bool isFolder = std::filesystem::is_directory(file, error);
        throw std::system_error(
            std::make_error_code(isFolder ? std::errc::is_a_directory : std::errc::invalid_argument));
    }
    const std::filesystem::path part = file.string() + ".connectx-part";
    try {
        writeBytes(part, ""); // fails with the system's own cause, which `write` may not give
        write(part);
        std::filesystem::rename(part, file);
    } catch (const std::runtime_error&) {
        std::filesystem::remove(part, error);
        throw;
    }
}

void writeBytes(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream output(file, std::ios::binary);
    output << bytes;
    output.close();
    if (!output) {
        throw std::system_error(errno, std::generic_category());
    }
}

} // namespace connectx
