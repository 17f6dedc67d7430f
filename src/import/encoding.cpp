// Decodes bytes, and replaces the many forms of a space, dash or quote with one.
#include "import/encoding.hpp"

#include "base/strings.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace connectx {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(bigEndian ? first << 8 | second : second << 8 | first);
    }
    if (bytes.size() % 2 != 0) {
        throw InputError(InputFault::UTF16_CUT_OFF);
    }
    try {
        std::string text;
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        return text;
    } catch (const utf8::exception&) {
        throw InputError(InputFault::UTF16_DAMAGED);
    }
}

std::u32string plainLetter(char32_t letter) {
    const auto among = [letter](std::u32string_view set) {
        return set.find(letter) != std::u32string_view::npos;
    };
    if (among(U"\uFEFF\u200B\u200E\u200F\u2060\x1A")) {
        return {};
    }
    if (among(U"\v\f\u00A0\u202F\u3000") || (letter >= 0x2000 && letter <= 0x200A)) {
        return U" ";
    }
    if (among(U"\r\u0085\u2028\u2029")) {
        return U"\n";
    }
    if (among(U"‐‑‒–—−")) {
        return U"-";
    }
    if (among(U"'‘’“”„`")) {
        return U"\"";
    }
    if (letter == U'½') {
        return U"1/2";
    }
    const bool fullWidth = letter >= 0xFF01 && letter <= 0xFF5E;
    return {fullWidth ? static_cast<char32_t>(letter - 0xFF01 + '!') : letter};
}

/// Removes a terminal's "ESC [ 1;31 m" from the end of the text.
void dropColourCode(std::u32string& text) {
    const std::size_t bracket = text.size() < 3 ? 0 : text.find_last_not_of(U"0123456789;", text.size() - 2);
    if (bracket != 0 && bracket != std::u32string::npos && text.compare(bracket - 1, 2, U"\x1B[") == 0) {
        text.resize(bracket - 1);
    }
}

/// Turns NumPy's "np.int64(2)" at the end of the text into "2".
void unwrapScalar(std::u32string& text) {
    constexpr std::size_t LONGEST = 20;
    const std::size_t from = text.size() - std::min(text.size(), LONGEST);
    const std::size_t name = from + std::min(text.substr(from).rfind(U"np."), LONGEST);
    const std::size_t open = text.find('(', name);
    if (open != NOWHERE && text.find_first_not_of(U"-0123456789.", open + 1) == text.size() - 1) {
        text.pop_back();
        text.erase(name, open + 1 - name);
    }
}

} // namespace

/// Without a byte-order mark, UTF-16 shows by the zero half of its first character.
std::string asUtf8(std::string_view bytes) {
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
            return fromUtf16(bytes, false);
        }
        if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
            return fromUtf16(bytes, true);
        }
    }
    return std::string(bytes);
}

std::u32string plainLetters(std::string_view bytes) {
    std::u32string plain;
    for (const char32_t letter : decodeUtf8(asUtf8(bytes))) {
        if (letter == 0) {
            throw InputError(InputFault::NOT_TEXT);
        }
        plain += plainLetter(letter);
        if (letter == 'm') {
            dropColourCode(plain);
        } else if (letter == ')') {
            unwrapScalar(plain);
        }
    }
    return plain;
}

std::u32string withoutPadding(std::u32string_view letters) {
    constexpr int LONGEST_RUN = 500;
    std::u32string kept;
    int run = 0;
    for (const char32_t letter : letters) {
        run = letter == ' ' || letter == '\t' || letter == '\n' ? run + 1 : 0;
        if (run <= LONGEST_RUN || (letter == '\n' && kept.back() != '\n')) {
            kept += letter;
        }
    }
    return kept;
}

std::string plainWords(std::u32string_view letters) {
    const auto isBetween = [&](std::size_t at, char32_t low, char32_t high) {
        return at < letters.size() && letters[at] >= low && letters[at] <= high;
    };
    std::u32string apart;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const bool startsWord =
            isBetween(at, 'A', 'Z') &&
            (isBetween(at - 1, 'a', 'z') || (isBetween(at - 1, 'A', 'Z') && isBetween(at + 1, 'a', 'z')));
        apart.append(startsWord ? 1 : 0, '_') += letters[at];
    }
    return plainText(apart);
}

std::string plainText(std::u32string_view letters) {
    std::u32string plain(letters);
    std::ranges::replace(plain, U'\t', U' ');
    for (const char32_t mark : {U'→', U'·', U'、'}) {
        std::ranges::replace(plain, mark, U',');
    }
    return lowerCase(encodeUtf8(plain));
}

} // namespace connectx
