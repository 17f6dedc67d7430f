// One line of a player's practice log. Only these are stored; progress is derived from them.
#pragma once

#include <cstdint>
#include <string>

namespace connectx {

/// How an exercise went, at its best.
enum class Mark { NONE, DONE, FIRST_TRY };

struct PracticeEntry {
    /// Stored by these numbers.
    enum class Kind {
        /// A first attempt. The number is the puzzle's rating; the subject is the date, for a daily puzzle.
        PUZZLE,
        /// The subject is a lesson, and the number the exercise that was finished, from 0. It counts as
        /// solved if that was at the first try.
        EXERCISE,
        /// The subject is a game's record up to the mistake, and the number its Mistake::Kind.
        MISTAKE,
        /// A first attempt at the mistake that is the subject.
        MISTAKE_AGAIN,
        /// The number is the date of a game that was searched for mistakes.
        GAMES_SEARCHED,
        /// A first try in the opening trainer. The subject is the position's record, and the number counts
        /// the player's moves from the start if there was no slip before, and is otherwise 0.
        OPENING,
        /// A first attempt to finish a win. The number is the moves that it was to take.
        FINISH
    };

    Kind kind = Kind::PUZZLE;
    std::string subject = {};
    std::int64_t number = 0;
    bool solved = false;
    /// In seconds since 1970.
    std::int64_t time = 0;

    friend bool operator==(const PracticeEntry&, const PracticeEntry&) = default;
};

} // namespace connectx
