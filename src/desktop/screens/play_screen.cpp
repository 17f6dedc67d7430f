// The game: whose turn it is, the board, and the disc waiting above it.
#include "desktop/screens/board_view.hpp"
#include "desktop/screens/screens.hpp"
#include "notation/record.hpp"

#include <fmt/core.h>

#include <cmath>

namespace connectx {
namespace {

void drawHeader(const View& view, Rect rect) {
    Ui& ui = view.ui;
    const Setup& setup = view.controller.match().setup;
    const Game played = view.shownGame();
    // The result is told when the last disc lands.
    const Game game =
        played.isOver() && !view.scene.promptSince ? played.after(played.moveCount() - 1) : played;

    const int discSize = ui.scale.em(34);
    if (game.isTie()) {
        ui.paint.disc(0, Rect{rect.x, rect.y, discSize, rect.height});
        rect.cutLeft(discSize * 2 / 3);
    }
    const int seat = game.isTie() ? 1 : setup.seatOf(game.isOver() ? game.winner() : game.playerToMove());
    ui.paint.disc(seat, rect.cutLeft(discSize, ui.scale.gap(14)));

    const std::string status =
        view.scene.lookingAt
            ? fmt::format("Looking at move {} of {}", game.moveCount(), view.controller.game().moveCount())
            : describeStatus(setup, game);
    Font font = Font::TITLE;
    for (const Font smaller : {Font::HEADING, Font::LABEL, Font::CAPTION}) {
        font = ui.paint.widthOf(status, font) > rect.width ? smaller : font;
    }
    ui.paint.text(rect.cutLeft(ui.paint.widthOf(status, font), ui.scale.gap(16)), status, font,
                  ui.theme.text);
    const std::string rules = describeRules(game.rules());
    for (const std::string& text : {rules, rules.substr(rules.rfind(',') + 2)}) {
        if (!view.scene.notice && ui.paint.widthOf(text, Font::SMALL) <= rect.width) {
            ui.paint.text(rect, text, Font::SMALL, ui.theme.quietText, Align::RIGHT);
            break;
        }
    }
}

/// The highlight on the chosen column, the disc above it, and the mark where it would land.
void drawAim(const View& view, const BoardLayout& board, bool focused) {
    Ui& ui = view.ui;
    const Game game = view.shownGame();
    const int seat = view.controller.match().setup.seatOf(game.playerToMove());
    const int column = view.scene.chosenColumn;
    tintColumn(ui.paint, board, game.rules(), column, WHITE.faded(focused ? 0.2 : 0.07));

    int sway = 0;
    if (const std::optional<Shake>& shake = view.scene.shake; shake && shake->column == column) {
        const double left = view.scene.isMoving() ? 1 - (view.now - shake->start) / Shake::SECONDS : 1;
        sway = static_cast<int>(std::sin((1 - left) * 22) * left * board.cell / 7);
        tintColumn(ui.paint, board, game.rules(), column, rgb(0xFF4050).faded(0.8 * left));
    }
    // The next disc fades in once the falling one has made room for it.
    const double clearance = std::clamp(view.scene.animation.newestDistance(view.now) - 0.5, 0.0, 1.0);
    const bool hasRoom = game.board().hasRoom(column);
    const Rect above = board.cellAtHeight(column, waitingHeight(game.rules())).moved(sway, 0);
    ui.paint.disc(seat, board.discIn(above), WHITE.faded(clearance * (hasRoom && focused ? 1 : 0.4)));
    if (hasRoom && view.scene.animation.hasLanded()) {
        ui.paint.sprite(Sprite::LANDING, board.discIn(board.cellRect({game.board().height(column), column})),
                        ui.theme.seats[seat]);
    }
}

/// In the row above the board, where a person's disc would wait.
void drawThinking(const View& view, const PlayLayout& layout) {
    Ui& ui = view.ui;
    const std::string_view words = view.scene.thinking ? "Thinking" : "Paused";
    const int dot = ui.scale.em(4) * 2;
    const int dots = view.scene.thinking && view.scene.isMoving() ? 3 : 0;
    const int textWidth = ui.paint.widthOf(words, Font::LABEL);
    const Rect face = layout.board.face();
    Rect rect = Rect{face.x, face.y - layout.board.cell, face.width, layout.board.cell}.centred(
        textWidth + dots * 2 * dot, dot);
    ui.paint.text(rect.cutLeft(textWidth, dot), words, Font::LABEL, ui.theme.quietText);
    const Colour colour = ui.theme.seats[view.controller.match().seatToMove()];
    for (int index = 0; index < dots; ++index) {
        ui.paint.box(rect.cutLeft(dot, dot / 2), colour.faded(0.6 + 0.4 * std::sin(view.now * 6 - index)),
                     dot);
    }
}

/// Rings the cell that a hint or a punishing reply would fill, under an arrow.
void drawPointer(const View& view, const BoardLayout& board, int column, bool withDisc) {
    Ui& ui = view.ui;
    const Game game = view.shownGame();
    const Rect cell = board.cellRect({game.board().height(column), column});
    if (withDisc) {
        const int seat = view.controller.match().setup.seatOf(game.playerToMove());
        ui.paint.disc(seat, board.discIn(cell), WHITE.faded(0.5));
    } else {
        ui.paint.sprite(Sprite::CHEVRON, cell.inset(board.cell / 3), ui.theme.text);
    }
    ui.paint.sprite(Sprite::RING, cell, rgb(0x6FE0A8));
}

void drawAdvice(const View& view, const BoardLayout& board) {
    const std::optional<Trial>& trial = view.coach.trial();
    const bool showsTrial = view.scene.retry && view.shownGame().moveCount() == view.scene.retry->number;
    if (showsTrial && trial && trial->punishment && view.scene.animation.hasLanded()) {
        drawPointer(view, board, *trial->punishment, true);
    } else if (view.coach.hint()) {
        drawPointer(view, board, view.coach.hint()->column, false);
    }
}

} // namespace

void drawPlayScreen(const View& view) {
    Ui& ui = view.ui;
    const Game game = view.shownGame();
    const PlayLayout layout = PlayLayout::of({ui.window().width, ui.window().height}, ui.scale, game.rules());

    bool focused = false;
    if (!game.isOver() || !view.scene.promptSince) {
        focused = ui.keyTouch(BOARD_ID, layout.stage).focused;
        ui.prefer(BOARD_ID);
    }
    drawHeader(view, layout.header);
    drawBoard(ui.paint, layout.board, view.controller.match().setup, game, view.scene.animation, view.now);
    const bool aiming = !game.isOver() && (focused || !view.coach.review()) &&
                        !Match{view.controller.match().setup, game, {}}.isComputersTurn();
    if (aiming) {
        drawAim(view, layout.board, focused);
    } else if (view.scene.thinking ||
               (view.controller.isPaused() && !game.isOver() && !view.scene.lookingAt && !view.scene.retry)) {
        drawThinking(view, layout);
    }
    const Font font = ui.paint.widthOf("10", Font::CAPTION) < layout.board.cell ? Font::CAPTION : Font::TINY;
    for (int column = 0; column < game.rules().columns(); ++column) {
        const bool chosen = column == view.scene.chosenColumn && aiming;
        ui.paint.text(layout.under(column, layout.columnNumbers).inset(-layout.board.cell, 0),
                      std::to_string(column + 1), font, chosen ? ui.theme.text : ui.theme.quietText,
                      Align::CENTRE);
    }
    drawAdvice(view, layout.board);
    drawAnalysis(view, layout);
    drawSidePanel(view, layout.side);
}

} // namespace connectx
