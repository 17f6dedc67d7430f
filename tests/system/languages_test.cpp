// Which language a list of wishes gets.
#include "base/strings.hpp"
#include "system/languages.hpp"

#include <doctest/doctest.h>

using namespace connectx;

TEST_CASE("a later exact match comes before another region's catalogue") {
    const auto chosen = [](std::string_view wishes) { return preferredLanguage(split(wishes, ":")); };
    CHECK(chosen("zh_TW:en") == "en");
    CHECK(chosen("zh_TW:zh:en_US.UTF-8") == "en");
    CHECK(chosen("zh_TW:zh_CN:en") == "zh_CN");
    CHECK(chosen("pt_PT:es") == "es");
    CHECK(chosen("pt_PT:fi:zh_TW") == "pt_BR");
    CHECK(chosen("pt:en") == "pt_BR");
    CHECK(chosen("de_AT:en") == "de");
    CHECK(chosen("fi:C") == "en");
}
