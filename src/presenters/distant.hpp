// A game with a friend at a distance: the invitation until they have joined, and then the board.
#pragma once

#include "players/distant_table.hpp"
#include "presenters/play.hpp"

namespace connectx {

/// Leaving it closes the connection, and the server if it hosts one. The game stays stored on both.
class DistantPresenter final : public PlayPresenter {
public:
    DistantPresenter(Session& owner, const std::shared_ptr<DistantTable>& joined);

    [[nodiscard]] const net::Distance& distance() const { return table.distance(); }

    /// False while the invitation is on show.
    [[nodiscard]] bool showsBoard() const override;

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;
    void keepUp() override;
    [[nodiscard]] const Match* titledMatch() const override;

private:
    void askName(const std::string& offered);
    [[nodiscard]] Match copyForThisScreen() const;
    [[nodiscard]] ConnectionCard connectionCard() const;
    [[nodiscard]] std::optional<OfferCard> offerCard() const;
    [[nodiscard]] std::vector<std::string> presence() const;
    [[nodiscard]] std::vector<Actions> distantActions() const;

    DistantTable& table;
};

} // namespace connectx
