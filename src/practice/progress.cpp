// Folds entries into a rating, the lessons done, and a schedule for each mistake.
#include "practice/progress.hpp"

#include <cmath>

namespace connectx {
namespace {

constexpr std::int64_t HOUR = 3600;
/// Until a mistake returns, by how often it has been solved in a row. A little under whole days, so that it
/// is there at the same time of day.
constexpr std::array<std::int64_t, Progress::RIGHT_IN_A_ROW + 1> INTERVALS{HOUR / 6, 20 * HOUR, 92 * HOUR, 0};
constexpr int MOST_RATING = 10'000;

} // namespace

void Progress::add(const PracticeEntry& entry) {
    switch (entry.kind) {
    case PracticeEntry::Kind::PUZZLE:
        if (entry.number > 0 && entry.number < MOST_RATING &&
            (entry.subject.empty() || dailies.insert(entry.subject).second)) {
            current = current.afterPuzzle(static_cast<int>(entry.number), entry.solved);
            history.push_back({entry.time, static_cast<int>(std::lround(current.value))});
            solved += entry.solved ? 1 : 0;
        }
        break;
    case PracticeEntry::Kind::EXERCISE:
        exercises.emplace(entry.subject, entry.number);
        break;
    case PracticeEntry::Kind::MISTAKE:
        if (entry.number >= 0 && entry.number <= static_cast<int>(Mistake::Kind::BLUNDER)) {
            // Making the same mistake again brings it back.
            cards.insert_or_assign(entry.subject, Card{static_cast<Mistake::Kind>(entry.number), entry.time});
        }
        break;
    case PracticeEntry::Kind::MISTAKE_AGAIN:
        if (const auto card = cards.find(entry.subject); card != cards.end()) {
            card->second.rightInARow =
                entry.solved ? std::min(card->second.rightInARow + 1, RIGHT_IN_A_ROW) : 0;
            card->second.due = entry.time + INTERVALS.at(card->second.rightInARow);
        }
        break;
    case PracticeEntry::Kind::GAMES_SEARCHED:
        searched.insert(entry.number);
        break;
    }
}

std::vector<Progress::MistakeCount> Progress::mistakeCounts() const {
    std::map<Mistake::Kind, int> byKind;
    for (const auto& [record, card] : cards) {
        ++byKind[card.kind];
    }
    std::vector<MistakeCount> counts;
    counts.reserve(byKind.size());
    for (const auto& [kind, count] : byKind) {
        counts.push_back({kind, count});
    }
    std::ranges::stable_sort(counts, std::greater(), &MistakeCount::count);
    return counts;
}

std::vector<std::string> Progress::mistakesDue(std::int64_t time) const {
    std::vector<std::string> due;
    for (const auto& [record, card] : cards) {
        if (card.rightInARow < RIGHT_IN_A_ROW && card.due <= time) {
            due.push_back(record);
        }
    }
    std::ranges::stable_sort(due, {}, [&](const std::string& record) { return cards.at(record).due; });
    return due;
}

} // namespace connectx
