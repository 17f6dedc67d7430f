// Turns outlooks into pictures.
#include "presenters/glimpse.hpp"

#include "text/outlook.hpp"

namespace connectx {

std::vector<Glimpse> glimpsesOf(const std::optional<Contrast>& contrast, const Lineup& lineup) {
    const auto glimpseOf = [&](const Outlook& outlook) {
        Glimpse glimpse{text::captionOf(outlook, lineup), {lineup, outlook.picture}, outlook.threats()};
        glimpse.picture.inventedMoves = outlook.picture.moveCount(); // so that no last move is marked
        return glimpse;
    };
    return contrast ? std::vector{glimpseOf(contrast->better), glimpseOf(contrast->played)}
                    : std::vector<Glimpse>();
}

} // namespace connectx
