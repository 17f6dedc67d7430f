// The setup screen's dialogs about a seat: who plays it, and its name for those with no keyboard.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class WhoDialog final : public Dialog {
public:
    /// Whoever invites is Player 1, so only the second seat can be a friend's.
    WhoDialog(Stage& owner, Seat asked, Occupant who)
        : Dialog(owner, "who", 560), seat(asked), present(std::move(who)) {}

private:
    void drawContent(Ui& ui) override;
    void drawChoice(Ui& ui, const Occupant& who);

    Seat seat;
    Occupant present;
};

class NameDialog final : public Dialog {
public:
    using OnChange = std::function<void(const std::string&)>;

    NameDialog(Stage& owner, const std::string& name, OnChange report);

private:
    void drawContent(Ui& ui) override;

    /// A handler that makes this the name.
    [[nodiscard]] Handler spells(const std::u32string& name);

    std::u32string letters;
    OnChange onChange;
};

} // namespace connectx
