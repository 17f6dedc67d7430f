// Sorts the text of a game into settings and moves, with the rules of its title.
#pragma once

#include "import/title.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace connectx {

/// How much of a text may be neither white space, comments nor JSON. Every line of that is tried in many
/// ways, which would take seconds at MAX_TEXT_BYTES.
inline constexpr std::size_t MAX_FREE_TEXT = std::size_t{64} * 1024;

struct Fields {
    /// By their usual names: "rows", "columns", "win length" and "result". Values are as written.
    std::map<std::string, std::string> settings;
    std::vector<std::string> moveLines;
    TitleRules title;
};

/// Takes plain text in lower case. Throws InputError for a setting that is unknown or given twice, for nested
/// lists, and for more than MAX_FREE_TEXT.
[[nodiscard]] Fields readFields(std::string_view text);

/// The same for the text around a board, where whatever is neither a setting nor moves is passed over.
/// `remarks` are only read as a title.
[[nodiscard]] Fields readFieldsBesideBoard(std::string_view above, std::string_view below,
                                           std::string_view remarks);

[[nodiscard]] bool isSetting(std::string_view key);

} // namespace connectx
