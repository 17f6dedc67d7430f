// A falling disc.
#include "presenters/animation.hpp"

#include <doctest/doctest.h>

using namespace connectx;

TEST_CASE("a disc speeds up, bounces a little, never sinks below its cell, and comes to rest") {
    Animation animation;
    animation.drop({}, {0, 3}, 0);
    const auto height = [&](double now) { return animation.heightOf({0, 3}, now).value_or(0); };
    CHECK(height(0) == waitingHeight({}));
    CHECK(height(0.1) - height(0.2) > height(0) - height(0.1));
    int landings = 0;
    double bounce = 0;
    for (int millisecond = 0; millisecond < 1000; ++millisecond) {
        const double now = millisecond / 1000.0;
        landings += animation.advance(now);
        REQUIRE(height(now) >= 0);
        bounce = animation.hasLanded() ? std::max(bounce, height(now)) : 0;
    }
    CHECK(landings == 1);
    CHECK(bounce > 0.1);
    CHECK(bounce < 0.4);
    CHECK_FALSE(animation.isMoving());
}
