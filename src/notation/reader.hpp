// Reads a game from text, however it was written. docs/records.md lists the forms.
#pragma once

#include <connectx/game.hpp>

#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>

namespace connectx {

/// What the command line says about the text. Text that says otherwise is refused.
struct ReadOptions {
    std::optional<int> rows;
    std::optional<int> columns;
    std::optional<int> winLength;
    bool zeroBased = false;
};

/// Never guesses: throws InputError, with the cause, for text that is not exactly one legal game.
[[nodiscard]] Game readGame(std::string_view bytes, const ReadOptions& options = {});

/// Reads no further than the limit on a game's text, so an endless stream is refused at once.
[[nodiscard]] Game readGame(std::istream& input, const ReadOptions& options = {});

[[nodiscard]] Game readGameFile(const std::filesystem::path& file, const ReadOptions& options = {});

/// Opens a file for reading. Throws InputError with its name and the cause.
[[nodiscard]] std::ifstream openFile(const std::filesystem::path& file);

} // namespace connectx
