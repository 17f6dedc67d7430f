// The user's choices, and how they are stored as settings. A missing or bad value takes its default.
#pragma once

#include "records/people.hpp"

namespace connectx {

/// These two enums are stored as numbers, so add new members only at the end.
enum class ThemeChoice { DARK, LIGHT, HIGH_CONTRAST };
enum class Pace { NONE, SLOW, NORMAL, FAST };

struct Preferences {
    static constexpr int MIN_TEXT_PERCENT = 100;
    static constexpr int MAX_TEXT_PERCENT = 200;

    [[nodiscard]] static Preferences from(const Settings& stored);

    /// Only what differs from `earlier`, so that two windows do not undo each other's changes.
    [[nodiscard]] Settings changesSince(const Preferences& earlier) const;

    /// 1 is normal, and 0 is no animation.
    [[nodiscard]] double animationSpeed() const;

    ThemeChoice theme = ThemeChoice::DARK;
    int textPercent = MIN_TEXT_PERCENT;
    Pace pace = Pace::NORMAL;
    int volume = 70;
    bool muted = false;
    bool speaks = false;
    /// A language code, or empty for the system's language.
    std::string language = {};
    bool analysing = false;
    bool showsThreats = false;
    bool fullscreen = false;
    /// In the system's units; 0 until the user resizes the window.
    int windowWidth = 0;
    int windowHeight = 0;
    /// The names of the keys that the user has chosen, by the ids of their shortcuts.
    std::map<std::string, std::string> keys = {};
    /// The address of the server for distant friends, as typed. There is none until the user gives one.
    std::string server = {};
};

/// The last choices on the setup screen.
[[nodiscard]] Setup setupIn(Settings stored);
[[nodiscard]] Settings settingsFor(const Setup& setup);

} // namespace connectx
