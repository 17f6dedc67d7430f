// Folds entries into a rating, the lessons' marks, the drills' state, and a schedule for each mistake.
#include "practice/progress.hpp"

#include "base/input_error.hpp"
#include "engine/reach.hpp"
#include "notation/record.hpp"
#include "practice/drill.hpp"

#include <fmt/format.h>

#include <cmath>

namespace connectx {
namespace {

constexpr int MOST_RATING = 10'000;

} // namespace

std::string dayKey(std::chrono::year_month_day day) {
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                       static_cast<unsigned>(day.day()));
}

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
    case PracticeEntry::Kind::EXERCISE: {
        Mark& mark = exercises[{entry.subject, entry.number}];
        mark = std::max(mark, entry.solved ? Mark::FIRST_TRY : Mark::DONE);
        break;
    }
    case PracticeEntry::Kind::MISTAKE:
        if (entry.number >= 0 && entry.number <= static_cast<int>(Mistake::Kind::BLUNDER)) {
            // Making the same mistake again brings it back.
            cards.insert_or_assign(entry.subject,
                                   Card{static_cast<Mistake::Kind>(entry.number), {entry.time}});
        }
        break;
    case PracticeEntry::Kind::MISTAKE_AGAIN:
        if (const auto card = cards.find(entry.subject); card != cards.end()) {
            card->second.repetition.answer(entry.solved, entry.time);
        }
        break;
    case PracticeEntry::Kind::GAMES_SEARCHED:
        searched.insert(entry.number);
        break;
    case PracticeEntry::Kind::OPENING:
        addOpening(entry);
        break;
    case PracticeEntry::Kind::FINISH:
        addFinish(entry);
        break;
    }
}

void Progress::addOpening(const PracticeEntry& entry) {
    try {
        const Game game = readRecord(entry.subject);
        if (isMasterPerfect(game.rules()) && !game.isOver() && entry.number >= 0 &&
            entry.number <= game.moveCount() / 2 + 1) {
            repertoires[{game.rules().rows(), game.rules().columns()}].add(
                game, entry.solved, static_cast<int>(entry.number), entry.time);
        }
    } catch (const InputError&) {
        return;
    }
}

void Progress::addFinish(const PracticeEntry& entry) {
    if (entry.number < LONG_WIN || entry.number > LONGEST_FINISH) {
        return;
    }
    const auto moves = static_cast<int>(entry.number);
    finishMoves = std::clamp(moves + (entry.solved ? 1 : (hasSlipped ? -1 : 0)), LONG_WIN, LONGEST_FINISH);
    bestFinish = std::max(bestFinish, entry.solved ? moves : 0);
    hasSlipped = !entry.solved && !hasSlipped;
}

const Repertoire& Progress::repertoire(const Rules& rules) const {
    static const Repertoire NONE;
    const auto found = repertoires.find({rules.rows(), rules.columns()});
    return found != repertoires.end() && isMasterPerfect(rules) ? found->second : NONE;
}

Mark Progress::markOf(const std::string& lesson, int exercise) const {
    const auto found = exercises.find({lesson, exercise});
    return found == exercises.end() ? Mark::NONE : found->second;
}

int Progress::dailiesInARow(std::chrono::year_month_day today) const {
    const std::chrono::sys_days last =
        std::chrono::sys_days(today) - std::chrono::days(hasTriedDaily(dayKey(today)) ? 0 : 1);
    int count = 0;
    while (hasTriedDaily(dayKey(last - std::chrono::days(count)))) {
        ++count;
    }
    return count;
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
        if (card.repetition.isDue(time)) {
            due.push_back(record);
        }
    }
    std::ranges::stable_sort(due, {}, [&](const std::string& record) {
        return std::pair(cards.at(record).repetition.due, cards.at(record).kind);
    });
    return due;
}

} // namespace connectx
