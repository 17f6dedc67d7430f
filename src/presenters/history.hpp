// History: the stored games, a page at a time, and each player's results.
#pragma once

#include "presenters/session.hpp"

namespace connectx {

class HistoryPresenter final : public Presenter {
public:
    explicit HistoryPresenter(Session& owner, int position = 0);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;

private:
    void showGames(int position);
    void open(SavedMatch saved, bool forReview);
    void remove(std::int64_t id);
    void askFilter(command::AskFilter::Part part);
    void addGames(HistoryView& view) const;
    void addResults(HistoryView& view) const;

    GameFilter filter;
    /// The position of the first of `games`, and how many there are in all.
    int first = 0;
    int total = 0;
    /// The stored games that cannot be read, and so are not among those.
    int skipped = 0;
    std::vector<SavedMatch> games;
    /// Present while the results are shown in place of the games.
    std::optional<std::vector<Standing>> standings;
};

/// Tells what was added, and shows History afresh. A refusal leaves the screen as it is.
void openBackup(Session& session, std::string_view bytes);

} // namespace connectx
