// The rules in a sentence, and the list of controls.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class HelpDialog final : public Dialog {
public:
    explicit HelpDialog(Stage& owner) : Dialog(owner, "help", 720) {}

private:
    void drawContent(Ui& ui) override;
};

} // namespace connectx
