// Writes a backup with one item on each line, and reads it item by item, so a large one needs little memory.
#include "records/backup.hpp"

#include "base/strings.hpp"
#include "records/people.hpp"
#include "records/stored_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace connectx {
namespace {

using nlohmann::json;

constexpr std::string_view BACKUP_NAME = "connectx-backup";
constexpr int BACKUP_VERSION = 1;
constexpr int DEEPEST_JSON = 32;

InputError wrongField(std::string_view name) {
    return InputError(InputFault::BAD_FIELD, {{"text", inQuotes(name)}});
}

/// A damaged name must not pass for a field that was left out.
void checkNames(const json& item, const json& known, std::initializer_list<const char*> required) {
    for (const auto& field : item.items()) {
        if (!known.contains(field.key())) {
            throw wrongField(field.key());
        }
    }
    for (const char* name : required) {
        if (item.value(name, json()).is_null()) {
            throw wrongField(name);
        }
    }
}

class BackupReader {
public:
    Collection read(std::string_view bytes) {
        const json top = parse(bytes);
        if (!top.is_object() || top.value("format", json()) != std::string(BACKUP_NAME)) {
            throw InputError(InputFault::NOT_A_BACKUP);
        }
        if (const json version = top.value("version", json()); version != BACKUP_VERSION) {
            throw version.is_number() && version > BACKUP_VERSION ? InputError(InputFault::NEWER_BACKUP)
                                                                  : wrongField("version");
        }
        if (firstFault) {
            throw BadBackupItem(*firstFault);
        }
        for (const char* name : {"games", "practice"}) {
            if (top.value(name, json()) != json::array()) { // its items have been taken out
                throw wrongField(name);
            }
        }
        try {
            found.profiles = profilesIn(top.value("people", Settings()));
        } catch (const json::type_error&) {
            throw wrongField("people");
        }
        return std::move(found);
    }

private:
    json parse(std::string_view bytes) {
        using Step = json::parse_event_t;
        const auto keeps = [&](int depth, Step step, json& value) {
            if (depth > DEEPEST_JSON) {
                throw InputError(InputFault::NOT_A_BACKUP);
            }
            if (depth == 1 && step == Step::key) {
                list = value.get<std::string>();
            }
            if (depth != 2 || step != Step::object_end) {
                return true;
            }
            take(value);
            return false;
        };
        const auto malformedAt = [&](std::size_t at) {
            constexpr std::size_t QUOTED = 20;
            return InputError(InputFault::JSON_MALFORMED,
                              {{"text", inQuotes(bytes.substr(at - std::min(at, QUOTED / 2), QUOTED))}});
        };
        try {
            return json::parse(bytes, keeps);
        } catch (const json::parse_error& error) {
            throw error.byte > bytes.size() ? InputError(InputFault::JSON_CUT_OFF) : malformedAt(error.byte);
        } catch (const json::out_of_range&) { // a number such as 1e999
            throw wrongField(list);
        }
    }

    /// A fault waits until the version is known, since a newer one's items may differ.
    void take(const json& item) {
        const bool isGame = list == "games";
        if (firstFault || (!isGame && list != "practice")) {
            return;
        }
        try {
            isGame ? takeGame(item) : takeEntry(item);
        } catch (const InputError& error) {
            const std::size_t before = isGame ? found.games.size() : found.practice.size();
            firstFault.emplace(error, isGame, static_cast<int>(before) + 1);
        }
    }

    void takeGame(const json& item) {
        checkNames(item, gameNames, {"playedAt", "line"});
        const json origin = item.value("origin", json(""));
        if (!origin.is_string()) {
            throw wrongField("origin");
        }
        found.games.push_back({gameIn(item), origin.get<std::string>()});
    }

    void takeEntry(const json& item) {
        checkNames(item, entryNames, {"time", "kind"});
        found.practice.push_back(entryIn(item));
    }

    static json everyGameField() {
        json fields = toJson(SavedMatch{{}, 0, {{}, Game(Rules())}});
        fields["origin"] = "";
        return fields;
    }

    json gameNames = everyGameField();
    json entryNames = toJson("", {});
    /// The top-level field that is being read.
    std::string list;
    Collection found;
    std::optional<BadBackupItem> firstFault;
};

} // namespace

std::string writeBackup(Records& records) {
    std::string text = fmt::format(R"({{"format":"{}","version":{},"games":[)", BACKUP_NAME, BACKUP_VERSION);
    const auto addLine = [&](const json& item) {
        text += text.ends_with('[') ? "\n" : ",\n";
        text += item.dump();
    };
    const Collection all = collect(records);
    for (const auto& [saved, origin] : all.games) {
        json item = toJson(saved);
        item.erase("link");
        if (!origin.empty()) {
            item["origin"] = printable(origin);
        }
        addLine(item);
    }
    text += "\n],\"practice\":[";
    for (const auto& [player, entry] : all.practice) {
        addLine(toJson(player, entry));
    }
    return text +
           "\n],\"people\":" + json(all.profiles).dump(-1, ' ', false, json::error_handler_t::replace) +
           "}\n";
}

bool isBackup(std::string_view bytes) {
    bytes.remove_prefix(bytes.starts_with(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.size() : 0);
    return trim(bytes).starts_with('{') && bytes.find(fmt::format("\"{}\"", BACKUP_NAME)) != NOWHERE;
}

Collection readBackup(std::string_view bytes) {
    if (!isBackup(bytes)) {
        throw InputError(InputFault::NOT_A_BACKUP);
    }
    if (bytes.size() > MAX_BACKUP_BYTES) {
        throw InputError(InputFault::BACKUP_TOO_LARGE);
    }
    return BackupReader().read(bytes);
}

} // namespace connectx
