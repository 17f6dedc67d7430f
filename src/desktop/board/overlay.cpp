// Draws ghost discs, threats and dotted lines.
#include "desktop/board/overlay.hpp"
#include "base/strings.hpp"
#include "text/game.hpp"
#include "text/speech.hpp"

namespace connectx {
namespace {

constexpr Colour INK = rgb(0x101828);
constexpr Colour GOOD = rgb(0x6FE0A8);

void drawGhost(Ui& ui, const BoardLayout& layout, Seat seat, const Overlay::Ghost& ghost) {
    const Rect cell = layout.cellRect(ghost.cell);
    ui.paint.disc(seat, cell.inset(layout.cell / 7), PURE_WHITE.faded(0.6));
    Font font = Font::HEADING;
    for (const Font smaller : {Font::LABEL, Font::CAPTION, Font::TINY}) {
        font = ui.paint.widthOf("00", font) > layout.cell * 2 / 5 ? smaller : font;
    }
    const int size = (std::max(ui.paint.widthOf("00", font), layout.cell / 3) + layout.cell / 16) / 2 * 2;
    ui.paint.box(cell.centred(size, size), INK, size);
    ui.paint.text(cell.inset(-layout.cell, 0), ghost.label, font, PURE_WHITE, Align::CENTRE);
}

/// Three dots across the edge between each cell and the next, which leaves the cells' middles readable.
void drawLine(Ui& ui, const BoardLayout& layout, const std::vector<Cell>& line) {
    const int size = std::max(layout.cell / 22, 1) * 2;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Rect from = layout.cellRect(line[index - 1]);
        const Rect to = layout.cellRect(line[index]);
        for (const int percent : {35, 50, 65}) {
            const Rect dot = from.moved((to.x - from.x) * percent / 100, (to.y - from.y) * percent / 100)
                                 .centred(size, size);
            ui.paint.box(dot.inset(-1 - size / 6), INK, size);
            ui.paint.box(dot, PURE_WHITE, size);
        }
    }
}

void drawThreats(Ui& ui, const BoardLayout& layout, const Lineup& lineup, const Game& game,
                 const Overlay& overlay) {
    std::vector<Threat> all = overlay.threats;
    all.insert(all.end(), overlay.lines.begin(), overlay.lines.end());
    for (const Threat& threat : all) {
        if (game.board().at(threat.cell) != EMPTY ||
            std::ranges::count(overlay.ghosts, threat.cell, &Overlay::Ghost::cell) > 0) {
            continue;
        }
        const Seat seat = lineup.seatOf(threat.player);
        const bool isShared = std::ranges::any_of(all, [&](const Threat& other) {
            return other.cell == threat.cell && other.player != threat.player;
        });
        const int size = layout.cell * (isShared ? 32 : 44) / 100;
        const int aside = isShared ? (size + 1) / 2 * (seat == Seat::ONE ? -1 : 1) : 0;
        drawThreatMark(ui, seat, layout.cellRect(threat.cell).centred(size, size).moved(aside, 0));
    }
}

void drawRowNumbers(Ui& ui, const BoardLayout& layout, int rows) {
    const int width = ui.paint.widthOf("10", Font::TINY) + ui.scale.gap(8);
    for (int row = 0; row < rows; ++row) {
        const Rect cell = layout.cellRect({row, 0});
        ui.paint.text({std::max(layout.face().x - width, 0), cell.y, width, cell.height},
                      std::to_string(row + 1), Font::TINY, ui.theme.quietText, Align::CENTRE);
    }
}

} // namespace

void drawThreatMark(Ui& ui, Seat seat, Rect rect) {
    ui.paint.sprite(seat == Seat::ONE ? Sprite::MARK_1 : Sprite::MARK_2, rect, ui.colourOf(seat));
}

void drawOverlay(Ui& ui, const BoardLayout& layout, const Lineup& lineup, const Game& game,
                 const Overlay& overlay) {
    for (const Overlay::Ghost& ghost : overlay.ghosts) {
        const Seat seat = lineup.seatOf(ghost.player);
        drawGhost(ui, layout, seat, ghost);
        if (const std::optional<int> number = parseInteger(ghost.label)) {
            ui.narrate(text::GHOST_DISC(*number, text::nameOf(lineup, seat), ghost.cell.column + 1));
        }
    }
    drawThreats(ui, layout, lineup, game, overlay);
    for (const int column : overlay.goodColumns) {
        ui.paint.sprite(Sprite::RING, layout.cellRect({game.board().height(column), column}), GOOD);
        const Rect above = layout.cellRect({game.rules().rows(), column}).moved(0, layout.cell / 8);
        ui.paint.sprite(Sprite::CHEVRON, above.inset(layout.cell * 3 / 10), ui.theme.onGood);
    }
    const auto drawSigns = [&](const std::vector<int>& columns, Sprite sign, Colour colour) {
        for (const int column : columns) {
            const Rect above = layout.cellRect({game.rules().rows(), column}).moved(0, -layout.frame / 2);
            ui.paint.sprite(sign, above.inset(layout.cell / 5), colour);
        }
    };
    drawSigns(overlay.rightColumns, Sprite::TICK, ui.theme.onGood);
    drawSigns(overlay.wrongColumns, Sprite::CROSS, ui.theme.onWarning);
    for (const Threat& threat : overlay.lines) {
        drawLine(ui, layout, threat.line);
    }
    if (!overlay.lines.empty()) {
        drawRowNumbers(ui, layout, game.rules().rows());
    }
}

} // namespace connectx
