// The Settings screen, and its dialog that waits for a key.
#include "desktop/board/parts.hpp"
#include "desktop/screens/key_dialog.hpp"
#include "desktop/screens/question_dialogs.hpp"
#include "desktop/screens/screens.hpp"
#include "system/languages.hpp"
#include "text/controls.hpp"
#include "text/language.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

template <class Value>
Handler sets(Stage& stage, Value Preferences::*field, const Value& value) {
    return stage.posts([&stage, field, value] {
        Preferences changed = stage.preferences();
        changed.*field = value;
        stage.change(changed);
    });
}

void askForLanguage(Stage& stage) {
    const auto choice = [&stage](const std::string& code, std::string label) {
        const auto choose = [&stage, code] {
            Preferences changed = stage.preferences();
            changed.language = code;
            stage.change(changed);
            stage.setLanguage(code);
        };
        return Button{"language-" + code, std::move(label), choose,
                      choiceLook(code == (stage.isLanguageChosen() ? stage.language() : ""))};
    };
    ButtonRow choices{choice("", text::SYSTEM_LANGUAGE())};
    for (const std::string& code : shippedLanguages()) {
        choices.push_back(choice(code, ownNameOf(code)));
    }
    stage.ask<ChoiceDialog>(text::LANGUAGE(), choices);
}

void drawLanguage(Ui& ui, Stage& stage) {
    const Button list{"language", text::say(text::OWN_NAME.english),
                      stage.posts([&stage] { askForLanguage(stage); }), Look::LIST};
    button(ui, labelledRow(ui, text::LANGUAGE(), ui.scale.em(280)), list.with(Sprite::GLOBE));
    if (stage.language() != ENGLISH) {
        drawQuiet(ui, text::ABOUT_TRANSLATION());
    }
}

template <class Value>
void drawChoices(Ui& ui, Stage& stage, const std::string& id, const text::Phrase<>& label,
                 Value Preferences::*field, const std::vector<text::Phrase<>>& names) {
    ButtonRow buttons;
    for (int index = 0; index < std::ssize(names); ++index) {
        const auto value = static_cast<Value>(index);
        buttons.push_back({id + '-' + std::to_string(index), names[index](), sets(stage, field, value),
                           choiceLook(stage.preferences().*field == value)});
    }
    groupLabel(ui, label());
    buttonRow(ui, buttons);
    ui.space(ui.scale.gap(6));
}

void drawKeys(Ui& ui, Stage& stage) {
    paragraph(ui, text::KEYS(), Font::HEADING, ui.theme.text);
    drawQuiet(ui, text::FIXED_KEYS());
    KeyChoices usual;
    for (const Shortcut& shortcut : shortcuts()) {
        const std::string name = nameFor(shortcut, stage.preferences().keys);
        button(ui, labelledRow(ui, shortcut.purpose(), ui.scale.em(170)),
               {std::string("key-") + shortcut.id, name.empty() ? text::NONE() : text::keyLabel(name),
                stage.posts([&stage, &shortcut] { stage.ask<KeyDialog>(shortcut); })});
        if (stage.preferences().keys.contains(shortcut.id)) {
            usual[shortcut.id] = shortcut.usualName;
        }
    }
    ui.topic.clear();
    buttonRow(ui, {{"reset-keys", text::RESET_KEYS(), sets(stage, &Preferences::keys, usual)}});
}

} // namespace

void drawScreen(Ui& ui, Stage& stage, const SettingsView& /*view*/) {
    const Preferences& preferences = stage.preferences();
    drawPage(ui, "settings", 680, [&] {
        titleRow(ui, text::SETTINGS(), Font::TITLE, backButton(stage));
        drawStorageWarning(ui, stage);
        ui.card([&] { drawLanguage(ui, stage); });
        ui.card([&] {
            drawChoices(ui, stage, "theme", text::THEME, &Preferences::theme,
                        {text::DARK, text::LIGHT, text::HIGH_CONTRAST});
            drawChoices(ui, stage, "animation", text::ANIMATION, &Preferences::pace,
                        {text::NONE, text::SLOW, text::NORMAL, text::FAST});
            stepper(ui, {"text", text::TEXT_SIZE(), preferences.textPercent, Preferences::MIN_TEXT_PERCENT,
                         Preferences::MAX_TEXT_PERCENT,
                         [&](int percent) { sets(stage, &Preferences::textPercent, percent)(); }, 25, true});
        });
        ui.card([&] {
            drawChoices(ui, stage, "muted", text::SOUND, &Preferences::muted, {text::ON, text::MUTED});
            stepper(ui, {"volume", text::VOLUME(), preferences.volume, 0, 100,
                         [&](int volume) { sets(stage, &Preferences::volume, volume)(); }, 10, true});
            drawChoices(ui, stage, "speech", text::SPEECH, &Preferences::speaks, {text::OFF, text::ON});
        });
        ui.card([&] { drawKeys(ui, stage); });
    });
}

void KeyDialog::assign(const std::string& name) {
    if (isFixed(name) && name != edited.usualName) {
        stage.warn(text::KEY_IS_FIXED(text::keyLabel(name)));
        return;
    }
    stage.notice.reset();
    Preferences changed = stage.preferences();
    for (const Shortcut& shortcut : shortcuts()) {
        if (&shortcut != &edited && nameFor(shortcut, changed.keys) == name) {
            changed.keys[shortcut.id].clear();
            stage.tell(text::KEY_TAKEN(text::keyLabel(name), shortcut.purpose()));
        }
    }
    changed.keys[edited.id] = name;
    stage.change(changed);
    stage.closeDialog();
}

void KeyDialog::drawContent(Ui& ui) {
    paragraph(ui, edited.purpose(), Font::HEADING, ui.theme.text);
    paragraph(ui, text::PRESS_NEW_KEY(), Font::BODY, ui.theme.text);
    ui.space(ui.scale.gap(6));
    buttonRow(ui, {cancelButton()});
}

} // namespace connectx
