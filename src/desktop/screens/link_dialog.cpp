// The invitation's link and its QR code.
#include "desktop/screens/link_dialog.hpp"

#include "desktop/board/parts.hpp"
#include "system/qr_code.hpp"
#include "text/distance.hpp"
#include "text/invitation.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

/// As large as whole pixels allow, and dark on white in every theme, as scanners need.
void drawCode(Painter& paint, const QrCode& code, Rect area) {
    const int cell = std::min(area.width, area.height) / code.side();
    const Rect square = area.centred(cell * code.side(), cell * code.side());
    paint.box(square, PURE_WHITE, cell);
    for (int row = 0; row < code.side(); ++row) {
        for (int column = 0; column < code.side(); ++column) {
            paint.box({square.x + column * cell, square.y + row * cell, cell, cell},
                      code.isDark(row, column) ? rgb(0) : CLEAR);
        }
    }
}

} // namespace

void drawLink(Ui& ui, Stage& stage, const std::string& link) {
    const Rect area = ui.row(ui.scale.gap(300));
    if (!ui.paint.hidden) { // making the code takes a while
        drawCode(ui.paint, QrCode(link), area);
    }
    paragraph(ui, link, link.find('#') == std::string::npos ? Font::LABEL : Font::SMALL, ui.theme.text,
              Align::CENTRE);
    ui.space(ui.scale.gap(4));
    buttonRow(ui, {{"copy-link", text::COPY_LINK(), stage.posts([&stage, link] { copyLink(stage, link); }),
                    Look::PRIMARY}});
    ui.prefer("copy-link");
}

void copyLink(Stage& stage, const std::string& link) {
    stage.host.writeClipboard(link);
    stage.tell(text::LINK_COPIED());
}

bool LinkDialog::press(Key key) {
    if (key == Key::COPY) {
        copyLink(stage, link);
    }
    return key == Key::COPY;
}

void LinkDialog::drawContent(Ui& ui) {
    const bool isPrivate = link == seatLink;
    drawHeader(ui, isPrivate ? text::ANOTHER_DEVICE() : text::THE_LINK());
    drawQuiet(ui, isPrivate ? text::KEEP_PRIVATE() : text::LINK_FOR_WATCHERS());
    drawLink(ui, stage, link);
    if (!isPrivate && !seatLink.empty()) {
        buttonRow(ui, {{"another-device", text::ANOTHER_DEVICE(), stage.posts([this] { link = seatLink; })}});
    }
}

} // namespace connectx
