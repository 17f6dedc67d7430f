// One player's progress, kept in the records.
#pragma once

#include "practice/own_mistakes.hpp"
#include "practice/progress.hpp"
#include "records/records.hpp"

#include <cmath>

namespace connectx {

class Pupil {
public:
    /// One of the player's finished games.
    struct Played {
        OwnGame own;
        std::int64_t playedAt;
    };

    /// A blank name stands for everyone who has given none.
    Pupil(Records& storage, const std::string& typed);

    /// Trimmed, and safe to show.
    [[nodiscard]] const std::string& name() const { return player; }
    [[nodiscard]] const Progress& progress() const { return reached; }

    [[nodiscard]] int rating() const { return static_cast<int>(std::lround(reached.rating().value)); }

    /// Stores the entry, dated now.
    void note(PracticeEntry entry);

    /// The latest games that have not been searched for mistakes, oldest first.
    [[nodiscard]] std::vector<Played> gamesToSearch();
    void noteMistakes(const Played& game, const std::vector<OwnMistake>& found);

    /// Each as its game up to the mistake.
    [[nodiscard]] std::vector<Game> mistakesDue() const;
    void noteRetry(const Game& mistake, bool solved);

private:
    Records& records;
    std::string player;
    Progress reached;
};

} // namespace connectx
