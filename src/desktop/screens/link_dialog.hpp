// The link of a game at a distance, to copy and to scan.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

/// Takes rows of the current panel or card.
void drawLink(Ui& ui, Stage& stage, const std::string& link);
void copyLink(Stage& stage, const std::string& link);

class LinkDialog final : public Dialog {
public:
    LinkDialog(Stage& owner, std::string address) : Dialog(owner, "link", 520), link(std::move(address)) {}

    bool press(Key key) override;

private:
    void drawContent(Ui& ui) override;

    std::string link;
};

} // namespace connectx
