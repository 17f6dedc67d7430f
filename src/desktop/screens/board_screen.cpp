// A board with its side panel.
#include "desktop/board/parts.hpp"
#include "desktop/screens/link_dialog.hpp"
#include "desktop/screens/screens.hpp"
#include "text/invitation.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

/// The view's actions, and the window's own: the link, New game where there is room, and the menu.
std::vector<ButtonRow> footerRows(Stage& stage, const BoardView& view, bool isRoomy) {
    std::vector<ButtonRow> rows;
    rows.reserve(view.actions.size());
    for (const Actions& actions : view.actions) {
        rows.push_back(stage.buttonsFor(actions));
    }
    if (const auto* play = std::get_if<PlayPanel>(&view.panel); play != nullptr && !play->link.empty()) {
        rows.push_back({{"link", text::LINK(), stage.posts([&stage, link = play->link, own = play->seatLink] {
                             stage.ask<LinkDialog>(link, own);
                         })}});
    } else if (play != nullptr && isRoomy) {
        rows.push_back({{"new-game", text::NEW_GAME(), stage.presses(Key::NEW_GAME)}});
    }
    rows.back().push_back(Button{"menu", text::MENU(), stage.presses(Key::MENU)}.with(Sprite::MENU));
    return rows;
}

} // namespace

PlayLayout layoutOf(const Ui& ui, const BoardView& view) {
    return PlayLayout::of({ui.window().width, ui.window().height}, ui.scale, view.shown.rules(),
                          !std::holds_alternative<PlayPanel>(view.panel));
}

void drawScreen(Ui& ui, Stage& stage, const BoardView& view) {
    const PlayLayout layout = layoutOf(ui, view);
    drawBoardArea(ui, stage, view, layout);

    // The buttons stay in sight while the cards scroll. If they would crowd the cards out, only their icons
    // do.
    Rect side = layout.side;
    std::vector<ButtonRow> pinned = footerRows(stage, view, side.height >= ui.scale.em(700));
    std::vector<ButtonRow> scrolled;
    const auto drawRows = [&ui](const std::vector<ButtonRow>& rows) {
        for (const ButtonRow& row : rows) {
            buttonRow(ui, row);
        }
    };
    if (ui.measure(side.width, [&] { drawRows(pinned); }) > side.height / 3) {
        scrolled = std::exchange(pinned, {{}});
        for (ButtonRow& row : scrolled) {
            for (const Button& spec : std::exchange(row, {})) {
                (spec.icon ? pinned.front() : row).push_back(spec.compact());
            }
        }
    }
    const Rect footer =
        side.cutBottom(ui.measure(side.width, [&] { drawRows(pinned); }), 2 * ui.panelMargin());

    ui.panel("side", side, [&] {
        drawStorageWarning(ui, stage);
        for (const Failure& failure : view.failures) {
            drawFailure(ui, stage, failure);
        }
        std::visit([&](const auto& panel) { drawPanel(ui, stage, view, panel); }, view.panel);
        drawHint(ui, stage, view);
        drawLegend(ui, stage, view);
        if (view.isGame) {
            drawMoveList(ui, stage, view, scrolled.empty() ? ui.roomLeft() : 0);
        }
        drawRows(scrolled);
    });
    ui.panel("footer", footer, [&] { drawRows(pinned); });
    if (!view.suggested.empty()) {
        ui.prefer(view.suggested);
    }
}

} // namespace connectx
