// The Settings screen, and its dialog that waits for a key.
#include "desktop/scene/keymap.hpp"
#include "desktop/screens/screens.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

template <class Value>
void set(const View& view, Value Preferences::*field, const Value& value) {
    Preferences preferences = view.scene.preferences;
    preferences.*field = value;
    view.send(preferences);
}

template <class Value>
void choices(const View& view, const char* id, const char* label, Value Preferences::*field,
             const std::vector<const char*>& names) {
    std::vector<Button> buttons;
    for (int index = 0; index < std::ssize(names); ++index) {
        const auto value = static_cast<Value>(index);
        buttons.push_back({fmt::format("{}-{}", id, index), names[index],
                           [&view, field, value] { set(view, field, value); },
                           view.scene.preferences.*field == value ? Look::CHOSEN : Look::CHOICE});
    }
    paragraph(view.ui, label, Font::LABEL, view.ui.theme.text);
    buttonRow(view.ui, buttons);
    view.ui.space(view.ui.scale.gap(6));
}

void drawKeys(const View& view) {
    Ui& ui = view.ui;
    paragraph(ui, "Keys", Font::HEADING, ui.theme.text);
    paragraph(ui, "The arrows, Enter, Esc, Tab and the digits always keep their meaning.", Font::SMALL,
              ui.theme.quietText);
    int index = 0;
    for (const Shortcut& shortcut : shortcuts()) {
        const std::string key = keyFor(shortcut, view.scene.preferences);
        button(ui, labelledRow(ui, shortcut.purpose, ui.scale.em(170)),
               {fmt::format("key-{}", shortcut.id), key.empty() ? "None" : key,
                view.sends(Action::ASK_FOR_KEY, index++)});
    }
    buttonRow(ui, {{"reset-keys", "Reset the keys", [&] { set(view, &Preferences::keys, {}); }}});
}

} // namespace

void drawSettingsScreen(const View& view) {
    Ui& ui = view.ui;
    const Preferences& preferences = view.scene.preferences;
    const Rect room = ui.window().inset(ui.scale.gap(24));
    ui.panel("settings", room.centred(std::min(room.width, ui.scale.em(680)), room.height), [&] {
        titleRow(ui, "Settings", Font::TITLE, {"back", "Back", view.sends(Action::LEAVE_SCREEN)});
        drawStorageWarning(view);
        ui.card([&] {
            choices(view, "theme", "Theme", &Preferences::theme, {"Dark", "Light", "High contrast"});
            choices(view, "animation", "Animation", &Preferences::pace, {"None", "Slow", "Normal", "Fast"});
            stepper(ui, {"text", "Text size", preferences.textPercent, Preferences::MIN_TEXT_PERCENT,
                         Preferences::MAX_TEXT_PERCENT,
                         [&](int percent) { set(view, &Preferences::textPercent, percent); }, 25, "%"});
        });
        ui.card([&] {
            choices(view, "muted", "Sound", &Preferences::muted, {"On", "Muted"});
            stepper(ui, {"volume", "Volume", preferences.volume, 0, 100,
                         [&](int volume) { set(view, &Preferences::volume, volume); }, 10, "%"});
        });
        ui.card([&] { drawKeys(view); });
    });
}

void drawKeyQuestion(const View& view) {
    Ui& ui = view.ui;
    paragraph(ui, shortcuts()[view.scene.editedShortcut].purpose, Font::HEADING, ui.theme.text);
    paragraph(ui, "Press the new key, with Ctrl or Alt if you like. Esc keeps the old one.", Font::BODY,
              ui.theme.text);
    ui.space(ui.scale.gap(6));
    buttonRow(ui, {{"cancel", "Cancel", view.sends(Action::CLOSE_DIALOG)}});
}

} // namespace connectx
