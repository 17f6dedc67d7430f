// What the reader makes of a text, as one string.
#pragma once

#include "import/reader.hpp"
#include "notation/record.hpp"
#include "text/input.hpp"

#include <doctest/doctest.h>

namespace connectx::test {

struct Case {
    std::string text;
    std::string expected;
    ReadOptions options = {};
};

/// The record, or the cause of the refusal.
inline std::string outcome(std::string_view text, const ReadOptions& options = {}) {
    try {
        return writeRecord(readGame(text, options));
    } catch (const InputError& error) {
        return "refused: " + text::describe(error);
    }
}

/// Each text gives the expected record.
inline void checkRecords(std::initializer_list<Case> cases) {
    for (const Case& item : cases) {
        INFO(item.text);
        CHECK(outcome(item.text, item.options) == item.expected);
    }
}

/// Each text gives the board of the expected record, in any order of moves.
inline void checkBoards(std::initializer_list<Case> cases) {
    for (const Case& item : cases) {
        const std::string result = outcome(item.text, item.options);
        INFO(item.text, "\ngave ", result);
        CHECK(
            (!result.starts_with("refused") && readGame(result).board() == readGame(item.expected).board()));
    }
}

/// Each text is refused, with the expected words in the cause.
inline void checkRefusals(std::initializer_list<Case> cases) {
    for (const Case& item : cases) {
        const std::string result = outcome(item.text, item.options);
        INFO(item.text, "\ngave ", result);
        CHECK((result.starts_with("refused: ") && result.find(item.expected) != std::string::npos));
    }
}

} // namespace connectx::test
