// The history and the practice as one file. docs/storage.md has its format.
#pragma once

#include "records/records.hpp"

namespace connectx {

[[nodiscard]] std::string writeBackup(Records& records);

} // namespace connectx
