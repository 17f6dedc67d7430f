// A row of discs to choose from, and a switch.
#include "desktop/screens/disc_dialog.hpp"

#include "text/colours.hpp"
#include "text/game.hpp"
#include "text/window.hpp"

namespace connectx {

void DiscDialog::chooseDye(Dye dye) {
    Preferences changed = stage.preferences();
    if (changed.dyes[other(seat)] == dye) {
        changed.dyes[other(seat)] = changed.dyes[seat];
    }
    changed.dyes[seat] = dye;
    stage.change(changed);
}

void DiscDialog::chooseHelp(bool isOn) {
    Preferences changed = stage.preferences();
    changed.helped[seat] = isOn;
    stage.change(changed);
}

void DiscDialog::drawContent(Ui& ui) {
    const Preferences& preferences = stage.preferences();
    drawHeader(ui, text::nameOf(lineup, seat));
    groupLabel(ui, text::DISC_COLOUR());
    const int count = static_cast<int>(DISC_LOOKS.size());
    const int gap = ui.scale.gap(10);
    Rect row = ui.row((ui.rowWidth() + gap) / count - gap, ui.scale.gap(18));
    for (int index = 0; index < count; ++index) {
        const auto dye = static_cast<Dye>(index);
        const bool isChosen = dye == preferences.dyes[seat];
        const Button spec{"dye-" + std::to_string(index), "", stage.posts([this, dye] { chooseDye(dye); }),
                          choiceLook(isChosen)};
        const Rect place = row.cutLeft(row.height, gap);
        button(ui, place, spec.spokenAs(text::nameOf(dye)));
        ui.paint.disc(seat, dye, place.inset(place.height / 8));
        if (isChosen) {
            ui.prefer(spec.id);
        }
    }
    if (lineup.isPerson(seat)) {
        groupLabel(ui, text::HELP_FOR_SEAT());
        paragraph(ui, text::ABOUT_HELP_FOR_SEAT(), Font::SMALL, ui.theme.quietText);
        const auto choice = [&](const char* name, const text::Phrase<>& label, bool isOn) {
            return Button{name, label(), stage.posts([this, isOn] { chooseHelp(isOn); }),
                          choiceLook(preferences.helped[seat] == isOn)};
        };
        buttonRow(ui, {choice("help-off", text::OFF, false), choice("help-on", text::ON, true)});
    }
}

} // namespace connectx
