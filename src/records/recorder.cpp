// Decides which stored game each change goes to.
#include "records/recorder.hpp"

#include <algorithm>

namespace connectx {

Recorder::Recorder(Records& destination, const Match& match) : records(destination) {
    begin(match);
}

Recorder::Recorder(Records& destination, SavedMatch saved) : records(destination) {
    keep(std::move(saved));
}

void Recorder::follow(const std::vector<Event>& events, const Match& match) {
    const Game before = stored.match.recorded();
    if (events.front().as<event::Began>() != nullptr) {
        begin(match);
    } else if (events.front().as<event::Copied>() != nullptr) {
        // Play goes on in a copy. First give the original back any moves that were undone.
        if (stored.match.game != before) {
            stored.match.game = before;
            records.amend(stored);
        }
        begin(match);
    } else if (const Game after = match.recorded(); std::ranges::equal(before.moves(), after.moves())) {
        keep(records.amend({stored.key, stored.playedAt, match, stored.study}));
    } else {
        keep(records.save(stored.key, match, stored.study));
    }
}

void Recorder::annotate(const Study& study) {
    stored.study = study;
    keep(records.amend(stored));
}

void Recorder::begin(const Match& match) {
    records.beforeNewGame();
    keep(records.save({}, match));
}

void Recorder::keep(SavedMatch latest) {
    stored = std::move(latest);
    records.current = stored;
}

} // namespace connectx
