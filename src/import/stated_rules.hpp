// Decides a text's rules from its settings, the flags, its title and the defaults, in that order.
#pragma once

#include "import/fields.hpp"
#include "import/grid.hpp"
#include "import/reader.hpp"

namespace connectx {

/// `drawn` is the size of the text's board, if it has one. Throws InputError if a rule is out of range or
/// open, or if settings, flags and the board contradict each other. A title only fills gaps.
[[nodiscard]] Rules statedRules(const Fields& fields, const ReadOptions& options,
                                std::optional<Size> drawn = {});

} // namespace connectx
