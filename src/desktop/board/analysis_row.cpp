// The analysis under the columns. Proofs are filled and estimates only outlined, and the words say
// it all without colour.
#include "desktop/board/parts.hpp"
#include "text/coach.hpp"

namespace connectx {
namespace {

using Kind = ColumnValue::Kind;

struct Ink {
    Colour fill;
    Colour text;
};

Ink inkFor(const Theme& theme, const ColumnValue& value) {
    switch (value.kind) {
    case Kind::WIN:
        return value.isBest ? Ink{theme.onGood, theme.good} : Ink{theme.good, theme.onGood};
    case Kind::DRAW:
        return value.isBest ? Ink{theme.quietText, theme.background} : Ink{theme.control, theme.text};
    case Kind::LOSS:
        return value.isBest ? Ink{theme.onWarning, theme.warning} : Ink{theme.warning, theme.onWarning};
    case Kind::FULL:
        return {theme.card, theme.quietText};
    default:
        return {CLEAR, value.rank == 1 ? theme.text : theme.quietText};
    }
}

} // namespace

void drawAnalysis(Ui& ui, const PlayLayout& layout, const Analysis& values) {
    const int gap = std::max(1, layout.board.cell / 24);
    const int room = layout.board.cell - 2 * gap;
    // One form for all columns, the longest that fits: one line, two lines, or initials.
    const bool oneLine =
        ui.paint.widthOf(text::labelFor({Kind::LOSS, 20}).whole, Font::CAPTION) + ui.scale.gap(8) <= room;
    const bool wholeWords =
        std::ranges::all_of(std::array{Kind::WIN, Kind::DRAW, Kind::LOSS, Kind::FULL}, [&](Kind kind) {
            return ui.paint.widthOf(text::labelFor({kind}).word, Font::TINY) <= room;
        });
    for (int column = 0; column < std::ssize(values); ++column) {
        const ColumnValue& value = values[column];
        const text::ColumnLabel label = text::labelFor(value);
        const Ink ink = inkFor(ui.theme, value);
        Rect rect = layout.under(column, layout.analysis).inset(gap, 0);
        const int radius = oneLine && !value.isEstimate() ? rect.height / 2 : ui.scale.gap(8);
        ui.paint.box(rect, ink.fill, radius);
        if (value.isEstimate()) {
            ui.paint.outline(rect, value.rank == 1 ? ink.text : ink.text.faded(0.6), radius,
                             ui.scale.gap(value.rank == 1 ? 2 : 1));
        } else if (oneLine) {
            ui.paint.text(rect, label.whole, Font::CAPTION, ink.text, Align::CENTRE);
            continue;
        }
        rect = rect.inset(-gap, ui.scale.gap(1));
        if (value.isEstimate()) {
            ui.paint.text(rect.cutTop(rect.height / 2), text::RANK(value.rank), Font::TINY, ink.text,
                          Align::CENTRE);
        }
        if (value.moves > 0) {
            ui.paint.text(rect.cutBottom(rect.height / 2), std::to_string(value.moves), Font::TINY, ink.text,
                          Align::CENTRE);
        }
        ui.paint.text(rect, wholeWords ? label.word : label.initial, Font::TINY, ink.text, Align::CENTRE);
    }
}

} // namespace connectx
