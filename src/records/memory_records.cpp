// Answers as the SQLite archive does. tests/records/records_test.cpp holds the two to that.
#include "records/memory_records.hpp"

#include <algorithm>

namespace connectx {
namespace {

constexpr std::int64_t STAMPS_A_SECOND = 1'000'000;

bool isBlank(const SavedMatch& saved) {
    const Match& match = saved.match;
    return match.game.line().empty() && !match.stopped && match.link.empty() && saved.study.isEmpty();
}

bool endedAs(const Match& match, Seat seat, const GameFilter& filter) {
    const std::optional<Outcome> outcome = match.isFinished() ? match.reopened().outcome() : std::nullopt;
    if (!outcome || !outcome->winner) {
        return filter.result ==
               (outcome && outcome->hasResult() ? GameFilter::Result::TIED : GameFilter::Result::UNFINISHED);
    }
    return (filter.player || match.lineup.isPerson(seat)) &&
           filter.result == (outcome->winner == seat ? GameFilter::Result::WON : GameFilter::Result::LOST);
}

bool isListed(const SavedMatch& saved, const GameFilter& filter) {
    const Match& match = saved.match;
    const bool hasContent = match.game.line().empty()
                                ? !isBlank(saved)
                                : match.game.moveCount() > 0 || match.openedMoves > 0 || match.isFinished();
    return hasContent && std::ranges::any_of(SEATS, [&](Seat seat) {
               return (!filter.player || filter.player == contestantIn(match.lineup, seat)) &&
                      (!filter.opponent || filter.opponent == contestantIn(match.lineup, other(seat))) &&
                      (!filter.result || endedAs(match, seat, filter));
           });
}

} // namespace

void MemoryRecords::saveSettings(const Settings& changes) {
    for (const auto& [name, value] : changes) {
        values[name] = value;
    }
}

SavedMatch MemoryRecords::save(GameKey key, const Match& match, const Study& study) {
    return write({key, now(), match, study}, true);
}

SavedMatch MemoryRecords::write(SavedMatch saved, bool makeNewest) {
    const bool isKnown = games.contains(saved.key.stamp);
    if (isKnown) {
        erase(saved.key.stamp);
    }
    if (makeNewest || !isKnown) {
        saved.key.stamp = nextStamp();
    }
    saved.key.id = isKnown ? saved.key.id : saved.key.stamp;
    // A game without a move is worth keeping only while it is the newest, for its match score.
    eraseIf([&](const SavedMatch& game) { return game.key.stamp < saved.key.stamp && isBlank(game); });
    put(saved);
    return saved;
}

void MemoryRecords::eraseIf(const std::function<bool(const SavedMatch&)>& isUnwanted) {
    for (auto game = games.begin(); game != games.end();) {
        if (const SavedMatch& saved = (game++)->second; isUnwanted(saved)) {
            erase(saved.key.stamp);
        }
    }
}

void MemoryRecords::remove(std::int64_t id) {
    eraseIf([&](const SavedMatch& game) { return game.key.id == id; });
    if (current && current->key.id == id) {
        current.reset();
    }
}

std::optional<SavedMatch> MemoryRecords::newest() {
    return games.empty() ? std::nullopt : std::optional(games.begin()->second);
}

std::optional<SavedMatch> MemoryRecords::newestAt(const std::string& link) {
    const auto found =
        std::ranges::find_if(games, [&](const auto& game) { return game.second.match.link == link; });
    return found == games.end() || link.empty() ? std::nullopt : std::optional(found->second);
}

std::vector<SavedMatch> MemoryRecords::page(int skip, int limit, const GameFilter& filter) {
    std::vector<SavedMatch> found;
    for (auto game = games.begin(); game != games.end() && std::ssize(found) < limit; ++game) {
        if (isListed(game->second, filter) && skip-- <= 0) {
            found.push_back(game->second);
        }
    }
    return found;
}

int MemoryRecords::gameCount(const GameFilter& filter) {
    return static_cast<int>(
        std::ranges::count_if(games, [&](const auto& game) { return isListed(game.second, filter); }));
}

Tally MemoryRecords::tally() const {
    Tally all;
    for (const auto& [stamp, saved] : games) {
        const Match& match = saved.match;
        if (isListed(saved, {})) {
            all.addGames(match.lineup, 1);
        }
        if (match.isFinished() && match.reopened().outcome().value().hasResult()) {
            all.addResults(match.lineup, match.marks, match.reopened().outcome().value().winner, 1);
        }
    }
    return all;
}

std::vector<PracticeEntry> MemoryRecords::practiceOf(const std::string& player) {
    std::vector<PracticeEntry> entries;
    for (const auto& [name, entry] : practice) {
        if (name == player) {
            entries.push_back(entry);
        }
    }
    return entries;
}

std::vector<std::string> MemoryRecords::pupils() {
    std::vector<std::string> names;
    for (const auto& [name, entry] : practice) {
        std::erase(names, name);
        names.insert(names.begin(), name);
    }
    return names;
}

void MemoryRecords::addPractice(const std::string& player, const PracticeEntry& entry) {
    practice.emplace_back(player, entry);
}

std::optional<StorageFault> MemoryRecords::add(Additions& additions) {
    std::int64_t stamp = 0;
    for (auto& [saved, place] : additions.games) {
        // The stamp of a game that is replaced is passed over, since a board may still hold it.
        stamp = std::max(stamp + 1, place * STAMPS_A_SECOND);
        while (games.contains(stamp)) {
            ++stamp;
        }
        if (games.contains(saved.key.stamp)) {
            erase(saved.key.stamp);
        }
        saved.key = {nextStamp(), stamp};
        put(saved);
    }
    for (const auto& [player, entry] : additions.practice) {
        addPractice(player, entry);
    }
    return std::nullopt;
}

std::optional<StorageFault> MemoryRecords::reassign(const std::string& from,
                                                    const std::optional<std::string>& to) {
    for (auto [stamp, saved] : std::map(games)) {
        const std::optional<Lineup> lineup = reassigned(saved.match.lineup, from, to);
        if (lineup != saved.match.lineup) {
            erase(stamp);
        }
        if (lineup && lineup != saved.match.lineup) {
            saved.match.lineup = *lineup;
            put(saved);
        }
    }
    const std::vector<PracticeEntry> entries = to ? practiceOf(from) : std::vector<PracticeEntry>();
    forget(from);
    for (const PracticeEntry& entry : entries) {
        addPractice(to.value_or(""), entry);
    }
    current.reset();
    return std::nullopt;
}

void MemoryRecords::forget(const std::string& player) {
    std::erase_if(practice, [&](const auto& entry) { return entry.first == player; });
}

std::int64_t MemoryRecords::nextStamp() {
    const std::int64_t highest = games.empty() ? 0 : games.begin()->first;
    return lastStamp = std::max({now() * STAMPS_A_SECOND, lastStamp + 1, highest + 1});
}

} // namespace connectx
