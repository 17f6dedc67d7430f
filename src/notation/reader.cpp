// Reads a game from text: plain form, then fields, then moves.
#include "notation/reader.hpp"

#include "notation/encoding.hpp"
#include "notation/fields.hpp"
#include "notation/move_list.hpp"
#include "notation/text.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>

namespace connectx {
namespace {

Rules rulesOf(const Fields& fields, const ReadOptions& options) {
    const auto choose = [&](const std::string& name, const char* flag, std::optional<int> given, int usual,
                            int low, int high) {
        if (!fields.settings.contains(name)) {
            return parseInRange(name, std::to_string(given.value_or(usual)), low, high);
        }
        const int written = parseInRange(name, fields.settings.at(name), low, high);
        if (given.value_or(written) != written) {
            throw InputError(
                fmt::format("{} {} contradicts the game, which has {} {}", flag, *given, name, written));
        }
        return written;
    };
    const Rules usual;
    const int rows = choose("rows", "--rows", options.rows, usual.rows(), MIN_SIDE, MAX_SIDE);
    const int columns = choose("columns", "--cols", options.columns, usual.columns(), MIN_SIDE, MAX_SIDE);
    return {rows, columns,
            choose("win length", "--win", options.winLength, usual.winLength(), MIN_WIN_LENGTH,
                   std::max(rows, columns))};
}

} // namespace

Game readGame(std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > MAX_TEXT_BYTES) {
        throw InputError("the text is longer than the limit of 64 KiB");
    }
    Fields fields = readFields(lowerCase(plainText(bytes)));
    const Rules rules = rulesOf(fields, options);
    return readMoveList(fields.moveLines, rules, options.zeroBased, fields.settings["result"]);
}

Game readGame(std::istream& input, const ReadOptions& options) {
    std::string bytes(MAX_TEXT_BYTES + 1, '\0');
    input.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (input.bad()) {
        throw InputError("the input cannot be read");
    }
    bytes.resize(input.gcount());
    return readGame(bytes, options);
}

Game readGameFile(const std::filesystem::path& file, const ReadOptions& options) {
    std::ifstream input = openFile(file);
    return readGame(input, options);
}

std::ifstream openFile(const std::filesystem::path& file) {
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(file, ignored);
    std::ifstream input(file, std::ios::binary);
    if (isFolder || !input) {
        throw InputError(fmt::format("cannot read {}: {}", printable(file.string()),
                                     isFolder ? "it is a folder" : std::strerror(errno)));
    }
    return input;
}

} // namespace connectx
