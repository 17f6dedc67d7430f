// The languages that ship, and which of them is wanted. Codes are gettext's, as in "de" and "pt_BR".
#pragma once

#include "system/flags.hpp"

namespace connectx {

inline constexpr const char* ENGLISH = "en";

/// English, and then one for each catalogue.
[[nodiscard]] std::vector<std::string> shippedLanguages();

/// The shipped one for a code or a locale such as "de_AT.UTF-8": its own region's, or else any of that
/// language.
[[nodiscard]] std::optional<std::string> languageFor(std::string_view locale);

/// The first of `locales` that ships. Another region's, as zh_CN for zh_TW, is used only if none does.
[[nodiscard]] std::string preferredLanguage(const std::vector<std::string_view>& locales);

/// The one that the environment prefers, whether or not its locale is installed.
[[nodiscard]] std::string systemLanguage();

/// "Deutsch".
[[nodiscard]] std::string ownNameOf(const std::string& language);

/// For every sentence that this thread makes from now on.
void useLanguage(const std::string& language);

[[nodiscard]] Flag languageFlag();

/// Throws UsageError if the flag names one that does not ship.
[[nodiscard]] std::optional<std::string> languageIn(const Flags& flags);

} // namespace connectx
