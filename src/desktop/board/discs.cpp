// Draws a board and its discs.
#include "desktop/board/discs.hpp"

namespace connectx {

void drawBoard(Painter& paint, const BoardLayout& layout, const Match& match, const Game& game,
               const Animation& animation, double now) {
    const Rules& rules = game.rules();
    const std::vector<Cell>& line = game.winningCells();
    const bool showsWin = !line.empty() && animation.hasLanded();
    const auto spaceOf = [&](Cell cell) {
        return layout.cellAtHeight(cell.column, animation.heightOf(cell, now).value_or(cell.row));
    };

    for (int column = 0; column < rules.columns(); ++column) {
        for (int row = 0; row < game.board().height(column); ++row) {
            const Cell cell{row, column};
            const bool dimmed = showsWin && std::find(line.begin(), line.end(), cell) == line.end();
            paint.disc(match.lineup.seatOf(game.board().at(cell)), layout.discIn(spaceOf(cell)),
                       dimmed ? paint.dimmed : PURE_WHITE);
        }
    }
    if (const std::optional<Cell> last = game.lastCell();
        game.moveCount() > match.inventedMoves && !showsWin) {
        const int size = layout.cell / 14 * 2;
        const Rect dot = spaceOf(*last).centred(size, size);
        paint.box(dot.inset(-(size + 4) / 6), rgb(0x101828).faded(0.7), size);
        paint.box(dot, PURE_WHITE, size);
    }
    drawFace(paint, layout, rules);
    if (showsWin) {
        for (const Cell cell : line) {
            paint.sprite(Sprite::RING, layout.cellRect(cell));
        }
    }
}

void drawFace(Painter& paint, const BoardLayout& layout, const Rules& rules) {
    paint.image(paint.textures.board(rules.rows(), rules.columns(), layout.cell, layout.frame),
                layout.face());
}

void tintColumn(Painter& paint, const BoardLayout& layout, const Rules& rules, int column, Colour tint) {
    const int overhang = layout.frame / 3;
    const Rect strip{layout.grid.x + column * layout.cell, layout.grid.y, layout.cell, layout.grid.height};
    paint.image(paint.textures.column(rules.rows(), layout.cell, overhang), strip.inset(0, -overhang), tint);
}

} // namespace connectx
