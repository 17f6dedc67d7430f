// Keeps the games of one match in the records, by following the referee's events.
#pragma once

#include "match/requests.hpp"
#include "records/records.hpp"

namespace connectx {

/// A game's date and place in the history change only when its recorded moves do. Looking, reviewing and
/// undoing into a finished game leave them.
class Recorder {
public:
    /// Stores a new match at once.
    Recorder(Records& destination, const Match& match);

    /// Continues a stored match. Nothing is written until it changes.
    Recorder(Records& destination, SavedMatch saved);

    /// `match` is as the events leave it. It is saved before this returns, and so before it is shown, or
    /// else it is waiting for the storage to work again.
    void follow(const std::vector<Event>& events, const Match& match);

    [[nodiscard]] const SavedMatch& saved() const { return stored; }
    void annotate(const Study& study);

private:
    void begin(const Match& match);
    void keep(SavedMatch latest);

    Records& records;
    SavedMatch stored;
};

} // namespace connectx
