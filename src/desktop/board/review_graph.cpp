// One bar for each position: up where the first mover is ahead, and down for the second. A proof is a solid
// bar of full height, or none for a draw. An estimate is a thin, faint one, and never reaches the top.
#include "desktop/board/parts.hpp"
#include "text/game.hpp"
#include "text/review.hpp"

#include <algorithm>

namespace connectx {
namespace {

void drawBar(Ui& ui, Rect slot, Graph::Point point, Seat starter) {
    if (!point.expected) {
        ui.paint.box(slot.inset(0, slot.height / 3), ui.theme.quietText.faded(0.2));
        return;
    }
    const bool isUp = *point.expected > 50;
    const int height = slot.height * std::abs(*point.expected - 50) / (point.isProven ? 100 : 120);
    Rect bar{slot.x, slot.centre().y - (isUp ? height : 0), slot.width, height};
    const Colour colour = ui.colourOf(isUp ? starter : other(starter));
    if (point.isProven) {
        ui.paint.box(bar, colour);
        return;
    }
    bar = bar.centred(std::max(1, bar.width / 2), bar.height);
    ui.paint.box(bar, colour.faded(0.4));
    ui.paint.box({bar.x, isUp ? bar.y : bar.bottom() - 1, bar.width, 2}, colour);
}

void drawPlayer(Ui& ui, Rect row, const Graph& graph, const Lineup& lineup, Seat seat) {
    if (const std::string& accuracy = graph.accuracy[seat]; !accuracy.empty()) {
        ui.narrate(text::ACCURACY_OF(text::nameOf(lineup, seat), accuracy));
        const bool fits = ui.paint.widthOf(text::ACCURACY(accuracy), Font::TINY) <= row.width / 2;
        const std::string words = fits ? text::ACCURACY(accuracy) : accuracy;
        ui.paint.text(row.cutRight(ui.paint.widthOf(words, Font::TINY), ui.scale.gap(8)), words, Font::TINY,
                      ui.theme.text);
    }
    ui.paint.disc(seat, row.cutLeft(ui.paint.lineHeight(Font::TINY), ui.scale.gap(6)));
    ui.paint.text(row, text::nameOf(lineup, seat), Font::TINY, ui.theme.quietText);
}

} // namespace

void drawReviewGraph(Ui& ui, Stage& stage, const BoardView& view, const Graph& graph) {
    const Lineup& lineup = view.match.lineup;
    const Rect frame = ui.row(ui.scale.em(36) + ui.scale.gap(60));
    ui.paint.box(frame, ui.theme.background, ui.radius());
    Rect plot = frame.inset(ui.scale.gap(10), ui.scale.gap(4));
    const int labelHeight = ui.paint.lineHeight(Font::TINY) + ui.scale.gap(6);
    drawPlayer(ui, plot.cutTop(labelHeight), graph, lineup, lineup.starter);
    drawPlayer(ui, plot.cutBottom(labelHeight), graph, lineup, other(lineup.starter));

    const auto count = static_cast<int>(graph.points.size());
    const auto slotOf = [&](int position) {
        const auto edge = [&](int slots) { return plot.x + plot.width * slots / std::max(count, 1); };
        return Rect{edge(position), plot.y, edge(position + 1) - edge(position), plot.height};
    };
    for (int position = 0; position < count; ++position) {
        drawBar(ui, slotOf(position), graph.points[position], lineup.starter);
    }
    ui.paint.box({plot.x, plot.centre().y, plot.width, ui.scale.gap(1)}, ui.theme.quietText);

    const Rect shown = slotOf(std::clamp(view.selectedMove - graph.first, 0, count - 1));
    const int dot = ui.scale.em(6) * 2;
    ui.paint.box(shown.centred(dot + 4, dot + 4), ui.theme.background, dot);
    ui.paint.box(shown.centred(dot, dot), ui.theme.text, dot);

    if (ui.pointerTouch("graph", frame).activated) {
        const int position = (ui.pointer().x - plot.x) * count / std::max(plot.width, 1);
        stage.sends(command::LookAt{graph.first + std::clamp(position, 0, count - 1)})();
    }
}

} // namespace connectx
