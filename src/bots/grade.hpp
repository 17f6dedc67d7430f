// Adds up a bot's answers to an exam, by stage and by kind of fault.
#pragma once

#include "bots/exam.hpp"
#include "coach/notes.hpp"

#include <map>

namespace connectx {

struct MoveTally {
    int positions = 0;
    int perfect = 0;
    int good = 0;

    [[nodiscard]] double percent(int count) const { return 100.0 * count / positions; }

    /// How far the true percentage may lie from percent(count): the far end of Wilson's 95% interval.
    [[nodiscard]] double margin(int count) const;
};

struct Grade {
    /// One of the notes that name a mistake.
    struct Fault {
        /// The positions in which some move has this note and is not perfect, and those where the bot's did.
        int chances = 0;
        int made = 0;
        /// The shortest of the latter.
        std::optional<Game> example;
    };

    /// No column stands for a forfeit. Returns whether the move keeps the outcome.
    bool add(const ExamQuestion& question, std::optional<int> column);

    MoveTally whole;
    std::array<MoveTally, STAGES> stages;
    std::map<Note, Fault> faults;
    int forfeits = 0;
};

} // namespace connectx
