// The sentence for each way in which a text can be refused.
#include "text/input.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace connectx::text {
namespace {

long long countIn(const Details& details) {
    return std::get<long long>(std::ranges::find(details, "count", &Detail::name)->value);
}

/// A detail often quotes the input.
Details madePrintable(Details details) {
    for (Detail& detail : details) {
        if (auto* quoted = std::get_if<std::string>(&detail.value)) {
            *quoted = printable(*quoted);
        }
    }
    return details;
}

} // namespace

std::string describe(const InputError& error) {
    using enum InputFault;
    const Details details = madePrintable(error.details);
    switch (error.fault) {
    case TEXT_TOO_LONG:
        return say("the text is longer than the limit of 1 MiB");
    case FREE_TEXT_TOO_LONG:
        return say("a text of more than 64 KiB must be JSON, a game file, or a legal record with comments");
    case LINE_TOO_LONG:
        return say("the line is longer than the limit of 64 KiB");
    case NOT_TEXT:
        return say("this is binary data, not the text of a game");
    case UTF16_CUT_OFF:
        return say("the UTF-16 text is cut off");
    case UTF16_DAMAGED:
        return say("the UTF-16 text is damaged");
    case UNREADABLE_STREAM:
        return say("the input cannot be read");
    case UNREADABLE_FILE:
        return say("cannot read {file}: {cause}", details);
    case IS_FOLDER:
        return say("cannot read {file}: it is a folder", details);
    case IS_DEVICE:
        return say("it is a pipe or a device");

    case OUT_OF_RANGE:
        return say("{name} must be {low} to {high}, not {found}", details);
    case GIVEN_TWICE:
        return say("{name} given twice", details);
    case UNKNOWN_SETTING:
        return say("unknown setting {text} (use rows, cols, win and moves)", details);
    case FLAG_CONTRADICTS:
        return say("{flag} {given} contradicts the game, which has {name} {written}", details);
    case SIDES_OPEN:
        return say("{first}x{second} could be {first} rows or {first} columns; say which in words, or with "
                   "--rows and --cols",
                   details);
    case TWO_SIZES:
        return say("the title states two different sizes; leave one out, or use --rows and --cols");
    case TWO_WIN_LENGTHS:
        return say("the title states two different win lengths; leave one out, or use --win");
    case WIN_LENGTH_OPEN:
        return say("{text} may state a win length; add a line such as win=5, or use --win", details);

    case NO_MOVES:
        return say("no moves found; write them as in 4453, or - for an empty board");
    case NOT_A_COLUMN:
        return say("move {move}: {text} is not a column (columns are {first} to {last})", details);
    case MIXED_SYMBOLS:
        return say("move {move}: {text} mixes numbers and letters with the moves before it", details);
    case MOVES_OR_RESULT:
        return say("the {text} could be two moves or a result", details);
    case MOVE_OR_SCORE:
        return say("the {text} could be a move or a score; join it to the moves or leave it out", details);
    case MOVE_OR_LINE_NUMBER:
        return say("the first number of each line could be a move, a player or a line number; write 1. 2. 3. "
                   "for a list");
    case TWO_MOVES_OR_COLUMN:
        return say("{text} could be two moves or a column that does not exist", details);
    case NESTED_LISTS:
        return say("these nested lists could be moves, cells or columns; give one flat list of moves, or a "
                   "board row by row");
    case SEVERAL_GAMES:
        return say("this could be one game or several; give one game, with its moves on one line");
    case SEVERAL_GAMES_IN_LINE:
        return say("this could be one game or several, since {text} is set apart; give one game, with at "
                   "most spaces between its moves",
                   details);
    case VARIATION:
        return say("the moves in {text} could be played or only a variation; remove them or their brackets",
                   details);
    case DECIMAL_NUMBER:
        return say("{text} is a decimal number; write each column as a whole number", details);
    case EMPTY_PLACE:
        return say("a move may be missing: the list has an empty place before {text}", details);
    case WRONG_LIST_NUMBER:
        return say("the list has {text} where number {number} belongs", details);
    case UNEVEN_LIST:
        return sayCounted(
            "number {number} of the list has {count} move; give every number one move, or every number two",
            "number {number} of the list has {count} moves; give every number one move, or every number two",
            countIn(details), details);
    case NOT_A_POSITION_LINE:
        return say("expected one unbroken move string and at most a score, but found {text}", details);
    case NOT_A_RECORD:
        return say("{text} is not a game's record", details);

    case COLUMN_ZERO:
        return say("move {move}: there is no column 0; if these columns count from 0, read the game with "
                   "connectx-cli show --zero-based",
                   details);
    case COLUMN_ZERO_IN_LINE:
        return say("move {move}: there is no column 0; if these columns count from 0, add --zero-based",
                   details);
    case NO_SUCH_COLUMN:
        return say("move {move}: there is no column {column} (columns are {first} to {last})", details);
    case COLUMN_FULL:
        return say("move {move}: column {column} is full", details);
    case MOVE_AFTER_END:
        return say("move {move}: the game was over", details);
    case WRONG_ROW:
        return say("move {move}: the disc would land on {landing}, not {written}", details);
    case RESULT_CONTRADICTS:
        return say("the result {text} contradicts the moves", details);
    case FINISHED_POSITION:
        return say("the game is over");

    case BAD_HEADER_LINE:
        return say("line {line}, {text}, has a value that this game cannot have", details);
    case BAD_VARIATION:
        return say("line {line}, {text}, has moves that cannot be played", details);
    case STUDY_TOO_LARGE:
        return say("the variations and comments are longer than the limit of 128 KiB");

    case BAD_FIELD:
        return say("the field {text} is missing, unknown or has a wrong value", details);
    case NOT_A_BACKUP:
        return say("this is not a ConnectX backup");
    case NEWER_BACKUP:
        return say("it is from a newer version of ConnectX");
    case BACKUP_TOO_LARGE:
        return say("it is larger than the limit of 64 MiB");

    case JSON_CUT_OFF:
        return say("the JSON is cut off");
    case JSON_MALFORMED:
        return say("the JSON is malformed near {text}", details);
    case JSON_BOARD_SHAPE:
        return say("the JSON's board must be a list of cells, or a list of rows");
    case SEVERAL_BOARDS:
        return say("the text has more than one board; give just one");
    case UNEVEN_ROWS:
        return sayCounted("row {row} from the top has {count} cell, and the others {usual}",
                          "row {row} from the top has {count} cells, and the others {usual}",
                          countIn(details), details);
    case LAST_COLUMN_UNCLEAR:
        return say("every row ends in a separator, so the last column could be blank; add a line with "
                   "cols={narrow} or cols={wide}",
                   details);
    case BOARD_SIZE:
        return say("a board has 4 to 10 rows and 4 to 10 columns, but this one has {rows} and {columns}",
                   details);
    case SIZE_CONTRADICTS:
        return say("{name} is given as {stated}, but the board has {drawn}", details);
    case LIST_LENGTH:
        return say("a board of {rows} rows and {columns} columns has {cells} cells, but the list has {found}",
                   details);
    case TOO_MANY_SYMBOLS:
        return say("a board has at most three symbols, one for each side and one for an empty cell, but this "
                   "one has these: {symbols}",
                   details);
    case BOARD_AND_RECORD_DIFFER:
        return say("the board and the record beside it, {text}, differ; leave one of them out", details);
    case BOARD_HAS_NO_MOVES:
        return say(
            "a board has no moves: it does not show in which order they were played; give the game's record");

    case FLOATING_DISC:
        return say("the disc on {cell} has nothing under it", details);
    case SIDEWAYS:
        return say(
            "the disc on {cell} has nothing under it; if each line is a column, write the board row by row",
            details);
    case UNEVEN_DISCS:
        return sayCounted("{symbol} has {count} disc and {other} has {fewer}, but the sides take turns",
                          "{symbol} has {count} discs and {other} has {fewer}, but the sides take turns",
                          countIn(details), details);
    case ONE_SIDE_ONLY:
        return sayCounted("{symbol} has {count} disc and the other side has none, but the sides take turns",
                          "{symbol} has {count} discs and the other side has none, but the sides take turns",
                          countIn(details), details);
    case BOTH_HAVE_LINES:
        return say("both sides have a winning line, but a game ends with the first");
    case LINE_TOO_EARLY:
        return say("a winning line was complete before the last move, and would have ended the game");
    case NO_ORDER:
        return say("no order of moves leads to this board");
    case ORDER_NOT_FOUND:
        return say("gave up looking for an order of moves that leads to this board, which may have none; "
                   "give the game's record instead");

    case STARTER_OPEN:
        return say("either {symbol} or {other} could have started; say which with --first {name} or --first "
                   "{otherName}",
                   details);
    case NO_SUCH_STARTER:
        return say("--first {text} names neither side of the board, which has {symbol} and {other}", details);
    case WRONG_TURN:
        return say("the text says that {symbol} is to move, but {symbol} already has one disc more", details);
    case CANNOT_HAVE_STARTED:
        return say("no order of moves leads to this board if {symbol} started", details);
    }
    return {};
}

} // namespace connectx::text
