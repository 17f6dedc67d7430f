// Stored games and practice as JSON, for a browser's storage and for backups. docs/storage.md has the fields.
#pragma once

#include "practice/entry.hpp"
#include "records/saved_match.hpp"

#include <nlohmann/json_fwd.hpp>

namespace connectx {

/// Every field is written, and every string is valid UTF-8.
[[nodiscard]] nlohmann::json toJson(const SavedMatch& saved);
[[nodiscard]] nlohmann::json toJson(const std::string& player, const PracticeEntry& entry);

/// These two ignore unknown fields, and throw InputError for a bad one. The game's key is zero.
[[nodiscard]] SavedMatch gameIn(const nlohmann::json& object);
[[nodiscard]] std::pair<std::string, PracticeEntry> entryIn(const nlohmann::json& object);

} // namespace connectx
