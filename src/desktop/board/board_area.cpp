// Whose turn it is, the board, and the disc waiting above it.
#include "desktop/board/confetti.hpp"
#include "desktop/board/discs.hpp"
#include "desktop/board/overlay.hpp"
#include "desktop/board/parts.hpp"
#include "text/game.hpp"

#include <algorithm>
#include <cmath>

namespace connectx {
namespace {

void drawHeader(Ui& ui, const Stage& stage, const BoardView& view, Rect rect) {
    const int discSize = ui.scale.em(34);
    if (!view.headingSeat) {
        ui.paint.disc(Seat::ONE, Rect{rect.x, rect.y, discSize, rect.height});
        rect.cutLeft(discSize * 2 / 3);
    }
    ui.paint.disc(view.headingSeat.value_or(Seat::TWO), rect.cutLeft(discSize, ui.scale.gap(14)));

    ui.narrate(view.heading);
    ui.narrate(view.spoken);
    ui.paint.block(rect.cutLeft(ui.paint.widthOf(view.heading, Font::TITLE), ui.scale.gap(16)), view.heading,
                   Font::TITLE, ui.theme.text);
    for (const std::string& rules :
         {text::describe(view.shown.rules()), text::lineLength(view.shown.rules())}) {
        if (!stage.notice && ui.paint.widthOf(rules, Font::SMALL) <= rect.width) {
            ui.paint.text(rect, rules, Font::SMALL, ui.theme.quietText, Align::RIGHT);
            break;
        }
    }
}

/// The highlight on the chosen column, the disc above it, and the mark where it would land.
void drawAim(Ui& ui, const Stage& stage, const BoardView& view, const BoardLayout& board, bool focused) {
    const Game& game = view.shown;
    const Seat seat = view.match.lineup.seatToMove(game);
    const int column = view.chosenColumn;
    tintColumn(ui.paint, board, game.rules(), column, PURE_WHITE.faded(focused ? 0.2 : 0.07));

    int sway = 0;
    if (view.shake && view.shake->column == column) {
        const double left =
            stage.session.top().isMoving() ? 1 - (stage.now() - view.shake->start) / Shake::SECONDS : 1;
        sway = static_cast<int>(std::sin((1 - left) * 22) * left * board.cell / 7);
        tintColumn(ui.paint, board, game.rules(), column, rgb(0xFF4050).faded(0.8 * left));
    }

    // The next disc fades in once the falling one has made room for it.
    const double clearance = std::clamp(view.animation.newestDistance(stage.now()) - 0.5, 0.0, 1.0);
    const bool hasRoom = game.board().hasRoom(column);
    const Rect above = board.cellAtHeight(column, waitingHeight(game.rules())).moved(sway, 0);
    ui.paint.disc(seat, board.discIn(above), PURE_WHITE.faded(clearance * (hasRoom && focused ? 1 : 0.4)));
    if (hasRoom && view.animation.hasLanded()) {
        ui.paint.sprite(Sprite::LANDING, board.discIn(board.cellRect({game.board().height(column), column})),
                        ui.colourOf(seat));
    }
}

/// In the row above the board, where a person's disc would wait.
void drawWaiting(Ui& ui, const Stage& stage, const BoardView& view, const PlayLayout& layout) {
    const int dot = ui.scale.em(4) * 2;
    const int dots = view.isThinking && stage.session.top().isMoving() ? 3 : 0;
    const int textWidth = ui.paint.widthOf(view.waiting, Font::LABEL);
    const Rect face = layout.board.face();
    Rect rect = Rect{face.x, face.y - layout.board.cell, face.width, layout.board.cell}.centred(
        textWidth + dots * 2 * dot, dot);
    ui.paint.text(rect.cutLeft(textWidth, dot), view.waiting, Font::LABEL, ui.theme.quietText);
    const Colour colour = ui.colourOf(view.match.seatToMove());
    for (int index = 0; index < dots; ++index) {
        ui.paint.box(rect.cutLeft(dot, dot / 2), colour.faded(0.6 + 0.4 * std::sin(stage.now() * 6 - index)),
                     dot);
    }
}

} // namespace

void drawColumnNumbers(Ui& ui, const PlayLayout& layout, const Rules& rules, int chosen) {
    const Font font = ui.paint.widthOf("10", Font::CAPTION) < layout.board.cell ? Font::CAPTION : Font::TINY;
    for (int column = 0; column < rules.columns(); ++column) {
        ui.paint.text(layout.under(column, layout.columnNumbers).inset(-layout.board.cell, 0),
                      std::to_string(column + 1), font, column == chosen ? ui.theme.text : ui.theme.quietText,
                      Align::CENTRE);
    }
}

void drawBoardArea(Ui& ui, const Stage& stage, const BoardView& view, const PlayLayout& layout) {
    bool focused = false;
    if (view.takesKeys) {
        focused = ui.keyTouch(BOARD_ID, layout.stage, view.columnWords).focused;
        ui.prefer(BOARD_ID);
    }
    drawHeader(ui, stage, view, layout.header);
    drawBoard(ui.paint, layout.board, view.match, view.shown, view.animation, stage.now());

    const bool isPointedAt = view.aim == BoardView::Aim::WHEN_POINTED_AT &&
                             (focused || (ui.live && layout.columnAt(ui.pointer())));
    const bool aiming = view.aim == BoardView::Aim::ALWAYS || isPointedAt;
    if (aiming) {
        drawAim(ui, stage, view, layout.board, focused || isPointedAt);
    } else if (!view.waiting.empty()) {
        drawWaiting(ui, stage, view, layout);
    }
    drawColumnNumbers(ui, layout, view.shown.rules(), aiming ? view.chosenColumn : -1);
    drawOverlay(ui, layout.board, view.match.lineup, view.shown, view.overlay);
    drawAnalysis(ui, layout, view.analysis);
    if (view.confettiSince) {
        drawConfetti(ui.paint, layout.stage, stage.now() - *view.confettiSince);
    }
}

} // namespace connectx
