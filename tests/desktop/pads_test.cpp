// Game controllers, through SDL's virtual joysticks.
#include "desktop/screens/menu_dialog.hpp"
#include "support/headless.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace connectx;
using namespace connectx::test;

namespace {

constexpr std::array DIRECTIONS{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

class Pad {
public:
    explicit Pad(Headless& target)
        : window(target),
          joystick(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        REQUIRE(joystick != nullptr);
        window.wait();
    }

    ~Pad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick);
        window.wait();
    }

    void press(SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_A) {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(joystick, button, state);
            window.wait();
        }
    }

    void lean(Sint16 across) {
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, across);
        window.wait();
    }

    /// Steers to a widget with the d-pad alone, by the shortest way, and presses it.
    void choose(const std::string& widget) {
        std::vector<std::pair<Focus, std::vector<int>>> routes{{window.app->focus(), {}}};
        std::set<std::string> seen;
        for (std::size_t next = 0; next < routes.size(); ++next) {
            const auto [focus, route] = routes[next];
            if (focus.current() == widget) {
                for (const int direction : route) {
                    press(DIRECTIONS[direction]);
                }
                break;
            }
            for (int direction = 0; direction < 4; ++direction) {
                Focus moved = focus;
                const int sign = direction % 2 == 0 ? -1 : 1;
                if (moved.moveTowards(direction < 2 ? 0 : sign, direction < 2 ? sign : 0) &&
                    seen.insert(moved.current()).second) {
                    routes.emplace_back(moved, route).second.push_back(direction);
                }
            }
        }
        REQUIRE(window.focused() == widget);
        press();
    }

private:
    Headless& window;
    SDL_Joystick* joystick;
};

} // namespace

TEST_CASE("a pad alone sets up a game, names a player, plays, and visits every screen") {
    Headless window;
    Pad pad(window);
    for (const char* widget : {"small", "rows-more", "name-1", "letter-1", "letter-14", "letter-14", "erase",
                               "done", "who-2", "easy", "who-2", "human", "settings", "theme-2", "key-quit",
                               "cancel", "reset-keys", "back", "start"}) {
        pad.choose(widget);
    }
    CHECK(window.title() == "Bo to move (move 1) - ConnectX");
    for (int move = 0; move < 7; ++move) {
        pad.press();
        pad.press(move % 2 == 0 ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    }
    CHECK(window.title() == "Bo wins - ConnectX");
    window.wait(1);
    window.wait(1);
    for (const char* widget : {"review", "close-review", "first", "last", "menu", "history", "results",
                               "games", "open-0", "menu", "help", "close", "change-setup"}) {
        window.wait(1);
        pad.choose(widget);
    }
    pad.press(SDL_CONTROLLER_BUTTON_START);
    pad.choose("quit");
    CHECK(window.stage().quitting);
}

TEST_CASE("two pads each play their own seat, and one plays both once the other is unplugged") {
    Headless window(Words{"--moves", "-"});
    Pad first(window);
    {
        Pad second(window);
        first.press();
        first.press();
        first.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        CHECK(window.moves() == "4");
        second.lean(32'000);
        second.press();
        CHECK(window.moves() == "45");
        second.lean(-32'000); // still held as it is unplugged
    }
    window.wait(1);
    first.press();
    first.press();
    CHECK(window.moves() == "4555");
}

TEST_CASE("a held stick repeats, a trembling one does not, and B never leaves fullscreen") {
    Headless window(Words{"--moves", "-", "--fullscreen", ""});
    Pad pad(window);
    for (const Sint16 across : {21'000, 19'000, 22'000}) {
        pad.lean(across);
    }
    CHECK(window.board().chosenColumn == 4);
    window.wait(0.5);
    CHECK(window.board().chosenColumn == 5);
    pad.press(SDL_CONTROLLER_BUTTON_B);
    CHECK(window.stage().fullscreen);
    CHECK(window.stage().dialog<MenuDialog>() != nullptr);
}

TEST_CASE("a joystick that is no pad is polled at our own slow rate too") {
    Headless window;
    const int before = SDL_NumJoysticks();
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_THROTTLE, 1, 0, 0);
    window.wait();
    CHECK(Pads::needPolling());
    SDL_JoystickDetachVirtual(index);
    CHECK(Pads::needPolling() == (before > 0));
}
