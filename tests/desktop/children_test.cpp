// What makes the game fair and kind for a young child.
#include "desktop/platform/sounds.hpp"
#include "support/headless.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace connectx;
using namespace connectx::test;

namespace {

Point middleOfColumn(Headless& window, int column) {
    const Ui& ui = window.app->widgets();
    const Point size{ui.window().width, ui.window().height};
    return PlayLayout::of(size, ui.scale, window.match().game.rules())
        .board.cellRect({2, column - 1})
        .centre();
}

void doubleClick(Headless& window, int column) {
    window.clickAt(middleOfColumn(window, column), 1);
    window.clickAt(middleOfColumn(window, column), 2);
}

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    for (int index = 0; index < 9; ++index) {
        product[index / 3] += matrix[index / 3][index % 3] * vector[index % 3];
    }
    return product;
}

/// In CIELAB, as an eye sees it that mixes linear light by `vision`.
Triple asSeen(Colour colour, const Matrix& vision) {
    const auto linear = [](int channel) { return std::pow((channel / 255.0 + 0.055) / 1.055, 2.4); };
    constexpr Matrix TO_XYZ{{{0.434, 0.376, 0.190}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto [x, y, z] =
        times(TO_XYZ, times(vision, {linear(colour.red), linear(colour.green), linear(colour.blue)}));
    return {116 * std::cbrt(y) - 16, 500 * (std::cbrt(x) - std::cbrt(y)),
            200 * (std::cbrt(y) - std::cbrt(z))};
}

} // namespace

TEST_CASE("between two people the second half of a double click drops nothing, and all else counts") {
    Headless window(Words{"--moves", ""});
    doubleClick(window, 4);
    CHECK(window.moves() == "4");
    window.clickAt(middleOfColumn(window, 4), 3);
    window.clickAt(middleOfColumn(window, 5), 4);
    window.clickAt(middleOfColumn(window, 5), 1);
    window.keys("55");
    CHECK(window.moves() == "45555");
}

TEST_CASE("extra help is chosen for a seat, and a double click does not brush its warning aside") {
    Headless window;
    for (const char* widget : {"disc-2", "help-on", "close"}) {
        window.click(widget);
    }
    window.relaunch({"--moves", "11223"});
    doubleClick(window, 7);
    CHECK(window.moves() == "11223");
    CHECK(window.notice().starts_with("Careful!"));
}

TEST_CASE("people are chosen from a list, and take their colour to either seat") {
    Headless window;
    for (const char* widget : {"who-1", "someone-new"}) {
        window.click(widget);
    }
    window.type("Mia");
    window.keys("\r\r");
    for (const char* widget :
         {"disc-1", "portrait-3", "dye-2", "close", "who-1", "easy", "who-2", "person-1", "start"}) {
        window.click(widget);
    }
    window.wait();
    CHECK(window.match().lineup == Lineup{{Computer{Level::EASY}, Person{"Mia"}}});
    CHECK(window.app->widgets().paint.dyes == PerSeat<Dye>{Dye::RED, Dye::GREEN});
    CHECK(std::get<PlayPanel>(window.board().panel).seats.two.portrait == iconOf(Profile{3}));
}

TEST_CASE("a loss sounds far softer than a win") {
    CHECK(std::ranges::max(synthesise(Sound::LOSS)) < std::ranges::max(synthesise(Sound::WIN)) / 2);
}

TEST_CASE("each seat picks a colour, which is remembered; taking the other's swaps them") {
    Headless window;
    for (const char* widget : {"disc-1", "dye-3", "close", "disc-2", "dye-3"}) {
        window.click(widget);
    }
    window.relaunch();
    CHECK(window.app->widgets().paint.dyes == PerSeat<Dye>{Dye::YELLOW, Dye::PURPLE});
}

TEST_CASE("any two discs stay apart with each kind of colour blindness") {
    // Full vision, and the simulations of protanopia, deuteranopia and tritanopia by Machado, Oliveira and
    // Fernandes.
    constexpr std::array<Matrix, 4> VISIONS{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
         {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
         {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};
    const Sprites sprites = loadSprites(assetsFolder() / "sprites");
    const auto bodyOf = [&](Seat seat, int dye) {
        const Image disc = dyed(sprites[static_cast<int>(discOf(seat))].back(), seat, static_cast<Dye>(dye));
        return disc.at(disc.width / 2, disc.height / 2);
    };
    const int count = static_cast<int>(DISC_LOOKS.size());
    for (int pair = 0; pair < count * count; ++pair) {
        for (const Matrix& vision : VISIONS) {
            const Triple one = asSeen(bodyOf(Seat::ONE, pair / count), vision);
            const Triple two = asSeen(bodyOf(Seat::TWO, pair % count), vision);
            CAPTURE(pair);
            CHECK((std::hypot(one[0] - two[0], one[1] - two[1], one[2] - two[2]) >= 20) ==
                  (pair / count != pair % count));
        }
    }
}
