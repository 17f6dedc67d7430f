// The widgets: text, buttons and steppers, in the theme's look.
#pragma once

#include "desktop/ui/ui.hpp"
#include "presenters/view_parts.hpp"

#include <functional>
#include <string>
#include <vector>

namespace connectx {

using Handler = std::function<void()>;

struct Button {
    std::string id;
    std::string label;
    Handler onPress;
    Look look = Look::PLAIN;
    /// A disabled button keeps the focus, so that the focus does not jump away under the keys.
    bool enabled = true;
    std::optional<Sprite> icon = {};
    /// What speech says in place of a label that is only a sign, or missing.
    std::string spoken = {};

    [[nodiscard]] Button with(Sprite picture) const;
    [[nodiscard]] Button spokenAs(std::string words) const;

    /// The same with no label, if it has an icon.
    [[nodiscard]] Button compact() const;
};

using ButtonRow = std::vector<Button>;

/// Nothing for Icon::NONE.
[[nodiscard]] std::optional<Sprite> spriteOf(Icon icon);

/// Text that wraps over as many rows as it needs. Speech reads it when it appears.
void paragraph(Ui& ui, std::string_view text, Font font, Colour colour, Align align = Align::LEFT);

/// The small heading of a group, and a larger one. Speech says them when the focus reaches the group.
void caption(Ui& ui, std::string_view text);
void groupLabel(Ui& ui, std::string_view text);

void warningCard(Ui& ui, std::string_view text);

void button(Ui& ui, Rect rect, const Button& spec);
[[nodiscard]] int buttonWidth(Ui& ui, const Button& spec);

/// A heading with a button at its right. The `others` go between the two, or on a row below if they do not
/// fit.
void titleRow(Ui& ui, std::string_view title, Font font, const Button& spec, const ButtonRow& others = {});

/// Buttons that share a row, or several rows if their labels need it.
void buttonRow(Ui& ui, const std::vector<Button>& buttons);

/// A row with a label and a space of `width` for a control. If both do not fit, the label gets a row
/// of its own.
Rect labelledRow(Ui& ui, std::string_view label, int width, std::string_view note = {});

struct Stepper {
    std::string id;
    std::string label;
    int value;
    int low;
    int high;
    std::function<void(int)> onChange;
    int step = 1;
    /// Any other stepper shows its range.
    bool isPercentage = false;
};

void stepper(Ui& ui, const Stepper& spec);

void focusRing(Ui& ui, Rect rect, int radius);

} // namespace connectx
