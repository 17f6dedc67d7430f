// The render loop: events in, frames out, and sleep while nothing moves.
#pragma once

#include "desktop/input.hpp"
#include "desktop/launch.hpp"
#include "desktop/narrator.hpp"
#include "desktop/platform/speaker.hpp"
#include "desktop/shell.hpp"
#include "system/paths.hpp"

#include <future>

namespace connectx {

class App {
public:
    /// Opens the window. Throws std::runtime_error without a display or a sprite.
    explicit App(const Launch& launch);

    /// Runs until the user quits.
    void run();

    /// One turn of the loop at the time `now`, in seconds: takes the waiting events and draws a frame.
    void step(double now);

    [[nodiscard]] Shell& stage() { return shell; }
    [[nodiscard]] Uint32 windowId() const { return window.id(); }
    [[nodiscard]] Ui& widgets() { return ui; }
    [[nodiscard]] const Focus& focus() const { return ui.focus; }

private:
    void waitForWork(double frameStart);
    void rememberSize();
    void settle();
    void runWidgets();
    void followWithFocus();

    Sdl sdl;
    /// These run beside the opening of the window, which mostly waits for the display.
    std::future<SystemFonts> fontSearch = std::async([] { return SystemFonts(); });
    std::future<Sprites> spriteLoading;
    Archive archive{usualDatabasePath(), OnLock::DO_NOT_WAIT};
    Window window;
    Speaker speaker;
    Pads pads;
    Textures textures;
    Fonts fonts;
    Ui ui;
    Shell shell;
    Input input;
    Narrator narrator{shell};

    /// What the focus was last set for.
    Stage::Changes seen;
    bool hadDialog = false;
    std::string focusUnderDialog;
};

} // namespace connectx
