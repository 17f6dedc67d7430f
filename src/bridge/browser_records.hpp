// The records of one tab. The page keeps them in IndexedDB: it hands them over at the start, stores the
// changes that it is given, and passes on those of other tabs. docs/page.md has the format.
#pragma once

#include "records/memory_records.hpp"

#include <nlohmann/json.hpp>

#include <random>
#include <set>

namespace connectx::bridge {

/// Each version of a game has a row of its own, which replaces the one that it came from. So if two tabs
/// change one game, both versions are kept.
class BrowserRecords final : public MemoryRecords {
public:
    /// `date` gives the seconds since 1970, and `stored` is all that the browser has.
    BrowserRecords(std::function<double()> date, std::uint64_t seed, const nlohmann::json& stored);

    /// Takes in changes that are stored already.
    void load(const nlohmann::json& changes);

    /// What has changed here since the last call, in the same form. Null if nothing has.
    [[nodiscard]] nlohmann::json takeChanges() { return std::exchange(unstored, nullptr); }

    [[nodiscard]] const SavedMatch* find(std::int64_t id) const;

    void saveSettings(const Settings& changes) override;
    void addPractice(const std::string& player, const PracticeEntry& entry) override;
    [[nodiscard]] int skippedCount() override { return skipped; }

private:
    void put(const SavedMatch& saved) override;
    void erase(std::int64_t stamp) override;
    void forget(const std::string& player) override;
    [[nodiscard]] std::int64_t nextStamp() override;
    [[nodiscard]] std::string newRowKey() { return std::to_string(random()); }
    void loadGame(const nlohmann::json& row, const std::vector<std::int64_t>& replaced);

    std::function<double()> preciseDate;
    std::mt19937_64 random;
    /// The row of each game, by its stamp.
    std::map<std::int64_t, std::string> rowKeys;
    /// Every id that a game has had here.
    std::set<std::int64_t> ids;
    std::int64_t latestStamp = 0;
    nlohmann::json unstored;
    int skipped = 0;
};

} // namespace connectx::bridge
