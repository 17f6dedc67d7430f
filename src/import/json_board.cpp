// Walks through JSON for its boards and keys. The JSON library is slow to compile, so only this file includes
// it.
#include "import/json_board.hpp"

#include "base/strings.hpp"
#include "import/encoding.hpp"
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
    const std::string text = lowerCase(cell.dump());
    if (cell.is_number_integer()) { // a replay has many thousands of these
        return {text.begin(), text.end()};
    }
    // As the first cell of a row, it loses its quotes and its ".0".
    const Symbols cut = cutIntoCells(plainLetters(text + " . . .")).cells;
    return cut.size() == 4 ? cut.front() : decodeUtf8(text);
}

Symbols cellsOf(const Json& row) {
    if (row.is_string()) {
        return cutIntoCells(lowered(decodeUtf8(row.get<std::string>()))).cells;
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

Symbols allCellsOf(const std::vector<Symbols>& rows) {
    Symbols cells;
    for (const Symbols& row : rows) {
        cells.insert(cells.end(), row.begin(), row.end());
    }
    return cells;
}

/// Several boards are a replay if the first is empty, and each later one has at most one more disc.
void addBoard(Drawing& drawing, std::vector<Symbols> rows) {
    if (!drawing.rows.empty() && drawing.rows != rows) {
        const Symbols before = allCellsOf(drawing.rows);
        const Symbols after = allCellsOf(rows);
        const auto [was, is] = std::ranges::mismatch(before, after);
        if (was == before.end() || is == after.end() ||
            !std::equal(was + 1, before.end(), is + 1, after.end()) ||
            std::ranges::count(before, *was) + std::ssize(drawing.filledCells) != std::ssize(before)) {
            throw InputError(InputFault::SEVERAL_BOARDS);
        }
        drawing.filledCells.push_back(static_cast<int>(was - before.begin()));
    }
    drawing.rows = std::move(rows);
}

void collect(const Json& value, Drawing& drawing, int depth) {
    for (const auto& item : value.items()) {
        const Json& inner = item.value();
        const std::string key = value.is_object() ? lowerCase(item.key()) : "";
        const bool isPlain = !inner.is_object() && isFlat(inner);
        if (key == "board" && inner.is_array()) {
            addBoard(drawing, rowsOf(inner));
            continue;
        }
        if (value.is_object()) {
            (isSetting(key) ? drawing.below : drawing.remarks) +=
                plainLetters(Json(item.key()).dump() + ':' + (isPlain ? inner.dump() : "") + '\n');
        }
        if (!isPlain && depth < MAX_DEPTH) {
            collect(inner, drawing, depth + 1);
        }
    }
}

bool namesBoard(std::string_view text) {
    for (std::size_t key = text.find('{'); (key = text.find(BOARD_KEY, key)) != NOWHERE; ++key) {
        const std::size_t value = text.find_first_not_of(" \t\n:", key + BOARD_KEY.size());
        if (value != NOWHERE && text[value] == '[') {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Drawing> findJsonBoard(std::string_view original, std::u32string_view letters) {
    std::string json = encodeUtf8(letters);
    const std::string lower = lowerCase(json);
    if (!namesBoard(lower)) {
        return std::nullopt;
    }
    // A Python dictionary differs from JSON in these words, and in its quotes, which are now double.
    for (const std::string_view word : {"none", "null", "true", "false"}) {
        for (std::size_t at = 0; (at = lower.find(word, at)) != NOWHERE; ++at) {
            json.replace(at, word.size(), word == "none" ? "null" : word);
        }
    }
    // Real JSON is taken as it came, since an apostrophe in a string must stay one.
    json = Json::accept(original) ? original : json;
    Drawing drawing;
    std::istringstream input(json);
    // An observation and a configuration may be printed one after the other.
    for (std::string words; std::getline(input, words, '{');) {
        drawing.above += plainLetters(words + '\n');
        if (input.eof()) {
            break;
        }
        input.unget();
        Json object;
        try {
            input >> object;
        } catch (const Json::exception&) {
            const auto read = input.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
            if (input.eof()) {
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
