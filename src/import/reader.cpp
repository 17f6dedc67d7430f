// Decides whether a text is a game file, a board or a list of moves, and has it read as that.
#include "import/reader.hpp"

#include "base/strings.hpp"
#include "import/drawing.hpp"
#include "import/drawn_board.hpp"
#include "import/encoding.hpp"
#include "import/json_board.hpp"
#include "import/move_list.hpp"
#include "import/stated_rules.hpp"
#include "notation/record.hpp"

#include <functional>

namespace connectx {
namespace {

Game readMoves(const Fields& fields, const Rules& rules, bool zeroBased) {
    const std::string result = fields.settings.contains("result") ? fields.settings.at("result") : "";
    try {
        return readMoveList(fields.moveLines, rules, zeroBased, result);
    } catch (const InputError& error) {
        if (!zeroBased && wouldCountingFromZeroHelp(
                              error, [&] { (void)readMoveList(fields.moveLines, rules, true, result); })) {
            throw InputError(InputFault::COLUMN_ZERO, error.details);
        }
        throw;
    }
}

Reading readAsMoves(std::u32string_view letters, const ReadOptions& options) {
    const Fields fields = readFields(plainText(letters));
    return {readMoves(fields, statedRules(fields, options), options.zeroBased)};
}

/// No drawn board is looked for in a long text, so the length is the cause of any refusal.
Reading readLongRecord(std::u32string_view letters, const ReadOptions& options) {
    try {
        return readAsMoves(letters, options);
    } catch (const InputError&) {
        throw InputError(InputFault::FREE_TEXT_TOO_LONG);
    }
}

/// Cuts one long list into the rows of the stated size.
std::vector<Symbols> folded(const Symbols& list, const Rules& rules) {
    if (std::ssize(list) != rules.cells()) {
        throw InputError(InputFault::LIST_LENGTH, {{"found", std::ssize(list)},
                                                   {"rows", rules.rows()},
                                                   {"columns", rules.columns()},
                                                   {"cells", rules.cells()}});
    }
    std::vector<Symbols> rows;
    for (auto row = list.begin(); row != list.end(); row += rules.columns()) {
        rows.emplace_back(row, row + rules.columns());
    }
    return rows;
}

Size sizeOf(const std::vector<Symbols>& rows) {
    const auto votes = [&](const Symbols& row) {
        return std::ranges::count(rows, row.size(), &Symbols::size);
    };
    // However many rows there are, the first few show their width.
    const auto sample = std::span(rows).first(std::min<std::size_t>(rows.size(), MAX_SIDE));
    const Size size{static_cast<int>(rows.size()),
                    static_cast<int>(std::ranges::max(sample, {}, votes).size())};
    for (int row = 0; row < size.rows; ++row) {
        if (std::ssize(rows[row]) != size.columns) {
            throw InputError(InputFault::UNEVEN_ROWS,
                             {{"row", row + 1}, {"count", std::ssize(rows[row])}, {"usual", size.columns}});
        }
    }
    if (std::min(size.rows, size.columns) < MIN_SIDE || std::max(size.rows, size.columns) > MAX_SIDE) {
        throw InputError(InputFault::BOARD_SIZE, {{"rows", size.rows}, {"columns", size.columns}});
    }
    return size;
}

/// Reads the rows with the top one first or, if only that is legal, with the bottom one first.
Reading readEitherWayUp(std::vector<Symbols> rows,
                        const std::function<Reading(const std::vector<Symbols>&)>& read) {
    using enum InputFault;
    const auto floats = [](const InputError& error) {
        return error.fault == FLOATING_DISC || error.fault == SIDEWAYS;
    };
    try {
        return read(rows);
    } catch (const InputError& upright) {
        // A tall grid whose discs rest against one side is as likely to be a list of columns.
        const bool couldBeColumns = upright.fault == SIDEWAYS && rows.size() > rows[0].size();
        if (couldBeColumns ||
            !(floats(upright) || upright.fault == NO_ORDER || upright.fault == LINE_TOO_EARLY ||
              upright.fault == BOARD_AND_RECORD_DIFFER)) {
            throw;
        }
        std::ranges::reverse(rows);
        try {
            return read(rows);
        } catch (const InputError& flipped) {
            if (flipped.fault == STARTER_OPEN || (floats(upright) && !floats(flipped))) {
                throw;
            }
        }
        throw;
    }
}

/// Gives the rows their blank last column if the rules have one more than the discs fill.
void settleLastColumn(std::vector<Symbols>& rows, int columns) {
    const int filled = static_cast<int>(rows.front().size());
    if (columns == filled + 1 || filled < MIN_SIDE) {
        std::ranges::for_each(rows, [](Symbols& row) { row.emplace_back(BLANK); });
    } else if (columns != filled && filled < MAX_SIDE) {
        throw InputError(InputFault::LAST_COLUMN_UNCLEAR, {{"narrow", filled}, {"wide", filled + 1}});
    }
}

Reading readBoard(Drawing drawing, const ReadOptions& options) {
    const std::string above = plainWords(drawing.above);
    const std::string below = plainWords(drawing.below);
    const std::string remarks = plainWords(drawing.remarks);
    const Fields fields = readFieldsBesideBoard(above, below, remarks);
    if (drawing.mayEndInBlank) {
        settleLastColumn(drawing.rows, statedRules(fields, options).columns());
    }
    const bool isList = drawing.rows.size() == 1;
    const Rules rules =
        isList ? statedRules(fields, options) : statedRules(fields, options, sizeOf(drawing.rows));
    return readEitherWayUp(isList ? folded(drawing.rows[0], rules) : drawing.rows, [&](const auto& rows) {
        const DrawnBoard board(rows, rules);
        if (!drawing.filledCells.empty()) {
            Game game(rules);
            for (const int cell : drawing.filledCells) {
                playOrThrow(game, cell % rules.columns());
            }
            return board.confirming(game);
        }
        return fields.moveLines.empty() ? board.asGame(options.first, above + below + remarks)
                                        : board.confirming(readMoves(fields, rules, options.zeroBased));
    });
}

} // namespace

StarterOpen::StarterOpen(std::array<Side, 2> both)
    : InputError(InputFault::STARTER_OPEN, {{"symbol", both[0].symbol},
                                            {"other", both[1].symbol},
                                            {"name", printable(both[0].name)},
                                            {"otherName", printable(both[1].name)}}),
      sides(std::move(both)) {}

Reading readText(std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > MAX_TEXT_BYTES) {
        throw InputError(InputFault::TEXT_TOO_LONG);
    }
    const std::string original = asUtf8(bytes);
    if (const std::optional<GameFileParts> file = splitGameFile(original)) {
        Reading reading = readAsMoves(plainLetters(file->record), options);
        reading.header = file->headerFor(reading.game);
        return reading;
    }
    std::u32string letters = plainLetters(bytes);
    std::optional<Drawing> drawing = findJsonBoard(original, letters);
    if (!drawing && letters.size() > MAX_FREE_TEXT) {
        letters = withoutPadding(letters);
        if (letters.size() > MAX_FREE_TEXT) {
            return readLongRecord(letters, options);
        }
    }
    if (!drawing) {
        drawing = findDrawing(
            letters, {options.rows.value_or(Rules().rows()), options.columns.value_or(Rules().columns())});
    }
    if (!drawing || drawing->couldBeMoves) {
        try {
            return readAsMoves(letters, options);
        } catch (const InputError&) {
            if (!drawing || drawing->mustBeMoves) {
                throw;
            }
        }
    }
    return readBoard(std::move(*drawing), options);
}

Game readGame(std::string_view bytes, const ReadOptions& options) {
    return readText(bytes, options).game;
}

} // namespace connectx
