// The widgets.
#include "desktop/ui/widgets.hpp"

#include "text/speech.hpp"
#include "text/window.hpp"

#include <numeric>

namespace connectx {
namespace {

bool isChoice(Look look) {
    return look == Look::CHOICE || look == Look::CHOSEN;
}

Font fontOf(const Button& spec) {
    if (spec.look == Look::LIST) {
        return Font::BODY;
    }
    return isChoice(spec.look) ? Font::CAPTION : Font::LABEL;
}

Colour fillOf(const Theme& theme, const Button& spec, bool hovered) {
    if (!spec.enabled) {
        return theme.control.faded(0.45);
    }
    if (spec.look == Look::PRIMARY) {
        return hovered ? theme.accentHover : theme.accent;
    }
    if (spec.look == Look::CHOSEN) {
        return theme.selected;
    }
    return hovered ? theme.controlHover : theme.control;
}

bool isFace(Sprite icon) {
    return icon >= Sprite::FACE_BEGINNER;
}

int iconSize(const Ui& ui, const Button& spec) {
    return spec.icon ? ui.scale.em(isFace(*spec.icon) ? 34 : 20) : 0;
}

/// What a button needs beside its label, apart from its margins.
int signsWidth(const Ui& ui, const Button& spec) {
    return iconSize(ui, spec) + (spec.icon && !spec.label.empty() ? ui.scale.gap(8) : 0) +
           (spec.look == Look::LIST ? ui.scale.em(20) : 0);
}

std::string spokenOf(const Button& spec) {
    const std::string& name = spec.spoken.empty() ? spec.label : spec.spoken;
    if (!spec.enabled) {
        return text::A_DISABLED_BUTTON(name);
    }
    return spec.look == Look::CHOSEN ? text::A_CHOSEN_BUTTON(name) : text::A_BUTTON(name);
}

void drawLabel(Ui& ui, Rect rect, const Button& spec, Colour ink) {
    const bool isList = spec.look == Look::LIST;
    rect = rect.inset(ui.scale.gap(isList ? 12 : 6), 0);
    if (isList) {
        ui.paint.sprite(Sprite::CHEVRON, rect.cutRight(ui.scale.em(16), ui.scale.em(4)), ui.theme.quietText);
    } else if (spec.icon) {
        const int needed = signsWidth(ui, spec) + ui.paint.widthOf(spec.label, fontOf(spec));
        rect = rect.centred(std::min(needed, rect.width), rect.height);
    }
    if (spec.icon) {
        ui.paint.sprite(*spec.icon, rect.cutLeft(iconSize(ui, spec), ui.scale.gap(8)),
                        isFace(*spec.icon) ? PURE_WHITE : ink);
    }
    ui.paint.block(rect, spec.label, fontOf(spec), ink, isList ? Align::LEFT : Align::CENTRE);
}

void drawLines(Ui& ui, std::string_view text, Font font, Colour colour, Align align = Align::LEFT) {
    const Painter::Lines set = ui.paint.wrap(text, font, ui.rowWidth());
    for (const std::string& line : set.lines) {
        ui.paint.text(ui.row(ui.paint.lineHeight(set.font), ui.scale.em(2)), line, set.font, colour, align);
    }
    ui.row(0, ui.scale.gap(6));
}

/// Lays out buttons that are known to fit one row: equally wide if all labels allow it.
void placeButtons(Ui& ui, const std::vector<Button>& buttons) {
    const int count = static_cast<int>(buttons.size());
    const int gap = ui.scale.gap(10);
    const int room = ui.rowWidth() - gap * (count - 1);
    std::vector<int> widths;
    int height = 0;
    for (const Button& spec : buttons) {
        widths.push_back(buttonWidth(ui, spec));
        const int width = room - ui.scale.gap(28) - signsWidth(ui, spec);
        const int lines = std::max(1, ui.paint.wrap(spec.label, fontOf(spec), width).count());
        const int extra =
            spec.look == Look::PRIMARY ? ui.scale.gap(8) : (isChoice(spec.look) ? -ui.scale.gap(6) : 0);
        height =
            std::max(height, ui.controlHeight() + extra + (lines - 1) * ui.paint.lineHeight(fontOf(spec)));
    }
    const bool equal = *std::max_element(widths.begin(), widths.end()) * count <= room;
    const int spare = (room - std::accumulate(widths.begin(), widths.end(), 0)) / count;
    Rect row = ui.row(height);
    for (int index = 0; index < count; ++index) {
        const int width = equal ? room / count : widths[index] + spare;
        button(ui, index + 1 == count ? row : row.cutLeft(width, gap), buttons[index]);
    }
}

} // namespace

Button Button::with(Sprite picture) const {
    Button changed = *this;
    changed.icon = picture;
    return changed;
}

Button Button::spokenAs(std::string words) const {
    Button changed = *this;
    changed.spoken = std::move(words);
    return changed;
}

Button Button::compact() const {
    Button changed = spokenAs(label);
    changed.label = icon ? "" : label;
    return changed;
}

void paragraph(Ui& ui, std::string_view text, Font font, Colour colour, Align align) {
    ui.narrate(text);
    drawLines(ui, text, font, colour, align);
}

void caption(Ui& ui, std::string_view text) {
    ui.topic = text;
    drawLines(ui, text, Font::CAPTION, ui.theme.quietText);
}

void groupLabel(Ui& ui, std::string_view text) {
    ui.topic = text;
    drawLines(ui, text, Font::LABEL, ui.theme.text);
}

void warningCard(Ui& ui, std::string_view text) {
    ui.card(ui.theme.warning, [&] { paragraph(ui, text, Font::SMALL, ui.theme.onWarning); });
}

void focusRing(Ui& ui, Rect rect, int radius) {
    const int reach = 2 * std::max(2, ui.scale.gap(2));
    ui.paint.outline(rect.inset(-reach), ui.theme.focus, radius + reach, ui.theme.focusWidth * reach / 4);
}

std::optional<Sprite> spriteOf(Icon icon) {
    // In the order of Icon, after NONE. The faces and the portraits follow each other in both.
    constexpr std::array SPRITES{Sprite::PLAY,   Sprite::AGAIN,  Sprite::UNDO, Sprite::REDO, Sprite::HINT,
                                 Sprite::REVIEW, Sprite::PERSON, Sprite::LINK, Sprite::BOT};
    if (icon >= Icon::FIRST_FACE) {
        return static_cast<Sprite>(static_cast<int>(Sprite::FACE_BEGINNER) + static_cast<int>(icon) -
                                   static_cast<int>(Icon::FIRST_FACE));
    }
    return icon == Icon::NONE ? std::nullopt : std::optional(SPRITES.at(static_cast<int>(icon) - 1));
}

void button(Ui& ui, Rect rect, const Button& spec) {
    const Ui::Touch touch = ui.touch(spec.id, rect, spokenOf(spec));
    const Theme& theme = ui.theme;
    const int radius = isChoice(spec.look) ? ui.controlHeight() / 2 : ui.radius();
    ui.paint.box(rect, fillOf(theme, spec, touch.hovered), radius);
    // The chosen one has a thicker edge, so that it shows without colour too.
    const bool chosen = spec.look == Look::CHOSEN;
    ui.paint.outline(rect, chosen ? theme.accent : theme.border.faded(spec.enabled ? 1 : 0), radius,
                     chosen ? ui.scale.gap(2) + 1 : ui.scale.gap(1));
    if (touch.focused) {
        focusRing(ui, rect, radius);
    }

    const Colour ink = spec.look == Look::PRIMARY ? theme.onAccent : theme.text;
    drawLabel(ui, rect, spec, spec.enabled ? ink : theme.disabledText);
    if (touch.activated && spec.enabled) {
        spec.onPress();
    }
}

int buttonWidth(Ui& ui, const Button& spec) {
    return ui.paint.widthOf(spec.label, fontOf(spec)) + ui.scale.gap(28) + signsWidth(ui, spec);
}

void titleRow(Ui& ui, std::string_view title, Font font, const Button& spec, const ButtonRow& others) {
    const int gap = ui.scale.gap(8);
    ui.narrate(title);
    Rect row = ui.row(ui.controlHeight(), ui.scale.gap(12));
    const Rect last = row.cutRight(buttonWidth(ui, spec) + ui.scale.gap(others.empty() ? 16 : 0), gap);
    int needed = 0;
    for (const Button& other : others) {
        needed += buttonWidth(ui, other) + gap;
    }
    const bool fit = needed + ui.paint.widthOf(title, font) <= row.width;
    Rect between = row.cutRight(fit ? needed : 0).moved(gap, 0);
    for (const Button& other : fit ? others : ButtonRow()) {
        button(ui, between.cutLeft(buttonWidth(ui, other), gap), other);
    }
    button(ui, last, spec);
    ui.paint.block(row, title, font, ui.theme.text);
    buttonRow(ui, fit ? ButtonRow() : others);
}

void buttonRow(Ui& ui, const std::vector<Button>& buttons) {
    std::vector<Button> row;
    int used = 0;
    for (const Button& spec : buttons) {
        const int width = buttonWidth(ui, spec);
        if (!row.empty() && used + width > ui.rowWidth()) {
            placeButtons(ui, row);
            row.clear();
            used = 0;
        }
        row.push_back(spec);
        used += width + ui.scale.gap(10);
    }
    if (!row.empty()) {
        placeButtons(ui, row);
    }
}

Rect labelledRow(Ui& ui, std::string_view label, int width, std::string_view note) {
    const int gap = ui.scale.gap(16);
    const int labelWidth = ui.paint.widthOf(label, Font::LABEL);
    const bool shared = labelWidth + gap + width <= ui.rowWidth();
    ui.topic = label;
    if (!shared) {
        groupLabel(ui, label);
    }
    Rect row = ui.row(ui.controlHeight());
    const Rect control = row.cutRight(width, gap);
    if (shared) {
        ui.paint.text(row.cutLeft(labelWidth, gap), label, Font::LABEL, ui.theme.text);
    }
    if (ui.paint.widthOf(note, Font::SMALL) <= row.width) {
        ui.paint.text(row, note, Font::SMALL, ui.theme.quietText, Align::RIGHT);
    }
    return control;
}

void stepper(Ui& ui, const Stepper& spec) {
    const int side = ui.controlHeight();
    const int valueWidth = ui.scale.em(spec.isPercentage ? 88 : 52);
    Rect rect = labelledRow(ui, spec.label, 2 * side + valueWidth,
                            spec.isPercentage ? "" : text::RANGE(spec.low, spec.high));
    const std::string value = spec.isPercentage ? text::PERCENT(spec.value) : std::to_string(spec.value);
    button(ui, rect.cutLeft(side),
           Button{spec.id + "-less", "−", [&] { spec.onChange(std::max(spec.value - spec.step, spec.low)); },
                  Look::PLAIN, spec.value > spec.low}
               .spokenAs(text::LOWER(value)));
    button(ui, rect.cutRight(side),
           Button{spec.id + "-more", "+", [&] { spec.onChange(std::min(spec.value + spec.step, spec.high)); },
                  Look::PLAIN, spec.value < spec.high}
               .spokenAs(text::RAISE(value)));
    ui.paint.text(rect, value, Font::HEADING, ui.theme.text, Align::CENTRE);
    ui.topic.clear();
}

} // namespace connectx
