// The People screen.
#include "desktop/screens/screens.hpp"
#include "text/people.hpp"

namespace connectx {
namespace {

/// Each level's face: faint until it is beaten, and then with a star, which is pale if that took help.
void drawLadder(Ui& ui, Rect row, const std::vector<PeopleView::Rung>& ladder) {
    const int size = std::min(row.height, row.width / static_cast<int>(ladder.size()) * 5 / 6);
    for (const PeopleView::Rung& rung : ladder) {
        const Rect place = row.cutLeft(size, size / 5).centred(size, size);
        const bool isBeaten = rung.state != Ladder::Rung::UNBEATEN;
        ui.paint.sprite(spriteOf(rung.face).value(), place, PURE_WHITE.faded(isBeaten ? 1 : 0.3));
        if (isBeaten) {
            ui.paint.sprite(Sprite::STAR, place.centred(size / 2, size / 2).moved(size * 2 / 5, size / 3),
                            rung.state == Ladder::Rung::BEATEN ? lookOf(Dye::YELLOW).*ui.theme.sign
                                                               : ui.theme.quietText);
            ui.narrate(rung.words);
        }
    }
}

void drawPerson(Ui& ui, Stage& stage, const PeopleView::Card& card) {
    ui.card([&] {
        ui.topic = card.name;
        const int height = ui.scale.em(52);
        const int ladderWidth = height * 6;
        Rect row = ui.row(height);
        ui.paint.sprite(spriteOf(card.portrait).value(), row.cutLeft(height, ui.scale.gap(14)));
        const Rect ladder =
            row.width >= ladderWidth + ui.scale.em(160) ? row.cutRight(ladderWidth) : ui.row(height);
        ui.narrate(card.name);
        ui.paint.text(row, card.name, Font::HEADING, ui.theme.text);
        drawLadder(ui, ladder, card.ladder);
        buttonRow(ui, stage.buttonsFor(card.actions));
    });
}

} // namespace

void drawScreen(Ui& ui, Stage& stage, const PeopleView& view) {
    drawPage(ui, "people", 720, [&] {
        titleRow(ui, text::PEOPLE(), Font::TITLE, backButton(stage));
        drawStorageWarning(ui, stage);
        if (!view.nobody.empty()) {
            ui.card([&] { paragraph(ui, view.nobody, Font::BODY, ui.theme.quietText); });
        }
        for (const PeopleView::Card& card : view.cards) {
            drawPerson(ui, stage, card);
        }
        ui.topic.clear();
        buttonRow(ui, stage.buttonsFor(view.actions));
    });
}

} // namespace connectx
