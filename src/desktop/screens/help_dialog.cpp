// The rules in a sentence, and the list of controls.
#include "desktop/screens/help_dialog.hpp"

#include "desktop/controls/keymap.hpp"
#include "text/controls.hpp"
#include "text/window.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace connectx {
namespace {

/// What a control does and its keys: side by side, or one over the other in a narrow dialog.
void drawControl(Ui& ui, std::string_view purpose, std::string_view keys) {
    const int half = ui.rowWidth() / 2;
    if (std::max(ui.paint.widthOf(purpose, Font::BODY), ui.paint.widthOf(keys, Font::LABEL)) >= half) {
        paragraph(ui, purpose, Font::BODY, ui.theme.quietText);
        paragraph(ui, keys, Font::LABEL, ui.theme.text);
        return;
    }
    Rect row = ui.row(ui.paint.lineHeight(Font::BODY), ui.scale.gap(8));
    ui.paint.text(row.cutLeft(half), purpose, Font::BODY, ui.theme.quietText);
    ui.paint.text(row, keys, Font::LABEL, ui.theme.text);
}

/// The shortcut's own key, and the fixed ones that do the same.
std::string keysFor(const Shortcut& shortcut, const KeyChoices& choices) {
    std::vector<std::string> names{nameFor(shortcut, choices)};
    if (shortcut.key == Key::CONFIRM) {
        names.insert(names.end(), {"Enter", "Down"});
    } else if (shortcut.key == Key::FULLSCREEN) {
        names.emplace_back("Alt+Enter");
    }
    std::erase(names, "");
    std::ranges::transform(names, names.begin(), text::keyLabel);
    return names.empty() ? text::NONE() : fmt::to_string(fmt::join(names, ", "));
}

} // namespace

void HelpDialog::drawContent(Ui& ui) {
    const Rules& rules =
        stage.board() != nullptr ? stage.board()->shown.rules() : stage.session.lastSetup.rules;
    drawHeader(ui, text::HOW_TO_PLAY());
    paragraph(ui, text::THE_RULES(rules.winLength()), Font::BODY, ui.theme.text);
    ui.space(ui.scale.gap(8));
    // With speech, each line can have the focus, and is read only then.
    int lines = 0;
    const auto line = [&](const std::string& purpose, const std::string& keys) {
        Rect rect = ui.row(0, 0);
        ui.unspoken([&] { drawControl(ui, purpose, keys); });
        rect.height = ui.row(0, 0).y - rect.y - ui.scale.gap(8);
        if (stage.preferences().speaks &&
            ui.keyTouch("line-" + std::to_string(++lines), rect, text::SIDE_BY_SIDE(purpose, keys)).focused) {
            focusRing(ui, rect, ui.radius());
        }
    };
    const auto fixedLines = [&](std::span<const text::Control> controls) {
        for (const text::Control& control : controls) {
            line(control.purpose(), control.keys());
        }
    };
    caption(ui, text::MOUSE_AND_KEYBOARD());
    fixedLines(text::DROP_CONTROLS);
    for (const Shortcut& shortcut : shortcuts()) {
        line(shortcut.purpose(), keysFor(shortcut, stage.preferences().keys));
    }
    fixedLines(text::FOCUS_CONTROLS);
    ui.space(ui.scale.gap(8));
    caption(ui, text::GAME_CONTROLLER());
    fixedLines(text::PAD_CONTROLS);
}

} // namespace connectx
