// The dialog that waits for a shortcut's new key.
#pragma once

#include "desktop/controls/keymap.hpp"
#include "desktop/stage/stage.hpp"

namespace connectx {

class KeyDialog final : public Dialog {
public:
    KeyDialog(Stage& owner, const Shortcut& shortcut) : Dialog(owner, "key", 460), edited(shortcut) {}

    /// `name` is as keyName() gives it.
    void assign(const std::string& name);

private:
    void drawContent(Ui& ui) override;

    const Shortcut& edited;
};

} // namespace connectx
