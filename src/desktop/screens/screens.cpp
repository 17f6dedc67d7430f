// What the screens share.
#include "desktop/screens/screens.hpp"

#include "text/window.hpp"

namespace connectx {

void drawStage(Ui& ui, Stage& stage) {
    ui.live = stage.dialog() == nullptr;
    std::visit([&](const auto& view) { drawScreen(ui, stage, view); }, stage.view());
    if (stage.dialog() != nullptr) {
        stage.dialog()->draw(ui);
    }
    if (stage.notice) {
        stage.notice->draw(ui, stage.board() != nullptr ? layoutOf(ui, *stage.board()).stage
                                                        : ui.window().inset(ui.scale.gap(24)));
    }
}

void drawPage(Ui& ui, const std::string& id, float width, const Ui::Content& content) {
    const Rect room = ui.window().inset(ui.scale.gap(24));
    ui.panel(id, room.centred(std::min(room.width, ui.scale.em(width)), room.height), content);
}

void drawStorageWarning(Ui& ui, const Stage& stage) {
    if (const std::string warning = stage.session.storageWarning(); !warning.empty()) {
        warningCard(ui, warning);
    }
}

Button backButton(Stage& stage) {
    return {"back", text::BACK(), stage.sends(command::Back{})};
}

} // namespace connectx
