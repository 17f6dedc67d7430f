// Small boards side by side, each with its threats and a caption.
#include "desktop/board/discs.hpp"
#include "desktop/board/overlay.hpp"
#include "desktop/board/parts.hpp"

namespace connectx {

namespace {

void drawGlimpse(Ui& ui, const Glimpse& glimpse) {
    const Rules& rules = glimpse.picture.game.rules();
    ui.space(ui.scale.gap(6));
    const int height = std::min(ui.rowWidth() * rules.rows() / rules.columns(), ui.scale.gap(180));
    const BoardLayout layout = BoardLayout::fit(ui.row(height, ui.scale.gap(4)), rules);
    drawBoard(ui.paint, layout, glimpse.picture, glimpse.picture.game);
    for (const Threat& threat : glimpse.threats) {
        drawThreatMark(ui, glimpse.picture.lineup.seatOf(threat.player),
                       layout.cellRect(threat.cell).inset(layout.cell / 6));
    }
    if (!glimpse.caption.empty()) {
        paragraph(ui, glimpse.caption, Font::SMALL, ui.theme.text, Align::CENTRE);
    }
}

} // namespace

void drawSideBySide(Ui& ui, const std::vector<Ui::Content>& parts) {
    const auto count = static_cast<int>(parts.size());
    const int top = ui.roomLeft();
    int tallest = 0;
    for (int place = 0; place < count; ++place) {
        const int step = (ui.rowWidth() + ui.scale.gap(12)) / count;
        ui.indented(place * step, (count - 1 - place) * step, parts[place]);
        tallest = std::max(tallest, top - ui.roomLeft());
        ui.space(ui.roomLeft() - top); // back to the top, for the next one
    }
    ui.space(tallest);
}

void drawGlimpses(Ui& ui, const std::vector<Glimpse>& glimpses) {
    std::vector<Ui::Content> parts;
    parts.reserve(glimpses.size());
    for (const Glimpse& glimpse : glimpses) {
        parts.emplace_back([&] { drawGlimpse(ui, glimpse); });
    }
    drawSideBySide(ui, parts);
}

} // namespace connectx
