// Small tools for text that people typed.
#include "base/strings.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <iterator>

namespace connectx {
namespace {

/// Control characters, line separators, and the marks that reorder the text around them.
bool isControl(char32_t letter) {
    return letter < 0x20 || (letter >= 0x7F && letter < 0xA0) || (letter >= 0x2028 && letter <= 0x202E) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

} // namespace

std::string_view trim(std::string_view text, std::string_view unwanted) {
    const std::size_t first = text.find_first_not_of(unwanted);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) {
            parts.push_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return parts;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::u32string decodeUtf8(std::string_view text) {
    // The trailing space keeps a cut-off last character from being an exception.
    const std::string padded = std::string(text) + ' ';
    std::string valid;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    std::u32string letters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(letters));
    letters.pop_back();
    return letters;
}

std::string encodeUtf8(std::u32string_view text) {
    std::string result;
    utf8::utf32to8(text.begin(), text.end(), std::back_inserter(result));
    return result;
}

std::string printable(std::string_view text) {
    std::u32string letters = decodeUtf8(text);
    for (char32_t& letter : letters) {
        if (isControl(letter)) {
            letter = U'?';
        }
    }
    return encodeUtf8(letters);
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t MAX_LETTERS = 30;
    const std::u32string letters = decodeUtf8(text);
    return fmt::format("\"{}{}\"", printable(encodeUtf8(letters.substr(0, MAX_LETTERS))),
                       letters.size() > MAX_LETTERS ? "..." : "");
}

std::string asFound(std::string_view text) {
    const std::optional<int> value = parseInteger(trim(text));
    return value ? std::to_string(*value) : inQuotes(text);
}

std::optional<int> parseInteger(std::string_view text) {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

int parseInRange(std::string_view name, std::string_view text, int low, int high) {
    const std::optional<int> value = parseInteger(trim(text));
    if (!value || *value < low || *value > high) {
        throw InputError(
            InputFault::OUT_OF_RANGE,
            {{"name", std::string(name)}, {"low", low}, {"high", high}, {"found", asFound(text)}});
    }
    return *value;
}

} // namespace connectx
