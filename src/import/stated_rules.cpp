// Combines the rules from settings, flags, a drawn board and a title, and refuses contradictions.
#include "import/stated_rules.hpp"

#include "base/strings.hpp"

namespace connectx {
namespace {

int inRange(const std::string& name, int value, int low, int high) {
    return parseInRange(name, std::to_string(value), low, high);
}

/// What the settings or a flag say of one rule.
std::optional<int> setOrGiven(const Fields& fields, const std::string& name, const char* flag,
                              std::optional<int> given, int low, int high) {
    if (!fields.settings.contains(name)) {
        return given;
    }
    const int written = parseInRange(name, fields.settings.at(name), low, high);
    if (given.value_or(written) != written) {
        throw InputError(InputFault::FLAG_CONTRADICTS,
                         {{"flag", flag}, {"given", *given}, {"name", name}, {"written", written}});
    }
    return written;
}

void checkDrawn(const char* name, std::optional<int> stated, int drawn) {
    if (stated.value_or(drawn) != drawn) {
        throw InputError(InputFault::SIZE_CONTRADICTS,
                         {{"name", name}, {"stated", *stated}, {"drawn", drawn}});
    }
}

/// The size, with what `rows` and `columns` leave out taken from the title or the default.
Size filledIn(std::optional<int> rows, std::optional<int> columns, const TitleRules& title) {
    const Rules usual;
    if (title.twoSizes && !(rows && columns)) {
        throw InputError(InputFault::TWO_SIZES);
    }
    rows = rows ? rows : title.rows;
    columns = columns ? columns : title.columns;
    if (title.sides && !(rows && columns)) {
        const auto [first, second] = *title.sides;
        const std::optional<int> known = rows ? rows : columns;
        const bool isUsual =
            std::min(first, second) == usual.rows() && std::max(first, second) == usual.columns();
        if (known == first || known == second) {
            (rows ? columns : rows) = first + second - *known;
        } else if (!isUsual) {
            throw InputError(InputFault::SIDES_OPEN, {{"first", first}, {"second", second}});
        }
    }
    return {inRange("rows", rows.value_or(usual.rows()), MIN_SIDE, MAX_SIDE),
            inRange("columns", columns.value_or(usual.columns()), MIN_SIDE, MAX_SIDE)};
}

} // namespace

Rules statedRules(const Fields& fields, const ReadOptions& options, std::optional<Size> drawn) {
    const std::optional<int> rows = setOrGiven(fields, "rows", "--rows", options.rows, MIN_SIDE, MAX_SIDE);
    const std::optional<int> columns =
        setOrGiven(fields, "columns", "--cols", options.columns, MIN_SIDE, MAX_SIDE);
    if (drawn) {
        checkDrawn("rows", rows, drawn->rows);
        checkDrawn("columns", columns, drawn->columns);
    }
    const Size size = drawn ? *drawn : filledIn(rows, columns, fields.title);
    const int longest = std::max(size.rows, size.columns);
    const std::optional<int> length =
        setOrGiven(fields, "win length", "--win", options.winLength, MIN_WIN_LENGTH, longest);
    if (!length && fields.title.twoWinLengths) {
        throw InputError(InputFault::TWO_WIN_LENGTHS);
    }
    if (!length && !fields.title.winLength && !fields.title.doubtfulLine.empty()) {
        throw InputError(InputFault::WIN_LENGTH_OPEN, {{"text", inQuotes(fields.title.doubtfulLine)}});
    }
    return {size.rows, size.columns,
            inRange("win length", length.value_or(fields.title.winLength.value_or(Rules().winLength())),
                    MIN_WIN_LENGTH, longest)};
}

} // namespace connectx
