// The render loop: events in, frames out, and sleep while nothing moves.
#pragma once

#include "desktop/input.hpp"
#include "desktop/launch.hpp"
#include "desktop/platform/speaker.hpp"

#include <tuple>

namespace connectx {

class App {
public:
    /// Opens the window. Throws std::runtime_error without a display or a sprite.
    explicit App(const Launch& launch);

    /// Runs until the user quits.
    void run();

    /// One turn of the loop at the time `now`, in seconds: takes the waiting events and draws a frame.
    void step(double now);

    [[nodiscard]] const Director& director() const { return directing; }
    [[nodiscard]] const Focus& focus() const { return ui.focus; }

private:
    void waitForWork(double frameStart) const;
    void rememberSize();
    void settle();
    void runWidgets();
    void followLayer();

    Archive archive;
    Window window;
    Speaker speaker;
    Pads pads;
    Textures textures;
    Fonts fonts;
    Ui ui;
    Director directing;
    Input input;

    /// The screen, the dialog, and whether the game-over prompt shows. When it changes, so does the focus.
    std::tuple<Screen, Dialog, bool> layer{};
    std::string focusUnderDialog;
};

} // namespace connectx
