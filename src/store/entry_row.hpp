// The table of what each player did in practice.
#pragma once

#include "practice/entry.hpp"
#include "store/database.hpp"

namespace connectx {

void writeEntry(Database& database, const std::string& player, const PracticeEntry& entry);

/// Oldest first.
[[nodiscard]] std::vector<PracticeEntry> readEntries(Database& database, const std::string& player);

/// Every player with an entry, the most recently active first.
[[nodiscard]] std::vector<std::string> readPupils(Database& database);

/// As Records::reassign().
void reassignEntries(Database& database, const std::string& from, const std::optional<std::string>& to);

} // namespace connectx
