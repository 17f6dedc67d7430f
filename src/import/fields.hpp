// Sorts the text of a game into settings and moves, with the rules of its title.
#pragma once

#include "import/title.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace connectx {

struct Fields {
    /// By their usual names: "rows", "columns", "win length", "result" and "mark". Values are as written.
    std::map<std::string, std::string> settings;
    std::vector<std::string> moveLines;
    TitleRules title;
};

/// Takes plain text in lower case. Throws InputError for a setting that is unknown or given twice.
[[nodiscard]] Fields readFields(std::string_view text);

/// The same for the text around a board, where whatever is neither a setting nor moves is passed over.
[[nodiscard]] Fields readFieldsBesideBoard(std::string_view above, std::string_view below);

[[nodiscard]] bool isSetting(std::string_view key);

} // namespace connectx
