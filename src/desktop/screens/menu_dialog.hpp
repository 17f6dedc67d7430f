// The menu, which leads from any screen to any other.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class MenuDialog final : public Dialog {
public:
    explicit MenuDialog(Stage& owner) : Dialog(owner, "menu", 340) {}

private:
    void drawContent(Ui& ui) override;
};

} // namespace connectx
