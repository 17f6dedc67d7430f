// The link of a game at a distance, to copy and to scan.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

/// Takes rows of the current panel or card.
void drawLink(Ui& ui, Stage& stage, const std::string& link);
void copyLink(Stage& stage, const std::string& link);

class LinkDialog final : public Dialog {
public:
    /// `ownSeat` is the private link, which is shown only when asked for. A watcher has none.
    LinkDialog(Stage& owner, std::string address, std::string ownSeat)
        : Dialog(owner, "link", 520), link(std::move(address)), seatLink(std::move(ownSeat)) {}

    bool press(Key key) override;

private:
    void drawContent(Ui& ui) override;

    std::string link;
    std::string seatLink;
};

} // namespace connectx
