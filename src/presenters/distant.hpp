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
    [[nodiscard]] std::optional<double> nextChange() const override;

    /// In milliseconds, at the session's time. There must be clocks.
    [[nodiscard]] int timeLeft(Seat seat) const;

    /// The game before the one on the board, with the players' names.
    [[nodiscard]] std::optional<Match> lastGame() const;

private:
    /// The commands about whose seat it is.
    bool applyToSeat(const Command& command);
    void follow(const std::vector<Event>& events, const Match& match);
    void watchClock();
    void askName(const std::string& offered, bool isForJoining = false);

    // These are in distant_view.cpp.
    [[nodiscard]] InvitationView invitation() const;
    [[nodiscard]] ConnectionCard connectionCard() const;
    [[nodiscard]] std::optional<OfferCard> offerCard() const;
    [[nodiscard]] std::vector<std::string> presence() const;
    [[nodiscard]] std::vector<Actions> distantActions() const;

    DistantTable& table;
    /// Whether an offer waits for its answer, as far as the events have told.
    bool isOfferOpen = false;
    /// The server's latest state, and when it came.
    int statesSeen = 0;
    double stateCameAt = 0;
    bool isWarnedOfTime = false;
};

} // namespace connectx
