// Cuts lines into runs of unbroken moves, refuses them if they have a second reading, and plays them.
#include "import/move_list.hpp"

#include "base/strings.hpp"
#include "import/punctuation.hpp"
#include "import/result.hpp"
#include "notation/record.hpp"

#include <algorithm>
#include <optional>

namespace connectx {
namespace {

/// This many unbroken moves could be a whole position.
constexpr std::size_t POSITION_LENGTH = 3;

struct Move {
    int column;
    /// Where the text says that the disc lands.
    std::optional<int> row;
};

/// Moves written with nothing between them.
struct Run {
    std::string_view text;
    /// The separators between the previous run on its line and this one.
    std::string_view gap;
    std::size_t line;
    /// The number of its item in a numbered list, or 0.
    int item;
    /// Empty if the text is not moves.
    std::vector<Move> moves = {};

    [[nodiscard]] bool isNumeric() const { return text.find_first_not_of("0123456789t") == NOWHERE; }
};

std::vector<Move> movesIn(const Run& run, const Rules& rules, bool zeroBased) {
    std::vector<Move> moves;
    const bool numeric = run.isNumeric();
    for (std::string_view rest = run.text; !rest.empty();) {
        std::size_t length = 1;
        if (numeric) {
            const bool ten =
                !zeroBased && rest.starts_with("10") && (rules.columns() == MAX_SIDE || run.text == "10");
            length = ten ? 2 : 1;
            moves.push_back({ten || rest[0] == 't' ? MAX_SIDE - 1 : rest[0] - (zeroBased ? '0' : '1'), {}});
        } else if (rest[0] >= 'a' && rest[0] < 'a' + MAX_SIDE) {
            length = std::min(rest.find_first_not_of(DIGITS, 1), rest.size());
            const std::optional<int> row = parseInteger(rest.substr(1, length - 1));
            if (length > 3) {
                return {};
            }
            moves.push_back({rest[0] - 'a', row ? std::optional(*row - 1) : std::nullopt});
        } else {
            return {};
        }
        rest.remove_prefix(length);
    }
    return moves;
}

std::vector<Run> runsIn(const std::vector<std::string>& lines) {
    const bool dotted = lines.size() == 1 && lines[0].find(' ') == NOWHERE && split(lines[0], ".").size() > 2;
    const bool numbered = !dotted && lines[0][0] == '1' && markerLength(lines[0]) == 2;
    const std::string separators = std::string(SEPARATORS) + (dotted ? "." : "");
    std::vector<Run> runs;
    int item = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        std::string_view rest = lines[line];
        rest.remove_suffix(rest.ends_with('.') && line + 1 == lines.size() ? 1 : 0);
        for (std::size_t start = 0; (start = rest.find_first_not_of(separators)) != NOWHERE;) {
            const std::string_view gap = rest.substr(0, start);
            rest.remove_prefix(start);
            std::size_t length = numbered ? markerLength(rest) : 0;
            if (length == 0) {
                length = std::min(rest.find_first_of(separators), rest.size());
                runs.push_back({rest.substr(0, length), gap, line, item});
            } else if (parseInteger(rest.substr(0, length - 1)) != ++item) {
                throw InputError(InputFault::WRONG_LIST_NUMBER,
                                 {{"text", inQuotes(rest.substr(0, length))}, {"number", item}});
            }
            rest.remove_prefix(length);
        }
    }
    return runs;
}

/// Every item has one move or every item has two; the last may fall short.
void checkNumberedList(const std::vector<Run>& runs) {
    std::vector<std::size_t> sizes(runs.back().item);
    for (const Run& run : runs) {
        sizes[run.item - 1] += run.moves.size();
    }
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const bool shortLast = index + 1 == sizes.size() && sizes[index] < sizes[0];
        if (sizes[index] == 0 || sizes[index] > 2 || (sizes[index] != sizes[0] && !shortLast)) {
            throw InputError(InputFault::UNEVEN_LIST, {{"number", static_cast<int>(index) + 1},
                                                       {"count", static_cast<int>(sizes[index])}});
        }
    }
}

/// Whether the lines could be a table whose first column counts them, or names players 1 and 2 in turn.
bool isTable(const std::vector<Run>& runs) {
    int lines = 0;
    bool counts = true;
    bool alternates = true;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (index == 0 || runs[index].line != runs[index - 1].line) {
            const bool hasSecond = index + 1 < runs.size() && runs[index + 1].line == runs[index].line;
            const int first = hasSecond ? parseInteger(runs[index].text).value_or(0) : 0;
            alternates = alternates && first == 1 + lines % 2;
            counts = first == ++lines && counts;
        }
    }
    return lines > 1 && (counts || alternates);
}

void checkPlainList(const std::vector<Run>& runs) {
    const auto isLong = [](const Run& run) { return run.moves.size() >= POSITION_LENGTH; };
    const bool oneLine = runs.front().line == runs.back().line;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run& run = runs[index];
        const bool startsLine = index == 0 || runs[index - 1].line != run.line;
        if (std::count_if(run.gap.begin(), run.gap.end(),
                          [](char mark) { return mark == ',' || mark == ';'; }) > (startsLine ? 0 : 1)) {
            throw InputError(InputFault::EMPTY_PLACE, {{"text", inQuotes(run.text)}});
        }
        const bool isShortNumber = run.text.size() <= 2 && parseInteger(run.text);
        const bool afterPosition = index == 1 && runs.size() == 2 && isLong(runs[0]);
        if (isShortNumber && (afterPosition || run.gap.ends_with(" -"))) {
            throw InputError(InputFault::MOVE_OR_SCORE,
                             {{"text", (run.gap.ends_with(" -") ? "-" : "") + std::string(run.text)}});
        }
    }
    const bool punctuated =
        std::any_of(runs.begin() + 1, runs.end(), [](const Run& run) { return !trim(run.gap).empty(); });
    if (const auto whole = std::ranges::find_if(runs, isLong);
        whole != runs.end() && (!oneLine || punctuated)) {
        throw InputError(oneLine ? InputFault::SEVERAL_GAMES_IN_LINE : InputFault::SEVERAL_GAMES,
                         {{"text", inQuotes(whole->text)}});
    }
    if (isTable(runs)) {
        throw InputError(InputFault::MOVE_OR_LINE_NUMBER);
    }
    // In "4, 11, 3" each item is one column, and there is no column 11.
    const bool hasSingles =
        std::any_of(runs.begin(), runs.end() - 1, [](const Run& run) { return run.moves.size() == 1; });
    for (const Run& run : runs) {
        if (punctuated && hasSingles && run.moves.size() > 1) {
            throw InputError(InputFault::TWO_MOVES_OR_COLUMN, {{"text", inQuotes(run.text)}});
        }
    }
}

void play(Game& game, const Move& move, Numbering numbering) {
    const int number = game.moveCount() + 1;
    const int row = game.board().height(move.column);
    if (move.row && move.row != row && game.check(move.column) == MoveResult::PLAYED) {
        throw InputError(InputFault::WRONG_ROW, {{"move", number},
                                                 {"landing", cellName({row, move.column})},
                                                 {"written", cellName({*move.row, move.column})}});
    }
    playOrThrow(game, move.column, numbering);
}

Game playLines(const std::vector<std::string>& lines, const Rules& rules, bool zeroBased,
               std::string_view result) {
    Game game(rules);
    if (lines.size() == 1 && trim(lines[0], " ,;\"}") == "-") {
        return game;
    }
    const Numbering numbering = zeroBased ? Numbering::FROM_ZERO : Numbering::FROM_ONE;
    std::vector<std::string> moveLines = lines;
    const std::vector<Claim> claims{claimOf(result), cutResultInWords(moveLines),
                                    cutScore(moveLines, zeroBased)};
    std::vector<Run> runs;
    if (!moveLines.empty()) {
        std::ranges::for_each(moveLines, dropJudgements);
        checkDecimals(moveLines, zeroBased);
        runs = runsIn(moveLines);
    }
    if (runs.empty()) {
        throw InputError(InputFault::NO_MOVES);
    }
    std::size_t count = 0;
    for (Run& run : runs) {
        run.moves = movesIn(run, rules, zeroBased);
        if (run.moves.empty()) {
            const std::size_t good = std::min(run.text.find_first_not_of(DIGITS), run.text.size() - 1);
            if (good > 0 && run.text[good] == '.' && parseInteger(run.text.substr(good + 1))) {
                throw InputError(InputFault::DECIMAL_NUMBER, {{"text", inQuotes(run.text)}});
            }
            throw notAColumn(static_cast<int>(count + good) + 1, run.text.substr(good), rules, numbering);
        }
        if (run.isNumeric() != runs[0].isNumeric()) {
            throw InputError(InputFault::MIXED_SYMBOLS,
                             {{"move", static_cast<int>(count) + 1}, {"text", inQuotes(run.text)}});
        }
        count += run.moves.size();
    }
    if (runs[0].item > 0) {
        checkNumberedList(runs);
    } else {
        checkPlainList(runs);
    }
    for (const Run& run : runs) {
        for (const Move& move : run.moves) {
            play(game, move, numbering);
        }
    }
    for (const Claim& claim : claims) {
        claim.check(game);
    }
    return game;
}

} // namespace

bool isWord(std::string_view chunk) {
    const auto isLetter = [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0; };
    const auto isColumn = [](char byte) { return byte >= 'a' && byte < 'a' + MAX_SIDE; };
    std::string letters;
    std::copy_if(chunk.begin(), chunk.end(), std::back_inserter(letters), isLetter);
    const bool startsAsWord = !chunk.empty() && DIGITS.find(chunk[0]) == NOWHERE;
    return startsAsWord && letters.size() >= 2 && !std::all_of(letters.begin(), letters.end(), isColumn) &&
           letters.find_first_not_of('t') != NOWHERE;
}

bool looksLikeMoves(std::string_view line) {
    std::vector<std::string> lines{std::string(line)};
    cutResultInWords(lines);
    const std::string_view moves = lines.empty() ? "" : trim(lines[0]);
    const std::vector<std::string_view> parts = split(moves, "-/. ");
    const bool isDate = parts.size() == 3 && std::ranges::any_of(parts, [](std::string_view part) {
                            return part.size() == 4 && part.starts_with("20");
                        });
    const std::string allowed = std::string(MOVE_LETTERS) + std::string(SEPARATORS) + ".!?*";
    const bool isCaption = moves.size() == 1 && line.find(" to ") != NOWHERE; // "2 to play and win"
    return !isCaption && moves.find_first_of(MOVE_LETTERS) != NOWHERE &&
           moves.find_first_not_of(allowed) == NOWHERE && markerLength(moves) != moves.size() && !isDate &&
           !claimOf(moves).winner;
}

Game readMoveList(const std::vector<std::string>& lines, const Rules& rules, bool zeroBased,
                  std::string_view result) {
    try {
        return playLines(lines, rules, zeroBased, result);
    } catch (const InputError&) {
        // Brackets may only group moves. Where that reading fails, they are the likelier cause.
        checkVariations(lines);
        throw;
    }
}

} // namespace connectx
