// Reads a game from text: a game file, or else plain form, then a board if there is one, then fields, then
// moves.
#include "import/reader.hpp"

#include "base/strings.hpp"
#include "import/drawing.hpp"
#include "import/encoding.hpp"
#include "import/json_board.hpp"
#include "import/move_list.hpp"
#include "import/position.hpp"
#include "import/stated_rules.hpp"
#include "notation/record.hpp"

namespace connectx {
namespace {

std::optional<std::string> settingOf(const Fields& fields, const std::string& name) {
    return fields.settings.contains(name) ? std::optional(fields.settings.at(name)) : std::nullopt;
}

Game readMoves(const Fields& fields, const Rules& rules, bool zeroBased) {
    const std::string result = settingOf(fields, "result").value_or("");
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

Reading readBoard(const Drawing& drawing, const ReadOptions& options) {
    const Fields fields = readFieldsBesideBoard(plainText(drawing.above), plainText(drawing.below));
    const bool isList = drawing.rows.size() == 1;
    const Rules rules =
        isList ? statedRules(fields, options) : statedRules(fields, options, sizeOf(drawing.rows));
    const Position position(isList ? folded(drawing.rows[0], rules) : drawing.rows, rules);
    if (fields.moveLines.empty()) {
        return position.asGame(options.first, settingOf(fields, "mark"));
    }
    return position.confirming(readMoves(fields, rules, options.zeroBased));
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
    if (const std::optional<GameFileParts> file = splitGameFile(asUtf8(bytes))) {
        Reading reading = readAsMoves(plainLetters(file->record), options);
        reading.header = file->headerFor(reading.game);
        return reading;
    }
    const std::u32string letters = plainLetters(bytes);
    std::optional<Drawing> drawing = findJsonBoard(plainText(letters));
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
    return readBoard(*drawing, options);
}

Game readGame(std::string_view bytes, const ReadOptions& options) {
    return readText(bytes, options).game;
}

} // namespace connectx
