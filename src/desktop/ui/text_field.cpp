// Draws a text field, and lets the pointer start, steer and end its editing.
#include "desktop/ui/text_field.hpp"

#include "base/strings.hpp"
#include "desktop/ui/widgets.hpp"
#include "text/speech.hpp"

namespace connectx {
namespace {

constexpr Font FONT = Font::BODY;

int offsetOf(Ui& ui, const TextEdit& edit, int place) {
    return ui.paint.widthOf(edit.shownUpTo(place), FONT);
}

int placeNearest(Ui& ui, const TextEdit& edit, int offset) {
    int place = 0;
    while (place < edit.length() && offsetOf(ui, edit, place) + offsetOf(ui, edit, place + 1) < 2 * offset) {
        ++place;
    }
    return place;
}

void drawEdit(Ui& ui, Ui::Typing& typing, Rect inside) {
    const TextEdit& edit = typing.edit;
    const std::string before = edit.shownUpTo(edit.caret());
    const std::string composing = printable(edit.composing);
    const std::string shown = before + composing + edit.shownUpTo(edit.length()).substr(before.size());
    const int thickness = ui.scale.gap(2);
    const int caret = ui.paint.widthOf(before + composing, FONT);
    const int width = ui.paint.widthOf(shown, FONT) + thickness;
    typing.scrolled = std::min({typing.scrolled, caret, std::max(0, width - inside.width)});
    typing.scrolled = std::max(typing.scrolled, caret + thickness - inside.width);

    const Rect line = inside.centred(inside.width, ui.paint.lineHeight(FONT)).moved(-typing.scrolled, 0);
    const auto between = [&](int from, int to) {
        return Rect{line.x + from, line.y, to - from, line.height};
    };
    ui.paint.clipped(inside, [&] {
        ui.paint.box(
            between(offsetOf(ui, edit, edit.selectionStart()), offsetOf(ui, edit, edit.selectionEnd())),
            ui.theme.selected);
        ui.paint.text(between(0, width), shown, FONT, ui.theme.text);
        ui.paint.box(between(ui.paint.widthOf(before, FONT), caret).cutBottom(thickness), ui.theme.accent);
        // It does not blink, which would never let the loop rest.
        ui.paint.box(between(caret, caret + thickness), ui.theme.text);
    });
}

} // namespace

bool textField(Ui& ui, const std::string& id, Rect rect, std::string& text, const std::string& hint,
               int mostLetters) {
    const Rect inside = rect.inset(ui.scale.gap(14), 0);
    const Ui::Touch touch = ui.touch(id, rect, text::A_TEXT_FIELD(text.empty() ? hint : printable(text)));
    ui.paint.box(rect, ui.theme.background, ui.radius());
    ui.paint.outline(rect, ui.theme.border, ui.radius(), ui.scale.gap(2));
    if (touch.focused) {
        focusRing(ui, rect, ui.radius());
        ui.focusedField = rect;
    }
    const bool editing = ui.typing && ui.typing->field == id && touch.focused;
    if (!editing && touch.activated) {
        ui.typing = {id, TextEdit(text, mostLetters)};
        ui.focus.moveTo(id);
    } else if (editing && touch.held) {
        TextEdit& edit = ui.typing->edit;
        edit.moveTo(placeNearest(ui, edit, ui.pointer().x - inside.x + ui.typing->scrolled),
                    !ui.wasJustPressed());
    } else if (editing && ui.wasJustPressed()) {
        ui.typing.reset();
        ui.focus.moveTo(""); // the user clicked elsewhere, so Enter starts the game again
    }

    if (!editing || !ui.typing) {
        ui.paint.text(inside, text.empty() ? hint : printable(text), FONT,
                      text.empty() ? ui.theme.quietText : ui.theme.text);
        return false;
    }
    const TextEdit& edit = ui.typing->edit;
    if (edit.length() == 0 && edit.composing.empty()) {
        ui.paint.text(inside, hint, FONT, ui.theme.quietText);
    }
    drawEdit(ui, *ui.typing, inside);
    const bool changed = text != edit.text();
    text = edit.text();
    return changed;
}

} // namespace connectx
