// The analysis under the columns. Proofs are filled and estimates only outlined, and the words say
// it all without colour.
#include "desktop/screens/screens.hpp"

namespace connectx {
namespace {

struct Ink {
    Colour fill;
    Colour text;
};

Ink inkFor(const Theme& theme, const ColumnLabel& label) {
    switch (label.kind) {
    case ColumnLabel::WIN:
        return label.isBest ? Ink{theme.onGood, theme.good} : Ink{theme.good, theme.onGood};
    case ColumnLabel::DRAW:
        return label.isBest ? Ink{theme.quietText, theme.background} : Ink{theme.control, theme.text};
    case ColumnLabel::LOSS:
        return label.isBest ? Ink{theme.onWarning, theme.warning} : Ink{theme.warning, theme.onWarning};
    case ColumnLabel::FULL:
        return {theme.card, theme.quietText};
    default:
        return {CLEAR, theme.quietText};
    }
}

/// The shortest form: a letter for a proof, a sign for an estimate.
std::string initialOf(const ColumnLabel& label) {
    if (label.kind == ColumnLabel::ESTIMATE) {
        return label.word == "good?" ? "+?" : (label.word == "poor?" ? "−?" : "=?");
    }
    return label.kind == ColumnLabel::WAITING ? label.word : label.word.substr(0, 1);
}

} // namespace

void drawAnalysis(const View& view, const PlayLayout& layout) {
    Ui& ui = view.ui;
    const Analysis& labels = view.coach.analysis();
    const int gap = std::max(1, layout.board.cell / 24);
    const int room = layout.board.cell - 2 * gap;
    // One form for all columns, the longest that fits: one line, two lines, or initials.
    const bool oneLine = ui.paint.widthOf("Loss 20", Font::CAPTION) + ui.scale.gap(8) <= room;
    const bool wholeWords = ui.paint.widthOf("good?", Font::TINY) <= room;
    for (int column = 0; column < std::ssize(labels); ++column) {
        const ColumnLabel& label = labels[column];
        const Ink ink = inkFor(ui.theme, label);
        Rect rect = layout.under(column, layout.analysis).inset(gap, 0);
        const int radius = oneLine ? rect.height / 2 : ui.scale.gap(8);
        ui.paint.box(rect, ink.fill, radius);
        if (label.kind == ColumnLabel::ESTIMATE) {
            ui.paint.outline(rect, ui.theme.quietText.faded(0.6), radius, ui.scale.gap(1));
        }
        if (oneLine) {
            ui.paint.text(rect, label.text(),
                          label.kind == ColumnLabel::ESTIMATE ? Font::SMALL : Font::CAPTION, ink.text,
                          Align::CENTRE);
            continue;
        }
        rect = rect.inset(-gap, ui.scale.gap(1));
        if (label.moves > 0) {
            ui.paint.text(rect.cutBottom(rect.height / 2), std::to_string(label.moves), Font::TINY, ink.text,
                          Align::CENTRE);
        }
        ui.paint.text(rect, wholeWords ? label.word : initialOf(label), Font::TINY, ink.text, Align::CENTRE);
    }
}

} // namespace connectx
