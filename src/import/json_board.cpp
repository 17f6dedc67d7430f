// The only file that sees the JSON library, which is slow to compile.
#include "import/json_board.hpp"

#include "base/strings.hpp"
#include "import/fields.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace connectx {
namespace {

using Json = nlohmann::json;

constexpr std::string_view BOARD_KEY = "\"board\"";
/// Kaggle puts the board in an observation, in a list of agents, in a list of steps.
constexpr int MAX_DEPTH = 6;

bool isFlat(const Json& value) {
    return std::ranges::none_of(value, &Json::is_structured);
}

Symbol symbolOf(const Json& cell) {
    if (cell.is_structured()) {
        throw InputError(InputFault::JSON_BOARD_SHAPE);
    }
    const Symbols cut = cutIntoCells(decodeUtf8(cell.dump() + " . . .")).cells;
    return cut.size() == 4 ? cut.front() : decodeUtf8(cell.dump());
}

Symbols cellsOf(const Json& row) {
    if (row.is_string()) {

        return cutIntoCells(decodeUtf8(row.get<std::string>())).cells;
    }
    Symbols cells;
    std::ranges::transform(row, std::back_inserter(cells), symbolOf);
    return cells;
}

std::vector<Symbols> rowsOf(const Json& board) {
    // Up to ten strings are rows; more are cells.
    const bool ofRows =
        !board.empty() && (board[0].is_array() || (board[0].is_string() && board.size() <= 10));
    if (!ofRows) {
        return {cellsOf(board)};
    }
    std::vector<Symbols> rows;
    std::ranges::transform(board, std::back_inserter(rows), cellsOf);
    return rows;
}

void collect(const Json& value, Drawing& drawing, int depth) {
    for (const auto& item : value.items()) {
        const Json& inner = item.value();
        if (item.key() == "board" && inner.is_array()) {
            const std::vector<Symbols> rows = rowsOf(inner);
            if (!drawing.rows.empty() && drawing.rows != rows) {
                throw InputError(InputFault::SEVERAL_BOARDS);
            }
            drawing.rows = rows;
        } else if (isSetting(item.key()) && !inner.is_object() && isFlat(inner)) {
            drawing.below += decodeUtf8(item.key() + '=' + inner.dump() + '\n');
        } else if (inner.is_structured() && depth < MAX_DEPTH) {
            collect(inner, drawing, depth + 1);
        }
    }
}

bool namesBoard(std::string_view text) {
    const std::size_t key = text.find(BOARD_KEY);
    return key != NOWHERE && text.find('{') < key &&
           trim(text.substr(key + BOARD_KEY.size()), " \n:").starts_with('[');
}

} // namespace

std::optional<Drawing> findJsonBoard(std::string_view text) {
    if (!namesBoard(text)) {
        return std::nullopt;
    }
    // Python prints a dictionary as JSON but for its quotes and its None.
    std::string json(text);
    for (std::size_t at = 0; (at = json.find("none", at)) != NOWHERE;) {
        json.replace(at, 4, "null");
    }
    Drawing drawing;
    std::istringstream input(json);
    // An observation and a configuration may be printed one after the other.
    for (std::string words; std::getline(input, words, '{');) {
        drawing.above += decodeUtf8(words + '\n');
        if (input.eof()) {
            break;
        }
        input.unget();
        Json object;
        try {
            input >> object;
        } catch (const Json::exception&) {
            const auto read = input.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
            if (input.rdbuf()->in_avail() <= 0) {
                throw InputError(InputFault::JSON_CUT_OFF);
            }
            const std::size_t from = std::max<std::streamoff>(read - std::streamoff(10), 0);
            throw InputError(InputFault::JSON_MALFORMED, {{"text", inQuotes(json.substr(from, 20))}});
        }
        collect(object, drawing, 0);
    }
    return drawing.rows.empty() ? std::nullopt : std::optional(drawing);
}

} // namespace connectx
