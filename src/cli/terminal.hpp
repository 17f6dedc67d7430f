// What the terminal can do, and reading lines from it or from a file.
#pragma once

#include <cstdio>
#include <istream>
#include <optional>
#include <string>

namespace connectx {

[[nodiscard]] bool isTerminal(std::FILE* stream);

/// True if standard output is a terminal and NO_COLOR does not forbid colour.
[[nodiscard]] bool wantsColour();

/// Reads lines that end in LF, CRLF or CR, in bounded memory. A byte-order mark and outer spaces are dropped.
class LineReader {
public:
    explicit LineReader(std::istream& source) : input(source) {}

    /// The next line, or nothing at the end. Throws InputError as soon as a line passes
    /// MAX_LINE_BYTES; the call after that skips the rest of it.
    std::optional<std::string> next();

    /// The number of the line that next() last read, from 1.
    [[nodiscard]] long long lineNumber() const { return linesRead; }

private:
    int nextByte();

    std::istream& input;
    long long linesRead = 0;
    bool insideLongLine = false;
    bool afterReturn = false;
};

} // namespace connectx
