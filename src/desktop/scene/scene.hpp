// Everything the window shows that is not the match itself.
#pragma once

#include "desktop/scene/animation.hpp"
#include "desktop/scene/history.hpp"
#include "desktop/scene/preferences.hpp"

#include <optional>
#include <string>

namespace connectx {

enum class Screen { SETUP, PLAY, HISTORY, SETTINGS };
enum class Dialog { NONE, MENU, HELP, WHO, NAME, KEY, DELETE_GAME, NEWS };

/// A message that goes away by itself.
struct Notice {
    std::string text;
    double until = 0;
    bool isWarning = false;
};

/// A drop that was refused: its column flashes and the waiting disc shakes.
struct Shake {
    static constexpr double SECONDS = 0.4;
    int column = 0;
    double start = 0;
};

/// A blunder that is being tried again, in a copy of the game.
struct Retry {
    SavedMatch original;
    int number = 0;
};

struct Scene {
    Screen screen = Screen::SETUP;
    Dialog dialog = Dialog::NONE;
    Preferences preferences;
    /// As it is now; --fullscreen sets this without changing the preference.
    bool fullscreen = false;
    bool quitting = false;

    /// The choices on the setup screen.
    Setup draft;
    /// The seat that the WHO or NAME dialog is about, and the shortcut that KEY is.
    int editedSeat = 0;
    int editedShortcut = 0;
    /// What Continue leads to, and whether Enter does that in place of starting a game.
    std::optional<SavedMatch> resumable;
    bool prefersContinue = false;

    HistoryPage history;
    /// Present while the results are shown in place of the games.
    std::optional<std::vector<Standing>> standings;
    int gameToDelete = 0;

    /// Shown for as long as nothing is being saved.
    std::string storageWarning;
    /// The text of the NEWS dialog.
    std::string news;

    int chosenColumn = 0;
    /// The number of moves in the earlier position that is being looked at.
    std::optional<int> lookingAt;

    std::optional<Retry> retry;
    Animation animation;
    /// Whether the board shows that the computer is thinking.
    bool thinking = false;
    std::optional<Shake> shake;
    std::optional<Notice> notice;
    /// When the game-over prompt appeared.
    std::optional<double> promptSince;

    /// The position on screen.
    [[nodiscard]] Game shown(const Game& game) const { return lookingAt ? game.after(*lookingAt) : game; }

    /// The prompt ignores input at first, so that a key meant for the board cannot answer it.
    [[nodiscard]] bool promptListens(double now) const { return promptSince && now >= *promptSince + 0.4; }
    [[nodiscard]] bool isMoving() const {
        return animation.isMoving() || (preferences.pace != Pace::NONE && (shake || thinking));
    }
    [[nodiscard]] bool boardTakesInput() const { return screen == Screen::PLAY && dialog == Dialog::NONE; }
};

} // namespace connectx
