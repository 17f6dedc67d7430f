// Sorts the text of a game into settings and moves, leaving out titles and comments.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace connectx {

struct Fields {
    /// By their usual names: "rows", "columns", "win length" and "result". Values are as written.
    std::map<std::string, std::string> settings;
    std::vector<std::string> moveLines;
};

/// Takes plain text in lower case. Throws InputError for a setting that is unknown or given twice.
[[nodiscard]] Fields readFields(std::string_view text);

} // namespace connectx
