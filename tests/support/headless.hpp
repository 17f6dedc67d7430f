// The whole window program inside the test, with no display and a clock that the test moves.
#pragma once

#include "desktop/app.hpp"
#include "support/process.hpp"

namespace connectx::test {

class Headless {
public:
    /// Each flag is followed by its value: {"--moves", "44", "--fullscreen", ""}.
    explicit Headless(const Words& flags = {});

    void push(SDL_Event event);
    void key(SDL_Keycode code, Uint16 modifiers = KMOD_NONE, bool repeat = false);

    /// Presses a key for each character.
    void keys(const std::string& characters);
    void type(const std::string& text);
    void clickAt(Point place, Uint8 clicks = 1);
    void click(const std::string& widget);

    /// Presses Tab until the widget has the focus.
    void reach(const std::string& widget);
    void resize(Point size);

    /// Lets time pass, and draws a frame.
    void wait(double seconds = 0.02);

    [[nodiscard]] const Scene& scene() const { return app->director().scene(); }
    [[nodiscard]] const Controller& controller() const { return app->director().controller(); }
    [[nodiscard]] std::string title() const { return app->director().title(); }
    [[nodiscard]] std::string moves() const;
    [[nodiscard]] const std::string& focused() const { return app->focus().current(); }

    /// Ends the program and starts it again, with the same stored data.
    void relaunch(const Words& flags = {});

    TempFolder data;
    std::optional<App> app;
    double now = 0;
};

} // namespace connectx::test
