// Themes, text size, animation, sound and keys.
#include "desktop/screens/key_dialog.hpp"
#include "support/headless.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

void press(Headless& window, const std::string& widget) {
    window.reach(widget);
    window.key(SDLK_RETURN);
}

/// Tab visits every widget, and each is wholly inside the window while it has the focus.
void checkAllInReach(Headless& window) {
    const std::size_t count = window.app->focus().items().size();
    REQUIRE(count > 0);
    for (std::size_t visit = 0; visit < count; ++visit) {
        window.key(SDLK_TAB);
        const Rect rect = window.app->focus().find(window.focused()).value();
        INFO(window.focused());
        CHECK(rect.width >= 20);
        CHECK(Rect{0, 0, 640, 480}.contains({rect.x, rect.y}));
        CHECK(Rect{0, 0, 640, 480}.contains({rect.right() - 1, rect.bottom() - 1}));
    }
}

} // namespace

TEST_CASE("settings are saved as they change, and a bad stored value takes its default") {
    Headless window;
    press(window, "settings");
    for (const char* widget : {"theme-1", "animation-0", "text-more", "muted-1", "volume-less"}) {
        press(window, widget);
    }
    window.relaunch({"--moves", "-"});
    const Preferences& kept = window.stage().preferences();
    CHECK(kept.changesSince({}) ==
          Settings{
              {"theme", "1"}, {"animation", "0"}, {"text-percent", "125"}, {"muted", "1"}, {"volume", "60"}});
    window.keys("4444444");
    CHECK_FALSE(window.isMoving());
    CHECK(Preferences::from({{"theme", "7"}, {"text-percent", "huge"}, {"volume", "-1"}})
              .changesSince({})
              .empty());
}

TEST_CASE("the preferences of a format 1 database are read") {
    const TempFolder home;
    Archive store(home.write("connectx.db", readFile(SOURCE_FOLDER "/tests/fixtures/format-1.db")));
    const Preferences read = Preferences::from(store.settings());
    CHECK(read.theme == ThemeChoice::LIGHT);
    CHECK(read.pace == Pace::FAST);
    CHECK(Point{read.windowWidth, read.windowHeight} == Point{900, 700});
    CHECK(read.keys.at("undo") == "U");
    CHECK(read.changesSince({}).size() == 10);
}

TEST_CASE("a key can be remapped, taken from another action, and reset, but the fixed keys stay") {
    Headless window;
    press(window, "settings");
    press(window, "key-undo");
    window.keys("4");
    CHECK(window.stage().dialog<KeyDialog>() != nullptr);
    window.keys("h");
    CHECK(window.stage().preferences().keys ==
          std::map<std::string, std::string>{{"undo", "H"}, {"hint", ""}});
    window.relaunch({"--moves", "445"});
    window.keys("h");
    window.key(SDLK_z, KMOD_LCTRL);
    CHECK(window.moves() == "44");
    window.key(SDLK_ESCAPE);
    press(window, "settings");
    press(window, "reset-keys");
    window.relaunch({"--moves", "445"});
    window.key(SDLK_z, KMOD_LCTRL);
    CHECK(window.moves() == "44");
}

TEST_CASE("every screen is in reach at 640x480 with the largest text") {
    Headless window;
    Archive(databaseIn(window.data))
        .saveSettings({{"text-percent", "200"}, {"window-width", "640"}, {"window-height", "480"}});
    window.relaunch({"--moves", "1212121"});
    checkAllInReach(window);
    window.keys("r");
    window.awaitWidget("retry");
    checkAllInReach(window);
    for (const char* widget :
         {"retry", "menu", "history", "delete-0", "keep", "results", "back", "menu", "settings", "key-hint",
          "cancel", "back", "menu", "help", "close", "menu", "new-game", "who-1"}) {
        press(window, widget);
        INFO("after ", std::string(widget));
        checkAllInReach(window);
    }
}

TEST_CASE("sounds wait for the disc to land, differ, never clip, and can be muted") {
    const TempFolder home;
    Archive archive(databaseIn(home));
    std::vector<Sound> heard;
    const auto listen = [&](Sound sound, int) {
        if (sound != Sound::SILENCE) {
            heard.push_back(sound);
        }
    };
    Shell shell({gameOf(std::string(TIE_MOVES, 41)), {}}, archive, {[] { return "121212"; }, {}, {}, listen});
    shell.apply(command::Drop{0});
    shell.apply(command::Drop{3});
    CHECK(heard == std::vector{Sound::REFUSED});
    shell.advance(1);
    shell.press(Key::PASTE);
    shell.apply(command::Drop{0});
    shell.advance(2);
    shell.press(Key::MUTE);
    shell.apply(command::Restart{});
    shell.apply(command::Drop{0});
    shell.advance(3);
    CHECK(heard == std::vector{Sound::REFUSED, Sound::DROP, Sound::TIE, Sound::DROP, Sound::WIN});
    for (const Sound sound : heard) {
        const std::vector<float> samples = synthesise(sound);
        CHECK(*std::max_element(samples.begin(), samples.end()) > 0.2F);
        CHECK(*std::max_element(samples.begin(), samples.end()) < 1);
        CHECK(std::abs(samples.back()) < 0.001F);
        CHECK((sound == Sound::WIN || samples != synthesise(Sound::WIN)));
    }
}

TEST_CASE("after the graphics device is reset, the window draws the same picture from new textures") {
    Headless window;
    const auto picture = [&] {
        SDL_Surface* surface = SDL_GetWindowSurface(SDL_GetWindowFromID(window.app->windowId()));
        return surface != nullptr
                   ? std::string(static_cast<const char*>(surface->pixels), surface->h * surface->pitch)
                   : "";
    };
    const std::string before = picture();
    REQUIRE_FALSE(before.empty());
    window.push({SDL_RENDER_DEVICE_RESET});
    window.wait();
    CHECK(picture().compare(before) == 0);
}
