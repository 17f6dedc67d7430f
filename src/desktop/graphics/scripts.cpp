// Asks FriBidi and libunibreak.
#include "desktop/graphics/scripts.hpp"

#include "base/strings.hpp"

#include <fribidi.h>
#include <linebreak.h>

#include <algorithm>
#include <vector>

namespace connectx {

std::string inVisualOrder(std::string_view line) {
    // The letters of Hebrew, Arabic and their neighbours start with one of these bytes.
    if (std::ranges::none_of(line, [](unsigned char byte) { return byte >= 0xD6 && byte <= 0xDF; })) {
        return std::string(line);
    }
    const std::u32string letters = decodeUtf8(line);
    const std::vector<FriBidiChar> logical(letters.begin(), letters.end());
    // Every language of ours runs from left to right, so only a line that is all name runs the other way.
    const bool isSentence = std::ranges::any_of(
        logical, [](FriBidiChar letter) { return fribidi_get_bidi_type(letter) == FRIBIDI_TYPE_LTR; });
    FriBidiParType direction = isSentence ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_RTL;
    std::vector<FriBidiChar> visual = logical;
    [[maybe_unused]] const FriBidiLevel levels =
        fribidi_log2vis(logical.data(), static_cast<int>(logical.size()), &direction, visual.data(), nullptr,
                        nullptr, nullptr);
    std::erase(visual, FRIBIDI_CHAR_FILL);
    return encodeUtf8(std::u32string(visual.begin(), visual.end()));
}

std::size_t lastLineBreak(std::string_view text, std::size_t limit) {
    // What is allowed after a letter depends on the next one, which has up to four bytes.
    text = text.substr(0, limit + 4);
    std::string breaks(text.size(), LINEBREAK_NOBREAK);
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr, breaks.data());
    return breaks.substr(0, limit).rfind(static_cast<char>(LINEBREAK_ALLOWBREAK)) + 1;
}

} // namespace connectx
