// The cards beside the board: the seats with their score, the hint, legends, and a failure of the engine.
#include "desktop/board/overlay.hpp"
#include "desktop/board/parts.hpp"
#include "text/coach.hpp"
#include "text/game.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

void drawSeat(Ui& ui, Seat seat, const SeatCard& card) {
    const bool active = card.isActive;
    const int clockWidth =
        std::max(ui.paint.widthOf("00:00", Font::LABEL), ui.paint.widthOf(card.time, Font::LABEL)) +
        ui.scale.gap(16);
    const bool isClockBelow =
        !card.time.empty() && ui.rowWidth() - clockWidth < ui.scale.em(120) + ui.scale.gap(110);
    const int below = isClockBelow ? ui.scale.em(28) : 0;
    Rect rect = ui.row(ui.scale.em(44) + ui.scale.gap(28) + below);
    ui.paint.box(rect, ui.theme.card, ui.scale.gap(14));
    ui.paint.outline(rect, active ? ui.theme.accent : ui.theme.border, ui.scale.gap(14),
                     ui.scale.gap(active ? 3 : 2));
    rect = rect.inset(ui.scale.gap(18), ui.scale.gap(8));
    const Rect beneath = rect.cutBottom(below);
    const int size = ui.scale.em(20) + ui.scale.gap(24);
    Rect picture = rect.cutLeft(size, ui.scale.gap(14)).centred(size, size);
    if (const std::optional<Sprite> portrait = spriteOf(card.portrait)) {
        ui.paint.sprite(*portrait, picture.inset(-size / 12));
        picture = picture.centred(size / 2, size / 2).moved(size * 2 / 5, size * 2 / 5);
    }
    ui.paint.disc(seat, picture);
    const std::string wins = std::to_string(card.wins);
    ui.paint.text(rect.cutRight(ui.paint.widthOf(wins, Font::TITLE), ui.scale.gap(8)), wins, Font::TITLE,
                  ui.theme.text);
    if (!card.time.empty()) {
        const Rect face =
            isClockBelow ? beneath : rect.cutRight(clockWidth, ui.scale.gap(8)).inset(0, ui.scale.gap(8));
        ui.paint.box(face,
                     card.isShortOfTime ? ui.theme.warning : (active ? ui.theme.selected : ui.theme.control),
                     ui.scale.gap(8));
        ui.paint.text(face, card.time, Font::LABEL, card.isShortOfTime ? ui.theme.onWarning : ui.theme.text,
                      Align::CENTRE);
    }
    // A role that needs two lines takes the card's margins.
    rect = rect.inset(0, ui.paint.widthOf(card.role, Font::TINY) <= rect.width ? ui.scale.gap(6)
                                                                               : -ui.scale.gap(5));
    ui.paint.text(rect.cutTop(ui.scale.em(22)), card.name, Font::LABEL, ui.theme.text);
    ui.paint.block(rect, card.role, Font::SMALL, ui.theme.quietText);
}

} // namespace

void drawSeats(Ui& ui, const Match& match, const PerSeat<SeatCard>& seats) {
    ui.narrate(text::SIDE_BY_SIDE(text::pairing(match.lineup), text::describe(match.game.rules())));
    for (const Seat seat : SEATS) {
        drawSeat(ui, seat, seats[seat]);
    }
}

void drawHint(Ui& ui, Stage& stage, const BoardView& view) {
    if (!view.hint) {
        return;
    }
    ui.card(ui.theme.good, [&] {
        if (view.hint->isFound) {
            drawPassage(ui, view.hint->words);
        } else {
            paragraph(ui, view.hint->words.headline, Font::LABEL, ui.theme.onGood);
        }
        buttonRow(ui, stage.buttonsFor(view.hint->more));
    });
}

void drawLegend(Ui& ui, Stage& stage, const BoardView& view) {
    const Lineup& lineup = view.match.lineup;
    const auto entry = [&](const std::string& words, const std::function<void(Rect)>& drawSign) {
        const int size = ui.paint.lineHeight(Font::SMALL);
        const Rect top = ui.row(0, 0);
        drawSign({top.x + ui.scale.gap(6), top.y, size, size});
        ui.indented(size + ui.scale.gap(16), 0, [&] { drawQuiet(ui, words); });
    };

    if (!view.analysis.empty()) {
        entry(view.analysisLegend, [&](Rect rect) { ui.paint.disc(lineup.seatToMove(view.shown), rect); });
        buttonRow(ui, stage.buttonsFor(view.analysisActions));
    }
    if (view.explainsThreats) {
        for (const Seat seat : SEATS) {
            ui.unspoken([&] {
                entry(text::WOULD_WIN_THERE(text::nameOf(lineup, seat)),
                      [&](Rect rect) { drawThreatMark(ui, seat, rect); });
            });
        }
    }
}

void drawPassage(Ui& ui, const Passage& passage, Font headlineFont) {
    if (!passage.headline.empty()) {
        paragraph(ui, passage.headline, headlineFont, ui.theme.text);
    }
    for (const std::string& sentence : passage.sentences) {
        paragraph(ui, sentence, Font::SMALL, ui.theme.text);
    }
    for (const std::string& definition : passage.definitions) {
        drawQuiet(ui, definition);
    }
}

void drawQuiet(Ui& ui, const std::string& words) {
    if (!words.empty()) {
        paragraph(ui, words, Font::SMALL, ui.theme.quietText);
    }
}

void drawFailure(Ui& ui, Stage& stage, const Failure& failure) {
    ui.card(ui.theme.warning, [&] {
        paragraph(ui, failure.cause, Font::LABEL, ui.theme.onWarning);
        ui.space(ui.scale.gap(4));
        buttonRow(ui, stage.buttonsFor(failure.waysOn));
    });
}

} // namespace connectx
