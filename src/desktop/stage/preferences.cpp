// Preferences as stored settings.
#include "desktop/stage/preferences.hpp"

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
    visit("disc-1", preferences.dyes.one, 0, static_cast<int>(DISC_LOOKS.size()) - 1);
    visit("disc-2", preferences.dyes.two, 0, static_cast<int>(DISC_LOOKS.size()) - 1);
    visit("help-1", preferences.helped.one, 0, 1);
    visit("help-2", preferences.helped.two, 0, 1);
    visit("analysis", preferences.analysing, 0, 1);
    visit("threats", preferences.showsThreats, 0, 1);
    visit("fullscreen", preferences.fullscreen, 0, 1);
    visit("window-width", preferences.windowSize.x, 0, 16'384);
    visit("window-height", preferences.windowSize.y, 0, 16'384);
}

std::string settingFor(const Shortcut& shortcut) {
    return std::string("key-") + shortcut.id;
}

Preferences::Stored toStored(const Preferences& preferences) {
    Preferences::Stored stored;
    forEachNumber(preferences, [&](const char* name, auto value, int, int) {
        stored[name] = std::to_string(static_cast<int>(value));
    });
    for (const Shortcut& shortcut : shortcuts()) {
        stored[settingFor(shortcut)] = nameFor(shortcut, preferences.keys);
    }
    stored["language"] = preferences.language;
    stored["server"] = preferences.server;
    return stored;
}

} // namespace

Preferences Preferences::from(const Stored& stored) {
    Preferences preferences;
    forEachNumber(preferences, [&]<class Value>(const char* name, Value& value, int low, int high) {
        const int number = stored.contains(name) ? parseInteger(stored.at(name)).value_or(-1) : -1;
        if (number >= low && number <= high) {
            value = static_cast<Value>(number);
        }
    });
    for (const Shortcut& shortcut : shortcuts()) {
        if (stored.contains(settingFor(shortcut))) {
            preferences.keys[shortcut.id] = printable(stored.at(settingFor(shortcut)));
        }
    }
    if (preferences.dyes.one == preferences.dyes.two) { // two windows may each have changed one
        preferences.dyes = USUAL_DYES;
    }
    preferences.language = stored.contains("language") ? stored.at("language") : "";
    preferences.server = stored.contains("server") ? stored.at("server") : "";
    return preferences;
}

Preferences::Stored Preferences::changesSince(const Preferences& earlier) const {
    Stored changes = toStored(*this);
    const Stored before = toStored(earlier);
    std::erase_if(changes, [&](const auto& setting) { return before.at(setting.first) == setting.second; });
    return changes;
}

double Preferences::animationSpeed() const {
    constexpr std::array SPEEDS{0.0, 0.6, 1.0, 1.8};
    return SPEEDS[static_cast<int>(pace)];
}

} // namespace connectx
