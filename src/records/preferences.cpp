// The names of the stored settings.
#include "records/preferences.hpp"

#include "base/strings.hpp"

#include <array>

namespace connectx {
namespace {

/// Calls `visit(name, value, low, high)` for each preference that is stored as a number.
template <class Self, class Visit>
void forEachNumber(Self& preferences, const Visit& visit) {
    visit("theme", preferences.theme, 0, static_cast<int>(ThemeChoice::HIGH_CONTRAST));
    visit("text-percent", preferences.textPercent, Preferences::MIN_TEXT_PERCENT,
          Preferences::MAX_TEXT_PERCENT);
    visit("animation", preferences.pace, 0, static_cast<int>(Pace::FAST));
    visit("volume", preferences.volume, 0, 100);
    visit("muted", preferences.muted, 0, 1);
    visit("speech", preferences.speaks, 0, 1);
    visit("analysis", preferences.analysing, 0, 1);
    visit("threats", preferences.showsThreats, 0, 1);
    visit("fullscreen", preferences.fullscreen, 0, 1);
    visit("window-width", preferences.windowWidth, 0, 16'384);
    visit("window-height", preferences.windowHeight, 0, 16'384);
}

constexpr std::string_view KEY_PREFIX = "key-";

Settings toStored(const Preferences& preferences) {
    Settings stored;
    forEachNumber(preferences, [&](const char* name, auto value, int, int) {
        stored[name] = std::to_string(static_cast<int>(value));
    });
    for (const auto& [id, name] : preferences.keys) {
        stored[std::string(KEY_PREFIX) + id] = name;
    }
    stored["language"] = preferences.language;
    stored["server"] = preferences.server;
    return stored;
}

} // namespace

Preferences Preferences::from(const Settings& stored) {
    Preferences preferences;
    forEachNumber(preferences, [&]<class Value>(const char* name, Value& value, int low, int high) {
        const int number = stored.contains(name) ? parseInteger(stored.at(name)).value_or(-1) : -1;
        if (number >= low && number <= high) {
            value = static_cast<Value>(number);
        }
    });
    for (const auto& [name, value] : stored) {
        if (name.starts_with(KEY_PREFIX)) {
            preferences.keys[name.substr(KEY_PREFIX.size())] = printable(value);
        }
    }
    preferences.language = stored.contains("language") ? stored.at("language") : "";
    preferences.server = stored.contains("server") ? stored.at("server") : "";
    return preferences;
}

Settings Preferences::changesSince(const Preferences& earlier) const {
    Settings changes = toStored(*this);
    const Settings before = toStored(earlier);
    std::erase_if(changes, [&](const auto& setting) {
        return before.contains(setting.first) && before.at(setting.first) == setting.second;
    });
    return changes;
}

double Preferences::animationSpeed() const {
    constexpr std::array SPEEDS{0.0, 0.6, 1.0, 1.8};
    return SPEEDS[static_cast<int>(pace)];
}

Setup setupIn(Settings stored) {
    const auto number = [&](const char* name, int usual) {
        return parseInteger(stored[name]).value_or(usual);
    };
    const Rules usual;
    return {Rules::nearest(number("rows", usual.rows()), number("columns", usual.columns()),
                           number("win", usual.winLength())),
            {stored["name1"], stored["name2"]},
            {levelNamed(stored["who1"]), levelNamed(stored["who2"])},
            number("starter", 0) == 1 ? Seat::TWO : Seat::ONE,
            number("swap", 0) == 1};
}

Settings settingsFor(const Setup& setup) {
    return {{"rows", std::to_string(setup.rules.rows())},
            {"columns", std::to_string(setup.rules.columns())},
            {"win", std::to_string(setup.rules.winLength())},
            {"name1", setup.names.one},
            {"who1", std::string(wordFor(setup.levels.one))},
            {"name2", setup.names.two},
            {"who2", std::string(wordFor(setup.levels.two))},
            {"starter", std::to_string(numberOf(setup.starter) - 1)},
            {"swap", setup.hasSwapRule ? "1" : "0"}};
}

} // namespace connectx
