// Asks how a distant friend is to be reached, and starts the game that way.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class InviteDialog final : public Dialog {
public:
    InviteDialog(Stage& owner, Setup choices) : Dialog(owner, "invite", 660), setup(std::move(choices)) {}

private:
    void drawContent(Ui& ui) override;

    Setup setup;
};

} // namespace connectx
