// Carries out commands on the match and the scene. It knows nothing of SDL or ImGui.
#pragma once

#include "desktop/launch.hpp"
#include "desktop/scene/command.hpp"
#include "desktop/scene/scene.hpp"
#include "play/controller.hpp"

namespace connectx {

class Director {
public:
    explicit Director(const Launch& launch);

    /// A command that makes no sense at the moment is ignored.
    void apply(const Command& command);

    /// Moves the clock on. Times are seconds from any fixed moment.
    void advance(double time);

    /// When the scene next changes by itself, if it is not moving now.
    [[nodiscard]] std::optional<double> nextChange() const;

    [[nodiscard]] const Scene& scene() const { return state; }
    [[nodiscard]] const Controller& controller() const { return control; }
    [[nodiscard]] double now() const { return clock; }
    [[nodiscard]] std::string title() const;

private:
    void applyToGame(const Command& command);
    void drop(int column);
    void back();
    void show(Screen screen);
    void showBoard();
    void warn(const std::string& cause);

    Controller control;
    Scene state;
    double clock = 0;
};

} // namespace connectx
