// Carries out commands on the match and the scene. It knows nothing of SDL or ImGui.
#pragma once

#include "desktop/launch.hpp"
#include "desktop/scene/command.hpp"
#include "desktop/scene/scene.hpp"
#include "play/coach.hpp"
#include "play/controller.hpp"

namespace connectx {

/// What the director needs from the window system.
struct Host {
    std::function<std::string()> readClipboard;
    std::function<void(const std::string&)> writeClipboard;
    /// Called from another thread, to have advance() called soon.
    std::function<void()> wake;
};

/// director.cpp has the screens and the clock, director_game.cpp what happens on the board,
/// director_coach.cpp the coach, and director_archive.cpp the stored, copied and opened games.
class Director {
public:
    Director(const Launch& launch, Archive& storage, Host system);

    /// A command that makes no sense at the moment is ignored.
    void apply(const Command& command);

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
    void back();
    void show(Screen screen);
    void showSetup();
    void showBoard();
    void tell(const std::string& text, bool isWarning = false);
    void warn(const std::string& cause);

    void applyToGame(const Command& command);
    void drop(int column);
    void showDrop();
    [[nodiscard]] bool letsComputerMove() const;
    [[nodiscard]] bool isComputerDue() const;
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
    Screen beforeHistory = Screen::SETUP;
};

} // namespace connectx
