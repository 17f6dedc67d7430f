// The tables of known symbols.
#include "import/symbols.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <set>

namespace connectx {
namespace {

struct Paint {
    DiscColour colour;
    std::u32string_view name;
    std::u32string_view shapes;
};

constexpr std::array<Paint, 9> PAINTS{{{DiscColour::RED, U"red", U"r🔴🟥❤"},
                                       {DiscColour::YELLOW, U"yellow", U"y🟡🟨💛"},
                                       {DiscColour::BLUE, U"blue", U"🔵🟦💙🔷"},
                                       {DiscColour::GREEN, U"green", U"🟢🟩💚"},
                                       {DiscColour::ORANGE, U"orange", U"🟠🟧🧡🔶"},
                                       {DiscColour::PURPLE, U"purple", U"🟣🟪💜"},
                                       {DiscColour::BROWN, U"brown", U"🟤🟫🤎"},
                                       {DiscColour::BLACK, U"black", U"⚫⬛🖤●⬤■◼◾▪◆"},
                                       {DiscColour::WHITE, U"white", U"⚪⬜🤍○◯□◻◽▫◇"}}};

/// Whether the symbol is `word`, or has it as a part, as ":red_circle:" and "Cell.RED" have "red".
bool hasWord(const Symbol& symbol, std::u32string_view word) {
    const std::string text = encodeUtf8(lowered(symbol));
    return std::ranges::count(split(text, ":_.-"), encodeUtf8(word)) > 0;
}

bool isAnyOf(const Symbol& symbol, std::initializer_list<std::u32string_view> words) {
    return std::ranges::count(words, lowered(symbol)) > 0;
}

const Paint* paintOf(const Symbol& symbol) {
    const auto* paint = std::ranges::find_if(PAINTS, [&](const Paint& known) {
        return isAmong(lowered(symbol), known.shapes) || hasWord(symbol, known.name);
    });
    return paint == PAINTS.end() ? nullptr : paint;
}

} // namespace

Emptiness emptinessOf(const Symbol& symbol) {
    if (symbol == BLANK || isAmong(symbol, U"._·") || hasWord(symbol, U"empty") ||
        isAnyOf(symbol, {U"none", U"null", U"nil", U"nan", U"undefined", U"blank", U"&nbsp;"})) {
        return Emptiness::ALWAYS;
    }
    if (isAmong(symbol, U"0-")) {
        return Emptiness::MOSTLY;
    }
    const std::optional<DiscColour> colour = colourOf(symbol);
    if (colour == DiscColour::BLACK || colour == DiscColour::WHITE || isAmong(symbol, U"eE*+~•∙⋅・")) {
        return Emptiness::OFTEN;
    }
    const bool isDisc = colour == DiscColour::RED || colour == DiscColour::YELLOW || usuallyStarts(symbol);
    return isDisc ? Emptiness::NEVER : Emptiness::UNKNOWN;
}

std::optional<DiscColour> colourOf(const Symbol& symbol) {
    const Paint* paint = paintOf(symbol);
    return paint != nullptr ? std::optional(paint->colour) : std::nullopt;
}

bool isCross(const Symbol& symbol) {
    return isAmong(symbol, U"xX×✕✖✗✘❌❎") || lowered(symbol) == U":x:";
}

bool usuallyStarts(const Symbol& symbol) {
    return isCross(symbol) || isAnyOf(symbol, {U"1", U":one:", U"p1", U"+1"});
}

std::optional<int> usualStarter(const std::array<Symbol, 2>& sides) {
    const int first = usuallyStarts(sides[0]) ? 0 : 1;
    const Symbol& other = sides.at(1 - first);
    const bool isCustom = isCross(sides.at(first))
                              ? !usuallyStarts(other)
                              : usuallyStarts(sides.at(first)) && isAnyOf(other, {U"2", U":two:", U"p2"});
    return isCustom ? std::optional(first) : std::nullopt;
}

bool usuallyFollows(const Symbol& symbol) {
    return isAmong(symbol, U"oO2⭕") || isAnyOf(symbol, {U":o:", U":two:", U"p2"});
}

bool answersTo(const Symbol& symbol, const Symbol& name) {
    if (lowered(symbol) == lowered(name)) {
        return true;
    }
    // A letter answers to every colour that it could stand for: B to blue and to black.
    const auto* named = std::ranges::find(PAINTS, lowered(name), &Paint::name);
    return named != PAINTS.end() && (paintOf(symbol) == named || lowered(symbol) == named->name.substr(0, 1));
}

std::string nameToType(const Symbol& symbol) {
    const Paint* paint = paintOf(symbol);
    return printable(encodeUtf8(paint != nullptr ? paint->name : symbol));
}

Symbol symbolTyped(std::string_view name) {
    Symbol symbol = decodeUtf8(trim(name, " \""));
    std::erase_if(symbol, isOrnament);
    return symbol;
}

bool isOrnament(char32_t letter) {
    return isAmong({letter}, U"\uFE0E\uFE0F\u20E3\u200D") || (letter >= 0x1F3FB && letter <= 0x1F3FF);
}

Symbol lowered(Symbol symbol) {
    for (char32_t& letter : symbol) {
        letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    }
    return symbol;
}

bool isAmong(const Symbol& symbol, std::u32string_view letters) {
    return symbol.size() == 1 && letters.find(symbol[0]) != std::u32string_view::npos;
}

Symbols distinctIn(const std::vector<Symbols>& rows) {
    Symbols distinct;
    std::set<std::u32string_view> seen;
    for (const Symbols& row : rows) {
        std::ranges::copy_if(row, std::back_inserter(distinct),
                             [&](const Symbol& symbol) { return seen.insert(symbol).second; });
    }
    return distinct;
}

} // namespace connectx
