// Draws boxes, sprites and text.
#include "desktop/graphics/painter.hpp"

#include "base/strings.hpp"
#include "desktop/graphics/imgui_compat.hpp"
#include "desktop/graphics/scripts.hpp"

#include <cfloat>
#include <cmath>

namespace connectx {
namespace {

constexpr std::string_view ELLIPSIS = "…";

int fittingRadius(Rect rect, int radius) {
    return std::max(0, std::min({radius, rect.width / 2, rect.height / 2}));
}

void fillRect(Rect rect, Colour colour) {
    if (rect.width > 0 && rect.height > 0) {
        ImGui::GetWindowDrawList()->AddRectFilled(topLeft(rect), bottomRight(rect), packed(colour));
    }
}

std::size_t nextLetter(std::string_view words, std::size_t at) {
    do {
        ++at;
    } while (at < words.size() && (words[at] & 0xC0) == 0x80);
    return at;
}

} // namespace

void Painter::box(Rect rect, Colour colour, int radius) {
    if (hidden || rect.width <= 0 || rect.height <= 0 || colour.alpha == 0) {
        return;
    }
    note(rect, colour);
    radius = fittingRadius(rect, radius);
    if (radius > 0) {
        corners(rect, colour, radius, radius);
        fillRect(rect.cutTop(radius).inset(radius, 0), colour);
        fillRect(rect.cutBottom(radius).inset(radius, 0), colour);
    }
    fillRect(rect, colour);
}

void Painter::outline(Rect rect, Colour colour, int radius, int thickness) {
    radius = fittingRadius(rect, std::max(radius, thickness));
    if (hidden || radius == 0 || colour.alpha == 0) {
        return;
    }
    corners(rect, colour, radius, thickness);
    Rect across = rect.inset(radius, 0);
    Rect down = rect.inset(0, radius);
    for (const Rect side : {across.cutTop(thickness), across.cutBottom(thickness), down.cutLeft(thickness),
                            down.cutRight(thickness)}) {
        fillRect(side, colour);
    }
}

void Painter::corners(Rect rect, Colour colour, int radius, int thickness) {
    SDL_Texture* circle = textures.circle(radius, thickness);
    for (const bool low : {false, true}) {
        for (const bool right : {false, true}) {
            const Rect corner{right ? rect.right() - radius : rect.x, low ? rect.bottom() - radius : rect.y,
                              radius, radius};
            const ImVec2 from(right ? 0.5F : 0.0F, low ? 0.5F : 0.0F);
            ImGui::GetWindowDrawList()->AddImage(imgui_compat::textureId(circle), topLeft(corner),
                                                 bottomRight(corner), from, {from.x + 0.5F, from.y + 0.5F},
                                                 packed(colour));
        }
    }
}

void Painter::image(SDL_Texture* texture, Rect rect, Colour tint) {
    if (hidden) {
        return;
    }
    ImGui::GetWindowDrawList()->AddImage(imgui_compat::textureId(texture), topLeft(rect), bottomRight(rect),
                                         {0, 0}, {1, 1}, packed(tint));
}

void Painter::sprite(Sprite which, Rect rect, Colour tint) {
    if (const int size = std::min(rect.width, rect.height); size > 0) {
        image(textures.sprite(which, size), rect.centred(size, size), tint);
    }
}

void Painter::disc(Seat seat, Rect rect, Colour tint) {
    disc(seat, dyes[seat], rect, tint);
}

void Painter::disc(Seat seat, Dye dye, Rect rect, Colour tint) {
    if (const int size = std::min(rect.width, rect.height); size > 0) {
        image(textures.disc(seat, dye, size), rect.centred(size, size), tint);
    }
}

void Painter::note(Rect rect, Colour colour, std::string_view words, bool isCutShort) {
    if (strokes) {
        const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
        const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
        const Rect clip{static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x - from.x),
                        static_cast<int>(to.y - from.y)};
        strokes->push_back({rect, colour, clip, std::string(words), isCutShort});
    }
}

void Painter::text(Rect rect, std::string_view words, Font font, Colour colour, Align align) {
    if (hidden || words.empty()) {
        return;
    }
    std::optional<Font> fitting = font;
    while (fitting && widthOf(words, *fitting) > rect.width) {
        fitting = smallerThan(*fitting);
    }
    std::string shown(words);
    if (!fitting) {
        shown.resize(fittingBytes(words, font, rect.width - widthOf(ELLIPSIS, font)));
        shown += ELLIPSIS;
    }
    font = fitting.value_or(font);
    const int width = widthOf(shown, font);
    const int indent = align == Align::LEFT ? 0 : (rect.width - width) / (align == Align::CENTRE ? 2 : 1);
    const Rect line = rect.centred(rect.width, lineHeight(font)).moved(indent, 0);
    note({line.x, line.y, width, line.height}, colour, words, !fitting);
    shown = inVisualOrder(shown);
    ImGui::GetWindowDrawList()->AddText(fonts.face(font), static_cast<float>(line.height), topLeft(line),
                                        packed(colour), shown.data(), shown.data() + shown.size());
}

void Painter::block(Rect rect, std::string_view words, Font font, Colour colour, Align align) {
    if (hidden) {
        return;
    }
    const Lines set = wrap(words, font, rect.width, rect.height);
    if (lineHeight(set.font) * set.count() > rect.height) {
        note(rect, colour, words, true);
    }
    rect = rect.centred(rect.width, lineHeight(set.font) * set.count());
    for (const std::string& line : set.lines) {
        text(rect.cutTop(lineHeight(set.font)), line, set.font, colour, align);
    }
}

void Painter::clipped(Rect rect, const std::function<void()>& draw) {
    ImGui::GetWindowDrawList()->PushClipRect(topLeft(rect), bottomRight(rect), true);
    draw();
    ImGui::GetWindowDrawList()->PopClipRect();
}

int Painter::widthOf(std::string_view words, Font font) {
    if (words.empty()) {
        return 0;
    }
    const std::string shown = inVisualOrder(words);
    fonts.require(shown, font);
    const ImVec2 size = fonts.face(font)->CalcTextSizeA(static_cast<float>(lineHeight(font)), FLT_MAX, 0,
                                                        shown.data(), shown.data() + shown.size());
    return static_cast<int>(std::ceil(size.x));
}

std::size_t Painter::fittingBytes(std::string_view words, Font font, int width) {
    fonts.require(words, font);
    const char* rest = words.data();
    fonts.face(font)->CalcTextSizeA(static_cast<float>(lineHeight(font)), static_cast<float>(width) + 0.001F,
                                    0, words.data(), words.data() + words.size(), &rest);
    return rest - words.data();
}

Painter::Lines Painter::wrap(std::string_view words, Font font, int width, int height) {
    Lines set{{}, font};
    bool splitsWord = false;
    for (std::string_view rest = words; !rest.empty();) {
        std::size_t end = std::max(fittingBytes(rest, font, width), nextLetter(rest, 0));
        end = std::min(rest.find_first_not_of(' ', end), rest.size());
        if (end < rest.size()) {
            const std::size_t allowed = lastLineBreak(rest, end);
            splitsWord = splitsWord || allowed == 0;
            end = allowed > 0 ? allowed : end;
        }
        set.lines.emplace_back(trim(rest.substr(0, end), " "));
        rest.remove_prefix(end);
    }
    const std::optional<Font> smaller = smallerThan(font);
    return smaller && (splitsWord || set.count() * lineHeight(font) > height)
               ? wrap(words, *smaller, width, height)
               : set;
}

} // namespace connectx
