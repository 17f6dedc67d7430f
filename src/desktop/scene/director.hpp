// Carries out commands on the match and the scene. It knows nothing of SDL or ImGui.
#pragma once

#include "desktop/launch.hpp"
#include "desktop/scene/command.hpp"
#include "desktop/scene/scene.hpp"
#include "desktop/scene/sounds.hpp"
#include "play/coach.hpp"
#include "play/controller.hpp"

namespace connectx {

/// What the director needs from the window system.
struct Host {
    std::function<std::string()> readClipboard;
    std::function<void(const std::string&)> writeClipboard;
    /// Called from another thread, to have advance() called soon.
    std::function<void()> wake;
    /// With a volume from 1 to 100.
    std::function<void(Sound, int)> play = {};
};

/// director.cpp has the screens and the clock, and each other group of commands has a file of its own.
class Director {
public:
    Director(const Launch& launch, Archive& storage, Host system);

    /// A command that makes no sense at the moment is ignored.
    void apply(const Command& command);

    /// Shows why something cannot be done.
    void warn(const std::string& cause);

    /// Moves the clock on. Times are seconds from any fixed moment.
    void advance(double time);

    /// When the scene next changes by itself, if it is not moving now.
    [[nodiscard]] std::optional<double> nextChange() const;

    [[nodiscard]] const Scene& scene() const { return state; }
    [[nodiscard]] const Controller& controller() const { return control; }
    [[nodiscard]] const Coach& coach() const { return coaching; }
    [[nodiscard]] double now() const { return clock; }
    [[nodiscard]] std::string title() const;

private:
    void applyToScreens(const Command& command);
    void back(bool mayLeaveFullscreen);
    void visit(Screen screen);
    void leaveScreen();
    void show(Screen screen);
    void showSetup();
    void showBoard();
    void tell(const std::string& text, bool isWarning = false);

    void applyToGame(const Command& command);
    void drop(int column);
    void showDrop();
    [[nodiscard]] bool letsComputerMove() const;
    [[nodiscard]] std::optional<double> computerMoveTime() const;
    void lookAt(int moveCount);
    void stepHistory(const Refusal& refusal);

    void applyToCoach(const Command& command);
    void askHint();
    void startRetry(int number);
    void endRetry();
    void followWithCoach();

    void applyToArchive(const Command& command);
    void openGame(const std::function<Game()>& read);
    void showGames(int position);

    void applyToSettings(const Command& command);
    void assignKey(const std::string& key, Preferences& preferences);
    void sound(Sound which) const;

    Archive& archive;
    Host host;
    Worker worker{host.wake};
    Controller control;
    Coach coaching{worker};
    Scene state;
    double clock = 0;
    /// When the position on screen last changed.
    double changedAt = 0;
    /// Whether the controller holds a match, which Continue then returns to.
    bool hasMatch = false;
    /// Whether the chosen column has been moved to the current hint.
    bool pointsAtHint = false;
    /// Where History and Settings lead back to.
    Screen returnTo = Screen::SETUP;
};

} // namespace connectx
