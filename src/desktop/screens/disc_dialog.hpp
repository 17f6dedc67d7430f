// A seat's disc colour, and its extra help.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class DiscDialog final : public Dialog {
public:
    DiscDialog(Stage& owner, Seat asked, Lineup players)
        : Dialog(owner, "disc", 520), seat(asked), lineup(std::move(players)) {}

private:
    /// Choosing the other seat's colour swaps the two.
    void chooseDye(Dye dye);
    void chooseHelp(bool isOn);
    void drawContent(Ui& ui) override;

    Seat seat;
    Lineup lineup;
};

} // namespace connectx
