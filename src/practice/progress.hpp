// How far one player has come.
#pragma once

#include "coach/mistakes.hpp"
#include "practice/entry.hpp"
#include "practice/rating.hpp"
#include "practice/repertoire.hpp"

#include <chrono>
#include <map>
#include <set>

namespace connectx {

/// How the practice log names a day.
[[nodiscard]] std::string dayKey(std::chrono::year_month_day day);

class Progress {
public:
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
    /// Up to today, or up to yesterday while today's is still to come.
    [[nodiscard]] int dailiesInARow(std::chrono::year_month_day today) const;
    [[nodiscard]] Mark markOf(const std::string& lesson, int exercise) const;

    [[nodiscard]] const Repertoire& repertoire(const Rules& rules) const;
    /// How long the next win to finish should be: one move more after a success, and one less after two
    /// slips.
    [[nodiscard]] int finishLength() const { return finishMoves; }
    /// The longest that was finished at the first try, or 0.
    [[nodiscard]] int longestFinish() const { return bestFinish; }

    /// The commonest first.
    [[nodiscard]] std::vector<MistakeCount> mistakeCounts() const;

    /// The records of the mistakes that are due at that time, the one that has waited longest first.
    [[nodiscard]] std::vector<std::string> mistakesDue(std::int64_t time) const;
    [[nodiscard]] bool hasSearched(std::int64_t playedAt) const { return searched.contains(playedAt); }

private:
    struct Card {
        Mistake::Kind kind;
        Repetition repetition;
    };

    void addOpening(const PracticeEntry& entry);
    void addFinish(const PracticeEntry& entry);

    Rating current;
    std::vector<RatingAt> history;
    int solved = 0;
    std::set<std::string> dailies;
    std::map<std::pair<std::string, std::int64_t>, Mark> exercises;
    /// By rows and columns.
    std::map<std::pair<int, int>, Repertoire> repertoires;
    int finishMoves = LONG_WIN;
    int bestFinish = 0;
    bool hasSlipped = false;
    std::map<std::string, Card> cards;
    /// The dates of the games that were searched for mistakes.
    std::set<std::int64_t> searched;
};

} // namespace connectx
