// Each piece follows its own arc, which is a function of its number and the time.
#include "desktop/board/confetti.hpp"

#include "presenters/board_view.hpp"

#include <cmath>

namespace connectx {

void drawConfetti(Painter& paint, Rect area, double age) {
    constexpr int PIECES = 140;
    const double size = std::min(area.width, area.height) / 45.0;
    const double thrown = 1 - std::exp(-3.5 * age); // the air brakes it
    const double opacity = std::clamp(2 * (CONFETTI_SECONDS - age), 0.0, 1.0);
    paint.clipped(area, [&] {
        for (int piece = 0; piece < PIECES; ++piece) {
            // Multiples of an irrational number spread evenly.
            const auto share = [piece](double step) { return std::fmod(piece * step, 1.0); };
            const double spin = age * (5 + 6 * share(0.3183)) + piece;
            const double inwards = thrown * (0.04 + 0.52 * share(0.7549)) + 0.012 * std::sin(spin);
            const double height = thrown * (0.45 + 0.75 * share(0.5698)) - age * (0.12 + 0.08 * age);
            const Rect centre{area.x +
                                  static_cast<int>(area.width * (piece % 2 == 0 ? inwards : 1 - inwards)),
                              area.bottom() - static_cast<int>(area.height * height), 0, 0};
            paint.box(centre.centred(static_cast<int>(size * (0.3 + std::abs(std::cos(spin)))),
                                     static_cast<int>(size * 0.7)),
                      DISC_LOOKS[piece / 2 % DISC_LOOKS.size()].onDark.faded(opacity));
        }
    });
}

} // namespace connectx
