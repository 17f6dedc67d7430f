// Why a text is refused, as facts. text/input.cpp has the sentence for each cause.
#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace connectx {

/// A named number, or a named piece of text that is safe to print.
struct Detail {
    Detail(std::string_view key, long long number) : name(key), value(number) {}
    Detail(std::string_view key, std::string text) : name(key), value(std::move(text)) {}

    std::string name;
    std::variant<long long, std::string> value;
};

using Details = std::vector<Detail>;

/// The comments name each cause's details. Moves, rows and columns count from 1.
enum class InputFault {
    // The bytes.
    TEXT_TOO_LONG,
    FREE_TEXT_TOO_LONG,
    LINE_TOO_LONG,
    NOT_TEXT,
    UTF16_CUT_OFF,
    UTF16_DAMAGED,
    UNREADABLE_STREAM,
    UNREADABLE_FILE, ///< file, cause
    IS_FOLDER,       ///< file
    IS_DEVICE,

    // The settings.
    OUT_OF_RANGE,     ///< name, low, high, found
    GIVEN_TWICE,      ///< name
    UNKNOWN_SETTING,  ///< text
    FLAG_CONTRADICTS, ///< flag, given, name, written
    SIDES_OPEN,       ///< first, second
    TWO_SIZES,
    TWO_WIN_LENGTHS,
    WIN_LENGTH_OPEN, ///< text

    // Text that has two readings, or none.
    NO_MOVES,
    NOT_A_COLUMN,    ///< move, text, first, last
    MIXED_SYMBOLS,   ///< move, text
    MOVES_OR_RESULT, ///< text
    MOVE_OR_SCORE,   ///< text
    MOVE_OR_LINE_NUMBER,
    TWO_MOVES_OR_COLUMN, ///< text
    NESTED_LISTS,
    SEVERAL_GAMES,
    SEVERAL_GAMES_IN_LINE, ///< text
    VARIATION,             ///< text
    DECIMAL_NUMBER,        ///< text
    EMPTY_PLACE,           ///< text
    WRONG_LIST_NUMBER,     ///< text, number
    UNEVEN_LIST,           ///< number, count
    NOT_A_POSITION_LINE,   ///< text
    NOT_A_RECORD,          ///< text

    // The header of a game file.
    BAD_HEADER_LINE, ///< line, text
    BAD_VARIATION,   ///< line, text
    STUDY_TOO_LARGE,

    // Stored games and backups.
    BAD_FIELD, ///< text
    NOT_A_BACKUP,
    NEWER_BACKUP,
    BACKUP_TOO_LARGE,

    // Moves that are against the rules.
    COLUMN_ZERO,         ///< move
    COLUMN_ZERO_IN_LINE, ///< move
    NO_SUCH_COLUMN,      ///< move, column, first, last
    COLUMN_FULL,         ///< move, column
    MOVE_AFTER_END,      ///< move
    WRONG_ROW,           ///< move, landing, written
    RESULT_CONTRADICTS,  ///< text
    FINISHED_POSITION,

    // Drawings that are not one board.
    JSON_CUT_OFF,
    JSON_MALFORMED, ///< text
    JSON_BOARD_SHAPE,
    SEVERAL_BOARDS,
    UNEVEN_ROWS,             ///< row, count, usual
    LAST_COLUMN_UNCLEAR,     ///< narrow, wide
    BOARD_SIZE,              ///< rows, columns
    SIZE_CONTRADICTS,        ///< name, stated, drawn
    LIST_LENGTH,             ///< found, rows, columns, cells
    TOO_MANY_SYMBOLS,        ///< symbols
    BOARD_AND_RECORD_DIFFER, ///< text
    BOARD_HAS_NO_MOVES,

    // Boards that cannot arise.
    FLOATING_DISC, ///< cell
    SIDEWAYS,      ///< cell
    UNEVEN_DISCS,  ///< symbol, count, other, fewer
    ONE_SIDE_ONLY, ///< symbol, count
    BOTH_HAVE_LINES,
    LINE_TOO_EARLY,
    NO_ORDER,
    ORDER_NOT_FOUND,

    // Who started.
    STARTER_OPEN,       ///< symbol, other, name, otherName; thrown as StarterOpen
    NO_SUCH_STARTER,    ///< text, symbol, other
    WRONG_TURN,         ///< symbol
    CANNOT_HAVE_STARTED ///< symbol
};

struct InputError : std::exception {
    explicit InputError(InputFault why, Details facts = {}) : fault(why), details(std::move(facts)) {}

    InputFault fault;
    Details details;
};

} // namespace connectx
