// The choice between hosting and a server.
#include "desktop/screens/invite_dialog.hpp"

#include "desktop/board/parts.hpp"
#include "desktop/ui/text_field.hpp"
#include "text/distance.hpp"
#include "text/invitation.hpp"

namespace connectx {

void InviteDialog::drawContent(Ui& ui) {
    const auto section = [&](const text::Phrase<>& heading, const std::string& summary) {
        ui.space(ui.scale.gap(8));
        paragraph(ui, heading(), Font::LABEL, ui.theme.text);
        drawQuiet(ui, summary);
    };
    std::string address = stage.preferences().server;
    drawHeader(ui, text::WHERE_IS_FRIEND());
    ui.prefer(address.empty() ? "host" : "use-server");

    const auto timeChoice = [&](const std::optional<TimeControl>& control) {
        return Button{"clock-" + std::to_string(control.value_or(TimeControl{}).initial),
                      text::describe(control), stage.posts([this, control] { setup.clock = control; }),
                      choiceLook(setup.clock == control)};
    };
    ButtonRow times{timeChoice(std::nullopt)};
    std::ranges::transform(USUAL_TIMES, std::back_inserter(times), timeChoice);
    caption(ui, text::CLOCK());
    buttonRow(ui, times);

    section(text::ON_THIS_NETWORK, text::HOSTING_SUMMARY());
    buttonRow(ui, {{"host", text::HOST_HERE(), stage.posts([this] { stage.invite(setup, {}); }),
                    address.empty() ? Look::PRIMARY : Look::PLAIN}});

    section(text::ANYWHERE_ELSE, text::SERVER_SUMMARY());
    if (textField(ui, "server", ui.row(ui.controlHeight()), address, text::SERVER_ADDRESS())) {
        Preferences changed = stage.preferences();
        changed.server = address;
        stage.posts([this, changed] { stage.change(changed); })();
    }
    buttonRow(ui, {{"use-server", text::USE_SERVER(),
                    stage.posts([this, address] { stage.invite(setup, address); }),
                    address.empty() ? Look::PLAIN : Look::PRIMARY}});

    section(text::HAVE_A_LINK, "");
    buttonRow(ui, {{"paste-link", text::PASTE_LINK(), stage.presses(Key::PASTE)}});
}

} // namespace connectx
