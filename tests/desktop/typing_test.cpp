// The name field, and the keyboard's odd corners.
#include "support/headless.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

std::string firstName(Headless& window) {
    return window.view<SetupView>().setup.names.one;
}

} // namespace

TEST_CASE("a name is stored as it is typed or pasted, emoji and rare letters included") {
    Headless window;
    window.reach("name-1");
    window.type("Ann😀");
    window.paste("𠮷🎉\r\n");
    window.key(SDLK_BACKSPACE);
    window.relaunch();
    CHECK(firstName(window) == "Ann😀𠮷");
    window.keys("\r");
    CHECK(window.title() == "Ann😀𠮷 to move (move 1) - ConnectX");
}

TEST_CASE("of a paste that is too long, what fits is kept, and the user is told") {
    Headless window;
    window.reach("name-1");
    window.paste(std::string(500, 'x'));
    CHECK(firstName(window) == std::string(TextEdit::MAX_LETTERS, 'x'));
    CHECK(window.notice() == "Only 128 letters fit, so the rest is left out");
}

TEST_CASE("the editing keys move, select, cut and paste") {
    Headless window;
    window.click("name-1");
    window.type("Mary Ann Lee");
    window.key(SDLK_BACKSPACE, KMOD_LCTRL);
    CHECK(firstName(window) == "Mary Ann ");
    window.key(SDLK_HOME);
    window.key(SDLK_RIGHT, KMOD_LCTRL | KMOD_LSHIFT);
    window.key(SDLK_x, KMOD_LCTRL);
    window.key(SDLK_END);
    window.key(SDLK_v, KMOD_LCTRL);
    window.key(SDLK_KP_4);
    window.key(SDLK_DELETE);
    CHECK(firstName(window) == "Ann Mary");

    const Rect field = window.app->focus().find("name-1").value();
    window.clickAt({field.x + 2, field.centre().y});
    window.type("O ");
    CHECK(firstName(window) == "O Ann Mary");
    window.key(SDLK_a, KMOD_LCTRL);
    window.type("Z");
    CHECK(firstName(window) == "Z");
    window.clickAt({2, 2});
    CHECK(window.focused() == "start");
}

TEST_CASE("an input method is on only in a text field, and what it composes is not yet the name") {
    Headless window;
    CHECK_FALSE(SDL_IsTextInputActive());
    window.reach("name-1");
    CHECK(SDL_IsTextInputActive());
    SDL_Event composing{};
    composing.edit = {SDL_TEXTEDITING, 0, 0, "やま", 2, 0};
    window.push(composing);
    window.wait();
    CHECK(window.app->widgets().typing.value().edit.composing == "やま");
    CHECK(firstName(window).empty());
    window.type("山");
    CHECK(window.app->widgets().typing.value().edit.composing.empty());
    CHECK(firstName(window) == "山");
    window.keys("\r\r");
    CHECK(window.title() == "山 to move (move 1) - ConnectX");
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE("the keypad drops discs with Num Lock on, and is the arrows and Home with it off") {
    Headless window(Words{"--moves", "-"});
    window.key(SDLK_KP_1, KMOD_NUM);
    for (const SDL_Keycode key :
         {SDLK_KP_6, SDLK_KP_6, SDLK_KP_4, SDLK_KP_5, SDLK_KP_0, SDLK_KP_2, SDLK_KP_7}) {
        window.key(key);
    }
    CHECK(window.moves() == "12");
    CHECK(window.board().shown.moveCount() == 0);
}
