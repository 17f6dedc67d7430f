// How far one player has come.
#pragma once

#include "coach/mistakes.hpp"
#include "practice/entry.hpp"
#include "practice/rating.hpp"

#include <map>
#include <set>

namespace connectx {

class Progress {
public:
    /// A mistake is put right once it has been solved this often in a row.
    static constexpr int RIGHT_IN_A_ROW = 3;

    struct RatingAt {
        std::int64_t time;
        int value;
    };

    struct MistakeCount {
        Mistake::Kind kind;
        int count;
    };

    /// Entries come in the order in which they were done. One that makes no sense is ignored.
    void add(const PracticeEntry& entry);

    [[nodiscard]] const Rating& rating() const { return current; }

    /// After each first attempt.
    [[nodiscard]] const std::vector<RatingAt>& ratings() const { return history; }
    [[nodiscard]] int puzzlesSolved() const { return solved; }
    [[nodiscard]] bool hasTriedDaily(const std::string& date) const { return dailies.contains(date); }
    [[nodiscard]] bool hasDone(const std::string& lesson, int exercise) const {
        return exercises.contains({lesson, exercise});
    }

    /// The commonest first.
    [[nodiscard]] std::vector<MistakeCount> mistakeCounts() const;

    /// The records of the mistakes that are due at that time, the one that has waited longest first.
    [[nodiscard]] std::vector<std::string> mistakesDue(std::int64_t time) const;
    [[nodiscard]] bool hasSearched(std::int64_t playedAt) const { return searched.contains(playedAt); }

private:
    struct Card {
        Mistake::Kind kind;
        std::int64_t due;
        int rightInARow = 0;
    };

    Rating current;
    std::vector<RatingAt> history;
    int solved = 0;
    std::set<std::string> dailies;
    std::set<std::pair<std::string, std::int64_t>> exercises;
    std::map<std::string, Card> cards;
    /// The dates of the games that were searched for mistakes.
    std::set<std::int64_t> searched;
};

} // namespace connectx
