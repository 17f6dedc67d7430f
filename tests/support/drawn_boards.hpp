// A few boards as text, for the tests of the reader.
#pragma once

#include <string>

namespace connectx::test {

inline std::string times(int count, const std::string& text) {
    std::string all;
    for (int index = 0; index < count; ++index) {
        all += text;
    }
    return all;
}

/// The board of 44536 in plain letters.
inline std::string plainBoard() {
    return times(4, ". . . . . . .\n") + ". . . O . . .\n. . O X X X .\n";
}

/// The board of 4453, with yellow or red as the starter.
inline std::string openBoard() {
    return times(4, "⚪⚪⚪⚪⚪⚪⚪\n") + "⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴🟡🟡⚪⚪";
}

/// The cells of 4453 as one list.
inline std::string cellList() {
    return "[" + times(31, "0, ") + "2, 0, 0, 0, 0, 0, 2, 1, 1, 0, 0]";
}

} // namespace connectx::test
