// Writes a backup.
#include "records/backup.hpp"

#include "records/stored_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace connectx {

std::string writeBackup(Records& records) {
    std::string text = R"({"format":"connectx-backup","version":1,"games":[)";
    const auto addLine = [&](const nlohmann::json& object) {
        text += (text.ends_with('[') ? "\n" : ",\n") + object.dump();
    };
    std::vector<SavedMatch> games = records.page(0, INT32_MAX);
    std::ranges::reverse(games);
    for (const SavedMatch& saved : games) {
        addLine(toJson(saved));
    }
    text += "\n],\"practice\":[";
    for (const std::string& player : records.pupils()) {
        for (const PracticeEntry& entry : records.practiceOf(player)) {
            addLine(toJson(player, entry));
        }
    }
    return text + "\n]}\n";
}

} // namespace connectx
