// What dialogs share.
#include "desktop/stage/dialog.hpp"

#include "desktop/stage/stage.hpp"
#include "text/window.hpp"

namespace connectx {

void Dialog::draw(Ui& ui) {
    if (ui.dialog(id, ui.scale.em(cardWidth), [&] { drawContent(ui); })) {
        closes()();
    }
}

void Dialog::drawHeader(Ui& ui, std::string_view heading) {
    titleRow(ui, heading, Font::HEADING, {"close", text::CLOSE(), closes()});
}

Handler Dialog::closes(const Handler& action) const {
    return stage.posts([&owner = stage, action] {
        owner.closeDialog();
        action();
    });
}

Button Dialog::answerButton(const Action& answer) const {
    Button made = stage.buttonFor(answer);
    made.onPress = closes([&owner = stage, command = answer.command] { owner.apply(command); });
    return made;
}

Button Dialog::cancelButton() const {
    return {"cancel", text::CANCEL(), closes()};
}

} // namespace connectx
