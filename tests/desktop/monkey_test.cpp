// Seeded random input into the whole window program. MONKEY_EVENTS sets how much.
#include "desktop/screens/invite_dialog.hpp"
#include "desktop/screens/question_dialogs.hpp"
#include "support/headless.hpp"
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

constexpr std::array KEYS{
    SDLK_LEFT, SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN, SDLK_RETURN, SDLK_RETURN,    SDLK_SPACE, SDLK_TAB,
    SDLK_TAB,  SDLK_ESCAPE, SDLK_1,        SDLK_2,    SDLK_3,      SDLK_4,         SDLK_5,     SDLK_7,
    SDLK_0,    SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_HOME, SDLK_END,    SDLK_BACKSPACE, SDLK_F1,    SDLK_F11,
    SDLK_a,    SDLK_h,      SDLK_r,        SDLK_p,    SDLK_m,      SDLK_z,         SDLK_y,     SDLK_c,
    SDLK_v,    SDLK_n,      SDLK_s,        SDLK_t,    SDLK_b,      SDLK_COMMA,     SDLK_PERIOD};
constexpr std::array TEXTS{"4453",
                           "1212121",
                           "121212T",
                           "rows=4 cols=4 win=3 moves=12",
                           "rows=10 cols=10 moves=T5",
                           "%s%n##x",
                           "Ζωή",
                           "\x1b[2J\xFF",
                           "漢😀",
                           " "};

/// Half the time on a widget, since most of the window is not one.
Point randomPlace(std::mt19937& random, const Headless& window) {
    const std::vector<Focus::Item>& items = window.app->focus().items();
    if (items.empty() || below(random, 2) == 0) {
        return {below(random, 1100) - 50, below(random, 850) - 50};
    }
    return items[below(random, static_cast<int>(items.size()))].rect.centre();
}

void sendRandomEvent(std::mt19937& random, Headless& window) {
    SDL_Event event{};
    const int kind = below(random, 100);
    const Point place = randomPlace(random, window);
    if (kind < 45) {
        const SDL_Keycode code = KEYS[below(random, KEYS.size())];
        const Uint16 modifiers =
            (code >= SDLK_a && code <= SDLK_z && below(random, 2) == 0) ? KMOD_LCTRL : KMOD_NONE;
        event.key = {SDL_KEYDOWN,
                     0,
                     1,
                     SDL_PRESSED,
                     below(random, 10) == 0,
                     0,
                     0,
                     {SDL_GetScancodeFromKey(code), code, modifiers, 0}};
        window.push(event);
        event.key.type = SDL_KEYUP;
    } else if (kind < 75) {
        event.button = {SDL_MOUSEBUTTONDOWN,
                        0,
                        1,
                        0,
                        SDL_BUTTON_LEFT,
                        SDL_PRESSED,
                        static_cast<Uint8>(1 + below(random, 2)),
                        0,
                        place.x,
                        place.y};
        window.push(event);
        if (below(random, 10) > 0) { // otherwise a drag begins
            event.button.type = SDL_MOUSEBUTTONUP;
            event.button.state = SDL_RELEASED;
        }
    } else if (kind < 82) {
        event.motion = {SDL_MOUSEMOTION, 0, 1, 0, 0, place.x, place.y, 1, 1};
    } else if (kind < 86) {
        event.wheel.type = SDL_MOUSEWHEEL;
        event.wheel.y = below(random, 7) - 3;
    } else if (kind < 90) {
        event.text.type = SDL_TEXTINPUT;
        SDL_strlcpy(event.text.text, TEXTS[below(random, TEXTS.size())], sizeof event.text.text);
        SDL_SetClipboardText(event.text.text);
    } else if (kind < 99 || below(random, 5) > 0) {
        event.cbutton = {below(random, 2) == 0 ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                         0,
                         0,
                         static_cast<Uint8>(below(random, 15)),
                         0,
                         0,
                         0};
    } else {
        window.resize({640 + below(random, 400), 480 + below(random, 400)});
        return;
    }
    window.push(event);
}

} // namespace

TEST_CASE("random input causes no crash, hang or illegal position") {
    const char* wanted = std::getenv("MONKEY_EVENTS");
    const int events = wanted != nullptr ? std::stoi(wanted) : 4000;
    std::mt19937 random(7);
    Headless window(Words{"--moves", "-"});
    int mostMoves = 0;
    for (int sent = 0; sent < events;) {
        // On the setup screen events go one by one, so that none reaches the dialog that leads to a network.
        const int most = std::holds_alternative<SetupView>(window.stage().view()) ? 1 : 12;
        for (int burst = 1 + below(random, most); burst > 0; --burst, ++sent) {
            sendRandomEvent(random, window);
        }
        window.wait(below(random, 500) / 1000.0);
        if (window.stage().dialog<InviteDialog>() != nullptr) {
            window.key(SDLK_n, KMOD_LCTRL);
        }
        if (window.stage().board() != nullptr) {
            const Game& game = window.match().game;
            REQUIRE(readGame(writeRecord(game)).board() == game.board());
            REQUIRE(game.rules() == window.board().shown.rules());
            REQUIRE(window.board().shown.moveCount() <= game.moveCount());
            mostMoves = std::max(mostMoves, game.moveCount());
        }
        REQUIRE_FALSE(window.stage().archive.file.problem());
        REQUIRE(window.stage().dialog<NewsDialog>() == nullptr);
        if (window.stage().quitting) {
            window.relaunch();
        }
    }
    CHECK(mostMoves >= 7);
}
