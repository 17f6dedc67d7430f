// Finds the catalogues among the assets, and reads the environment as gettext does.
#include "system/languages.hpp"

#include "base/strings.hpp"
#include "system/paths.hpp"
#include "text/language.hpp"
#include "text/usage.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace connectx {
namespace {

text::Catalogue catalogueOf(const std::string& language) {
    std::ostringstream bytes;
    bytes << std::ifstream(assetsFolder() / "languages" / (language + ".mo"), std::ios::binary).rdbuf();
    return text::Catalogue(bytes.str());
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string withoutRegion(const std::string& code) {
    return code.substr(0, code.find('_'));
}

/// "de_at" for "de-AT.UTF-8@euro".
std::string normalised(std::string_view locale) {
    std::string code = lowerCase(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(code, '-', '_');
    return code;
}

} // namespace

std::vector<std::string> shippedLanguages() {
    std::vector<std::string> codes{ENGLISH};
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(assetsFolder() / "languages", missing)) {
        if (entry.path().extension() == ".mo") {
            codes.push_back(entry.path().stem().string());
        }
    }
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

std::optional<std::string> languageFor(std::string_view locale) {
    const std::string wanted = normalised(locale);
    std::optional<std::string> nearest;
    for (const std::string& code : shippedLanguages()) {
        if (lowerCase(code) == wanted || (!nearest && withoutRegion(code) == withoutRegion(wanted))) {
            nearest = code;
        }
    }
    return nearest;
}

std::string preferredLanguage(const std::vector<std::string_view>& locales) {
    std::vector<std::string> siblings;
    for (const std::string_view locale : locales) {
        const std::optional<std::string> code = languageFor(locale);
        if (!code) {
            continue;
        }
        // The bare "zh" of "zh_TW:zh:en" is no wish for zh_CN either.
        const std::string wanted = normalised(locale);
        const bool isAnyRegion = wanted == withoutRegion(wanted) && std::ranges::count(siblings, *code) == 0;
        if (isAnyRegion || lowerCase(*code) == wanted || *code == withoutRegion(wanted)) {
            return *code;
        }
        siblings.push_back(*code);
    }
    return siblings.empty() ? ENGLISH : siblings.front();
}

std::string systemLanguage() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? variable(name) : locale;
    }
    // A script sets LC_ALL=C to be sure of English.
    const std::string wishes = variable("LC_ALL") == "C" ? "" : variable("LANGUAGE") + ':' + locale;
    return preferredLanguage(split(wishes, ":"));
}

std::string ownNameOf(const std::string& language) {
    const std::string name(catalogueOf(language).find(text::OWN_NAME.english));
    return !name.empty() ? name : (language == ENGLISH ? text::OWN_NAME.english : language);
}

void useLanguage(const std::string& language) {
    text::translateWith(catalogueOf(language));
}

Flag languageFlag() {
    return {"--language", "CODE", text::FLAG_LANGUAGE()};
}

std::optional<std::string> languageIn(const Flags& flags) {
    const std::optional<std::string> given = flags.text("--language");
    const std::optional<std::string> code = given ? languageFor(*given) : std::nullopt;
    if (given && !code) {
        throw UsageError(text::NOT_A_LANGUAGE(text::listed(shippedLanguages()), inQuotes(*given)));
    }
    return code;
}

} // namespace connectx
