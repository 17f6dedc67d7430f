// Builds ImGui's atlas from the system's fonts.
#include "desktop/graphics/fonts.hpp"

#include "base/strings.hpp"
#include "desktop/graphics/imgui_compat.hpp"

#include <algorithm>
#include <cmath>

namespace connectx {
namespace {

/// What the English labels use beyond ASCII.
constexpr std::u32string_view OWN_LETTERS = U"·…−«‹›»";

struct Design {
    Weight weight;
    /// The line height at scale 1.
    float size;
    std::optional<Font> smaller;
};

/// In the order of Font.
constexpr std::array<Design, 8> DESIGNS{{{Weight::SEMIBOLD, 14, std::nullopt},
                                         {Weight::REGULAR, 18, Font::TINY},
                                         {Weight::SEMIBOLD, 18, Font::TINY},
                                         {Weight::REGULAR, 21, Font::SMALL},
                                         {Weight::SEMIBOLD, 21, Font::CAPTION},
                                         {Weight::BOLD, 26, Font::LABEL},
                                         {Weight::BOLD, 32, Font::HEADING},
                                         {Weight::BOLD, 50, Font::TITLE}}};

} // namespace

std::optional<Font> smallerThan(Font font) {
    return DESIGNS.at(static_cast<int>(font)).smaller;
}

Fonts::Fonts(SystemFonts found) : system(std::move(found)) {
    for (Style& style : styles) {
        style.extraLetters.insert(OWN_LETTERS.begin(), OWN_LETTERS.end());
    }
}

void Fonts::require(std::string_view text, Font font) {
    if (std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; })) {
        return;
    }
    for (const char32_t letter : decodeUtf8(text)) {
        // ImGui's characters have 16 bits.
        if (letter > 0x7F && letter < 0xFFFF &&
            styles[static_cast<int>(font)].extraLetters.insert(letter).second) {
            stale = true;
        }
    }
}

const Typeface* Fonts::typefaceIn(const FontFile& file) {
    const auto [entry, isNew] = typefaces.try_emplace({file.path, file.index});
    if (isNew) {
        entry->second = Typeface::open(file);
    }
    return entry->second ? &*entry->second : nullptr;
}

void Fonts::prepare(float scale, const std::string& language) {
    if (!stale && scale == builtScale && language == builtLanguage) {
        return;
    }
    stale = false;
    builtScale = scale;
    builtLanguage = language;
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetIO().Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors;
    for (std::size_t index = 0; index < styles.size(); ++index) {
        styles[index].height = static_cast<int>(std::lround(DESIGNS[index].size * scale));
        build(styles[index], DESIGNS[index].weight);
    }
    imgui_compat::uploadFonts();
}

void Fonts::build(Style& style, Weight weight) {
    const Typeface* preferred = typefaceIn(system.preferred(weight));
    style.ranges = {{preferred, {' ', '~'}}};
    for (const char32_t letter : style.extraLetters) {
        std::vector<ImWchar>& ranges =
            style.ranges[typefaceIn(system.covering(letter, weight, builtLanguage))];
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(letter));
    }
    ImFontConfig config;
    config.SizePixels = static_cast<float>(style.height);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F; // unhinted thin strokes look faint otherwise
    if (preferred == nullptr) {
        style.face = ImGui::GetIO().Fonts->AddFontDefault(&config);
        return;
    }
    const auto add = [&](const Typeface& typeface) {
        std::vector<ImWchar>& ranges = style.ranges[&typeface];
        ranges.push_back(0);
        config.GlyphRanges = ranges.data();
        config.FontData = typeface.bytes.get();
        config.FontDataSize = typeface.size;
        config.FontNo = typeface.index;
        config.SizePixels = static_cast<float>(style.height) * (typeface.emsPerLine / preferred->emsPerLine);
        return imgui_compat::addBorrowedFont(config);
    };
    style.face = add(*preferred);
    config.MergeMode = true;
    for (const auto& [typeface, ranges] : style.ranges) {
        if (typeface != nullptr && typeface != preferred) {
            add(*typeface);
        }
    }
}

} // namespace connectx
