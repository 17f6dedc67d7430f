// The invitation as a QR code.
#include "cli/board_text.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE("a code has its margin and its three finder squares, and the terminal shows two rows a line") {
    const QrCode code("http://127.0.0.1:4747/g/0123456789");
    REQUIRE(code.side() == 37);
    for (const auto& [top, left] : {std::pair{4, 4}, {4, 26}, {26, 4}}) {
        for (int step = -1; step <= 7; ++step) {
            CHECK(code.isDark(top + step, left + step) ==
                  (step == 0 || step == 6 || (step >= 2 && step <= 4)));
        }
    }
    const Words lines = linesOf(qrText(code));
    CHECK(lines.size() == 19);
    CHECK(contains(lines[2], "    █▀▀▀▀▀█ "));
    CHECK_FALSE(QrCode(std::string(5000, 'x')).isDark(4, 4));
}
