// Chooses what to draw.
#include "desktop/screens/screens.hpp"

namespace connectx {
namespace {

/// The notice floats at the top of the window, over the header of the board.
void drawNotice(const View& view, const Notice& notice) {
    Ui& ui = view.ui;
    const Rect area = view.scene.screen == Screen::PLAY
                          ? PlayLayout::of({ui.window().width, ui.window().height}, ui.scale, Rules{}).stage
                          : ui.window().inset(ui.scale.gap(24));
    const int padding = ui.scale.gap(14);
    const int lineHeight = ui.paint.lineHeight(Font::LABEL);
    const std::vector<std::string> lines = ui.paint.wrap(notice.text, Font::LABEL, area.width - 3 * padding);
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, ui.paint.widthOf(line, Font::LABEL) + 3 * padding);
    }
    const Rect box{area.right() - width, area.y, width,
                   lineHeight * static_cast<int>(lines.size()) + 2 * padding};
    ui.overlay([&] {
        const Colour ink = notice.isWarning ? ui.theme.onWarning : ui.theme.text;
        ui.paint.box(box, notice.isWarning ? ui.theme.warning : ui.theme.selected, ui.radius());
        ui.paint.outline(box, ink.faded(0.4), ui.radius(), ui.scale.gap(1));
        ui.paint.block(box.inset(padding * 3 / 2, 0), notice.text, Font::LABEL, ink, Align::CENTRE);
    });
}

} // namespace

void drawStorageWarning(const View& view) {
    Ui& ui = view.ui;
    if (!view.scene.storageWarning.empty()) {
        ui.card(ui.theme.warning,
                [&] { paragraph(ui, view.scene.storageWarning, Font::SMALL, ui.theme.onWarning); });
    }
}

void drawScene(const View& view) {
    view.ui.live = view.scene.dialog == Dialog::NONE;
    switch (view.scene.screen) {
    case Screen::SETUP:
        drawSetupScreen(view);
        break;
    case Screen::PLAY:
        drawPlayScreen(view);
        break;
    case Screen::SETTINGS:
        drawSettingsScreen(view);
        break;
    case Screen::HISTORY:
        drawHistoryScreen(view);
        break;
    }
    drawDialog(view);
    if (view.scene.notice) {
        drawNotice(view, *view.scene.notice);
    }
}

} // namespace connectx
