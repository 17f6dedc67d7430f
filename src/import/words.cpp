// Cuts a text into words, and matches patterns against them.
#include "import/words.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace connectx {
namespace {

/// The length of the leading word, or 0 for a space or punctuation.
std::size_t wordLength(std::string_view text, bool afterWord) {
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    if (byteAt(0) >= 0xE0 || text.starts_with("×")) { // emoji and shapes take three bytes or four
        return std::min<std::size_t>(byteAt(0) >= 0xF0 ? 4 : (byteAt(0) >= 0xE0 ? 3 : 2), text.size());
    }
    std::size_t end = 0;
    while (end < text.size() && !text.substr(end).starts_with("×") &&
           ((text[end] >= 'a' && text[end] <= 'z') || (byteAt(end) >= 0x80 && byteAt(end) < 0xE0))) {
        ++end;
    }
    const std::size_t sign = !afterWord && text.starts_with("-1") ? 1 : 0;
    return end > 0 ? end : std::min(text.find_first_not_of("0123456789", sign), text.size());
}

/// Where the match that begins at `at` ends, or 0. Adds the words in its slots to `slots`.
std::size_t matchEnd(const std::vector<Words::Word>& words, std::size_t at, std::string_view pattern,
                     const Words::Test& fills, std::vector<std::string_view>& slots) {
    while (!pattern.empty()) {
        const std::string_view part = pattern.substr(0, pattern.find(' '));
        pattern.remove_prefix(std::min(part.size() + 1, pattern.size()));
        const bool optional = part.ends_with('?');
        const std::string_view word = at < words.size() ? words[at].text : "";
        if (!word.empty() &&
            (part == "#" ? fills(word) : isOneOf(word, part.substr(0, part.size() - (optional ? 1 : 0))))) {
            slots.insert(slots.end(), part == "#" ? 1 : 0, word);
            ++at;
        } else if (!optional) {
            return 0;
        }
    }
    return at;
}

} // namespace

bool isOneOf(std::string_view word, std::string_view choices) {
    for (std::size_t at = choices.find(word); at != NOWHERE && !word.empty();
         at = choices.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || choices[at - 1] == '|') && (end == choices.size() || choices[end] == '|')) {
            return word.find('|') == NOWHERE;
        }
    }
    return false;
}

Words::Words(std::string_view text) : whole(text) {
    for (bool afterWord = false; !text.empty();) {
        const std::size_t length = wordLength(text, afterWord);
        const std::string_view source = text.substr(0, std::max<std::size_t>(length, 1));
        text.remove_prefix(source.size());
        const bool isHyphen = source == "-" && afterWord && !text.starts_with(' ');
        if (length > 0) {
            list.push_back({source == "×" ? "x" : source, source});
        } else if (source == ":" || source == "=") {
            list.push_back({":", {}});
        } else if (!isHyphen && !trim(source, " *_/\"").empty() &&
                   (list.empty() || list.back().text != ",")) {
            list.push_back({",", {}});
        }
        afterWord = length > 0;
    }
    list.push_back({",", {}});
}

std::vector<std::string_view> Words::take(std::string_view pattern, const Test& fills) {
    std::vector<std::string_view> slots;
    for (std::size_t first = 0, kept = 0; first < list.size(); ++first) {
        const std::size_t end = matchEnd(list, first, pattern, fills, slots);
        kept = end > 0 ? slots.size() : kept;
        slots.resize(kept);
        for (std::size_t at = first; at < end; ++at) {
            list[at].text = {};
        }
    }
    return slots;
}

bool Words::has(std::string_view pattern, const Test& fills) const {
    std::vector<std::string_view> slots;
    for (std::size_t first = 0; first < list.size(); ++first) {
        if (matchEnd(list, first, pattern, fills, slots) > 0) {
            return true;
        }
    }
    return false;
}

std::string Words::rest() const {
    std::string text(whole);
    for (const Word& word : list) {
        if (word.text.empty() && !word.source.empty()) {
            std::fill_n(text.begin() + (word.source.data() - whole.data()), word.source.size(), ' ');
        }
    }
    return text;
}

} // namespace connectx
