// Typed text stays text.
#include "base/strings.hpp"
#include "support/refusals.hpp"

#include <doctest/doctest.h>

using namespace connectx;

TEST_CASE("printable removes escapes and malformed bytes, and keeps every script") {
    CHECK(printable("Zoë Ζωή Зоя %s ##") == "Zoë Ζωή Зоя %s ##");
    CHECK(printable("a\x1b[2J\n\xC2\x9B") == "a?[2J??");
    CHECK(printable("a\xFFz\xE2\x82") == "a\uFFFDz\uFFFD");
    CHECK(printable("").empty());
}

TEST_CASE("numbers out of range name the allowed values") {
    CHECK(parseInRange("rows", " 10 ", 4, 10) == 10);
    CHECK(test::refusalOf([] { (void)parseInRange("rows", "11", 4, 10); }) == "rows must be 4 to 10, not 11");
    CHECK(test::refusalOf([] { (void)parseInRange("rows", "6x", 4, 10); }) ==
          "rows must be 4 to 10, not \"6x\"");
    CHECK_THROWS_AS((void)parseInRange("rows", "4294967302", 4, 10), InputError);
}

TEST_CASE("a refusal never repeats a control character of the input") {
    CHECK(text::describe(InputError(InputFault::TOO_MANY_SYMBOLS, {{"symbols", "X \x1b O"}}))
              .ends_with("X ? O"));
}
