// Turns changes to the records into rows, and back.
#include "bridge/browser_records.hpp"

#include "base/input_error.hpp"
#include "records/stored_json.hpp"

#include <algorithm>

namespace connectx::bridge {

using nlohmann::json;

BrowserRecords::BrowserRecords(std::function<double()> date, std::uint64_t seed, const json& stored)
    : MemoryRecords([date] { return static_cast<std::int64_t>(date()); }), preciseDate(std::move(date)),
      random(seed) {
    load(stored);
}

void BrowserRecords::load(const json& changes) {
    std::vector<std::int64_t> replaced;
    for (const json& key : changes.value("removed", json::array())) {
        const auto row =
            std::ranges::find_if(rowKeys, [&](const auto& known) { return key == known.second; });
        if (row != rowKeys.end()) {
            replaced.push_back(row->first);
            games.erase(row->first);
            rowKeys.erase(row);
        }
    }
    for (const json& row : changes.value("games", json::array())) {
        loadGame(row, replaced);
    }
    for (const json& player : changes.value("forgotten", json::array())) {
        MemoryRecords::forget(player);
    }
    for (const json& row : changes.value("practice", json::array())) {
        try {
            const auto [player, entry] = entryIn(row.at("entry"));
            MemoryRecords::addPractice(player, entry);
        } catch (const std::exception&) {
            continue; // a damaged row stays stored
        }
    }
    MemoryRecords::saveSettings(changes.value("settings", Settings()));
}

void BrowserRecords::loadGame(const json& row, const std::vector<std::int64_t>& replaced) {
    try {
        SavedMatch saved = gameIn(row.at("game"));
        saved.key = {row.at("id"), row.at("stamp")};
        // A board in this tab that still holds the replaced version must not take this one for its own.
        while (games.contains(saved.key.stamp) || std::ranges::count(replaced, saved.key.stamp) > 0) {
            ++saved.key.stamp;
        }
        if (!ids.insert(saved.key.id).second && find(saved.key.id) != nullptr) {
            saved.key.id = saved.key.stamp; // two tabs changed the game at once
        }
        rowKeys[saved.key.stamp] = row.at("key");
        games[saved.key.stamp] = std::move(saved);
    } catch (const std::exception&) {
        ++skipped;
    }
}

const SavedMatch* BrowserRecords::find(std::int64_t id) const {
    const auto found =
        std::ranges::find_if(games, [&](const auto& game) { return game.second.key.id == id; });
    return found != games.end() ? &found->second : nullptr;
}

void BrowserRecords::put(const SavedMatch& saved) {
    MemoryRecords::put(saved);
    ids.insert(saved.key.id);
    const Match& match = saved.match;
    const bool isOpen = !match.isFinished() && match.game.moveCount() > 0 && match.link.empty();
    unstored["games"].push_back({{"key", rowKeys[saved.key.stamp] = newRowKey()},
                                 {"id", saved.key.id},
                                 {"stamp", saved.key.stamp},
                                 {"turn", isOpen ? numberOf(match.seatToMove()) : 0},
                                 {"game", toJson(saved)}});
}

void BrowserRecords::erase(std::int64_t stamp) {
    const std::string key = rowKeys.extract(stamp).mapped();
    MemoryRecords::erase(stamp);
    unstored["removed"].push_back(key);
    json& waiting = unstored["games"] = unstored.value("games", json::array());
    waiting.erase(
        std::remove_if(waiting.begin(), waiting.end(), [&](const json& row) { return row["key"] == key; }),
        waiting.end());
}

void BrowserRecords::forget(const std::string& player) {
    MemoryRecords::forget(player);
    unstored["forgotten"].push_back(player);
}

std::int64_t BrowserRecords::nextStamp() {
    // Microseconds, with random ones where the browser's clock has none, so that tabs do not collide.
    const auto stamp =
        static_cast<std::int64_t>(preciseDate() * 1000) * 1000 + static_cast<int>(random() % 1000);
    return latestStamp = std::max({stamp, latestStamp + 1, games.empty() ? 0 : games.begin()->first + 1});
}

void BrowserRecords::saveSettings(const Settings& changes) {
    MemoryRecords::saveSettings(changes);
    unstored["settings"].update(json(changes));
}

void BrowserRecords::addPractice(const std::string& player, const PracticeEntry& entry) {
    MemoryRecords::addPractice(player, entry);
    unstored["practice"].push_back({{"key", nextStamp()}, {"entry", toJson(player, entry)}});
}

} // namespace connectx::bridge
