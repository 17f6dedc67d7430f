// What the terminal can do, and reading lines.
#include "cli/terminal.hpp"

#include "base/strings.hpp"

#include <unistd.h>

#include <cstdlib>

namespace connectx {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool wantsColour() {
    const char* noColour = std::getenv("NO_COLOR");
    const char* term = std::getenv("TERM");
    return isTerminal(stdout) && (noColour == nullptr || *noColour == '\0') &&
           (term == nullptr || std::string_view(term) != "dumb");
}

int LineReader::nextByte() {
    std::streambuf& source = *input.rdbuf();
    int byte = source.sbumpc();
    // The LF of a CRLF is skipped afterwards: looking ahead for it could wait for ever.
    if (afterReturn && byte == '\n') {
        byte = source.sbumpc();
    }
    afterReturn = byte == '\r';
    return afterReturn ? '\n' : byte;
}

std::optional<std::string> LineReader::next() {
    while (insideLongLine) {
        const int skipped = nextByte();
        insideLongLine = skipped != EOF && skipped != '\n';
    }
    int byte = nextByte();
    if (byte == EOF) {
        return std::nullopt;
    }
    ++linesRead;
    std::string line;
    for (; byte != EOF && byte != '\n'; byte = nextByte()) {
        if (line.size() >= MAX_LINE_BYTES) {
            insideLongLine = true;
            throw InputError(InputFault::LINE_TOO_LONG);
        }
        line += static_cast<char>(byte);
    }
    const std::size_t start = line.starts_with(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.size() : 0;
    return std::string(trim(std::string_view(line).substr(start)));
}

} // namespace connectx
