// The board on which a position is set up, and its tools.
#include "desktop/board/discs.hpp"
#include "desktop/board/parts.hpp"
#include "desktop/screens/screens.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

void drawHeap(Ui& ui, Stage& stage, const EditorView& view, const PlayLayout& layout) {
    const BoardLayout& board = layout.board;
    const Rules& rules = view.rules;
    const bool focused = ui.keyTouch(BOARD_ID, layout.stage, view.columnWords).focused;
    ui.prefer(BOARD_ID);
    for (int column = 0; column < rules.columns(); ++column) {
        for (int row = 0; row < std::ssize(view.stacks[column]); ++row) {
            ui.paint.disc(view.stacks[column][row], board.discIn(board.cellRect({row, column})));
        }
    }
    drawFace(ui.paint, board, rules);
    drawColumnNumbers(ui, layout, rules, view.chosenColumn);

    const std::optional<int> pointed = ui.live ? layout.columnAt(ui.pointer()) : std::nullopt;
    const int column = pointed.value_or(view.chosenColumn);
    tintColumn(ui.paint, board, rules, column, PURE_WHITE.faded(focused || pointed ? 0.2 : 0.07));
    if (view.next) {
        ui.paint.disc(*view.next, board.discIn(board.cellAtHeight(column, waitingHeight(rules))));
    }
    if (ui.pointerTouch("cells", layout.stage).activated && pointed) {
        const int above = board.grid.bottom() - 1 - ui.pointer().y;
        stage.sends(command::Touch{{above < 0 ? rules.rows() : above / board.cell, *pointed}})();
    }
}

} // namespace

void drawScreen(Ui& ui, Stage& stage, const EditorView& view) {
    const PlayLayout layout =
        PlayLayout::of({ui.window().width, ui.window().height}, ui.scale, view.rules, true);
    drawHeap(ui, stage, view, layout);
    ui.panel("tools", layout.side, [&] {
        ui.card([&] {
            paragraph(ui, text::SET_UP_POSITION(), Font::HEADING, ui.theme.text);
            drawQuiet(ui, text::HOW_TO_PLACE());
            buttonRow(ui, stage.buttonsFor(view.brushes));
            buttonRow(ui, stage.buttonsFor(view.edits));
            caption(ui, text::WHO_MOVES_NEXT());
            buttonRow(ui, stage.buttonsFor(view.movers));
            drawRulesSteppers(ui, stage, view.rules);
        });
        if (!view.refusal.empty()) {
            warningCard(ui, view.refusal);
        }
        buttonRow(ui, {{"cancel", text::CANCEL(), stage.sends(command::Back{})},
                       {"done", text::DONE(), stage.sends(command::Done{}), Look::PRIMARY}});
    });
}

} // namespace connectx
