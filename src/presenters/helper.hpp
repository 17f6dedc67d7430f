// Extra help on one board: the warning that a move has had, and the good moves that are offered.
#pragma once

#include "coach/extra_help.hpp"
#include "players/task.hpp"
#include "presenters/session.hpp"

namespace connectx {

class Helper {
public:
    /// Warns of the move and returns true, unless it is sound or has just been warned of.
    [[nodiscard]] bool warnsOf(Session& session, const Match& match, int column);

    /// Call it on a helped turn. Looks for a good move to offer, once for each position.
    void lookForTip(Worker& worker, const Match& match);

    /// Spends one of the seat's tips on the offered one, and returns its column.
    std::optional<int> showTip(Seat seat);

    /// The position on show has changed.
    void clear() { *this = Helper(tipsShown); }

    void addTo(BoardView& view) const;

    explicit Helper(PerSeat<int> shown = {}) : tipsShown(shown) {}

private:
    PerSeat<int> tipsShown;
    std::optional<int> warnedColumn;
    Task<std::optional<int>> tip;
    bool isTipShown = false;
};

} // namespace connectx
