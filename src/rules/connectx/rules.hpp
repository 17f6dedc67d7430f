// The size of a board and the length of line that wins on it.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace connectx {

inline constexpr int MIN_SIDE = 4;
inline constexpr int MAX_SIDE = 10;
inline constexpr int MIN_WIN_LENGTH = 3;

/// One of the 301 rule sets. An invalid one cannot be constructed.
class Rules {
public:
    /// The classic game: 6 rows, 7 columns, 4 in a row.
    constexpr Rules() = default;

    /// Throws std::invalid_argument, naming the value that is out of range and what is allowed.
    constexpr Rules(int rows, int columns, int winLength)
        : rowCount(rows), columnCount(columns), lineLength(winLength) {
        require("rows", rows, MIN_SIDE, MAX_SIDE);
        require("columns", columns, MIN_SIDE, MAX_SIDE);
        require("win length", winLength, MIN_WIN_LENGTH, maxWinLength());
    }

    /// The valid rules closest to the given values.
    [[nodiscard]] static constexpr Rules nearest(int rows, int columns, int winLength) {
        rows = std::clamp(rows, MIN_SIDE, MAX_SIDE);
        columns = std::clamp(columns, MIN_SIDE, MAX_SIDE);
        return {rows, columns, std::clamp(winLength, MIN_WIN_LENGTH, std::max(rows, columns))};
    }

    /// Every rule set, ordered by rows, then columns, then win length.
    [[nodiscard]] static std::vector<Rules> all() {
        std::vector<Rules> result;
        for (int rows = MIN_SIDE; rows <= MAX_SIDE; ++rows) {
            for (int columns = MIN_SIDE; columns <= MAX_SIDE; ++columns) {
                for (int length = MIN_WIN_LENGTH; length <= std::max(rows, columns); ++length) {
                    result.emplace_back(rows, columns, length);
                }
            }
        }
        return result;
    }

    [[nodiscard]] constexpr int rows() const { return rowCount; }
    [[nodiscard]] constexpr int columns() const { return columnCount; }
    [[nodiscard]] constexpr int winLength() const { return lineLength; }
    [[nodiscard]] constexpr int cells() const { return rowCount * columnCount; }

    /// The longest line that fits on this board.
    [[nodiscard]] constexpr int maxWinLength() const { return std::max(rowCount, columnCount); }

    friend constexpr bool operator==(const Rules&, const Rules&) = default;

private:
    static constexpr void require(const char* name, int value, int low, int high) {
        if (value < low || value > high) {
            throw std::invalid_argument(std::string(name) + " must be " + std::to_string(low) + " to " +
                                        std::to_string(high) + ", not " + std::to_string(value));
        }
    }

    int rowCount = 6;
    int columnCount = 7;
    int lineLength = 4;
};

} // namespace connectx
