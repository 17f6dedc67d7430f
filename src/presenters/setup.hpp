// The choices for a new game, and the way back to the last one.
#pragma once

#include "presenters/session.hpp"

namespace connectx {

class SetupPresenter final : public Presenter {
public:
    /// At launch, continuing an unfinished game is suggested in place of starting one.
    explicit SetupPresenter(Session& owner, bool atLaunch = false);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;
    void uncover() override;
    [[nodiscard]] bool canLeave() const override { return false; }
    [[nodiscard]] Lineup lineup() const override;

private:
    void change(const Setup& changed);
    void choose(Seat seat, const Occupant& who);
    void askWhoPlays(Seat seat);
    void start();

    Setup draft;
    std::optional<SavedMatch> resumable;
    /// The second seat is a distant friend's. That is never remembered, so no launch reaches a network
    /// unasked.
    bool invites = false;
    bool suggestsContinuing = false;
};

} // namespace connectx
