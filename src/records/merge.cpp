// Pairs each arriving game with at most one that is here, so two identical games stay two.
#include "records/merge.hpp"

#include "base/strings.hpp"
#include "notation/record.hpp"
#include "records/people.hpp"

#include <fmt/format.h>

namespace connectx {
namespace {

std::string originSetting(const SavedMatch& saved) {
    return fmt::format("origin-{}", saved.key.id);
}

std::string dateAndMoves(const SavedMatch& saved) {
    return fmt::format("{}:{}", saved.playedAt, moveString(saved.match.recorded().moves()));
}

/// What stays the same while a game is played.
std::string circumstancesOf(const Match& match) {
    const Rules& rules = match.game.rules();
    std::string text = fmt::format("{} {} {} {} {}", rules.rows(), rules.columns(), rules.winLength(),
                                   numberOf(match.opener()), match.earlierGames.ties);
    for (const Seat seat : SEATS) {
        const Occupant& who = match.lineup.occupants[seat];
        text += fmt::format(" {} {} {}\n", match.earlierGames.wins[seat], wordFor(levelOf(who)),
                            printable(typedName(who)));
    }
    return text;
}

/// One side's version of a game, with what it is looked up by.
struct Version {
    explicit Version(Collection::Item item)
        : saved(std::move(item.saved)), present(dateAndMoves(saved)),
          origin(item.origin.empty() ? present : std::move(item.origin)),
          circumstances(circumstancesOf(saved.match)) {}

    SavedMatch saved;
    std::string present;
    std::string origin;
    std::string circumstances;
    std::int64_t place = 0;
    bool isPaired = false;
};

std::vector<Version> versionsOf(std::vector<Collection::Item> games, std::int64_t now) {
    std::vector<Version> versions;
    versions.reserve(games.size());
    std::int64_t place = 0;
    for (Collection::Item& item : games) {
        place = placeAfter(place, item.saved.playedAt, now);
        versions.emplace_back(std::move(item)).place = place;
    }
    return versions;
}

/// Whether a game without a link is part of the history.
bool belongsInHistory(const SavedMatch& saved) {
    const Match& match = saved.match;
    return match.recorded().moveCount() > 0 || match.stopped ||
           (match.game.line().empty() && !saved.study.isEmpty());
}

/// Whether `later` is `earlier`, or came from it by playing on.
bool isStageOf(const Match& earlier, const Match& later) {
    const Game before = earlier.recorded();
    const Game after = later.recorded();
    return sharedMoves(before.moves(), after.moves()) == before.moveCount() &&
           (earlier.swapRule == later.swapRule || (earlier.reopened().isSwapOpen() && later.isSwapped())) &&
           (!earlier.stopped ||
            (earlier.stopped == later.stopped && before.moveCount() == after.moveCount()));
}

/// Two comments on one position are both kept. Nothing if the whole would be too large.
std::optional<Study> unionOf(Study study, const Study& other) {
    Study::Entries entries = study.entries();
    for (const auto& [path, comment] : other.entries()) {
        std::string& kept = entries[path];
        if (comment.find(kept) != NOWHERE) {
            kept = comment;
        } else if (kept.find(comment) == NOWHERE) {
            kept = std::min(kept, comment) + " / " + std::max(kept, comment);
        }
    }
    return study.replaceWith(std::move(entries)) ? std::optional(study) : std::nullopt;
}

/// One game with all that both have. Nothing if they have gone different ways.
std::optional<SavedMatch> combined(const SavedMatch& ours, const SavedMatch& theirs) {
    const bool isAhead = isStageOf(theirs.match, ours.match);
    // A game at a distance is moved only by its server.
    if (!isAhead && (!isStageOf(ours.match, theirs.match) || !ours.match.link.empty())) {
        return std::nullopt;
    }
    const std::optional<Study> study = unionOf(ours.study, theirs.study);
    if (!study) {
        return std::nullopt;
    }
    SavedMatch both = isAhead ? ours : theirs;
    both.key = ours.key;
    both.study = *study;
    for (const auto aid : {&Marks::hints, &Marks::analysis, &Marks::undo, &Marks::help}) {
        both.match.marks.*aid = ours.match.marks.*aid || theirs.match.marks.*aid;
    }
    return both;
}

/// Pairs the games that agree in `name`. Returns those of ours that gain something, as they then are.
std::vector<Version> pairUp(std::vector<Version>& ours, std::vector<Version>& theirs,
                            std::string Version::*name, bool mayDiffer) {
    std::multimap<std::string, Version*> unpaired;
    for (Version& game : ours) {
        if (!game.isPaired) {
            unpaired.emplace(game.circumstances + game.*name, &game);
        }
    }
    std::vector<Version> changed;
    for (Version& arriving : theirs) {
        auto [candidate, end] = unpaired.equal_range(arriving.circumstances + arriving.*name);
        for (; candidate != end && !arriving.isPaired; ++candidate) {
            Version& here = *candidate->second;
            const Match& match = here.saved.match;
            const bool isSame = here.saved.study == arriving.saved.study &&
                                match.marks == arriving.saved.match.marks &&
                                match.stopped == arriving.saved.match.stopped;
            const auto both = isSame || mayDiffer ? combined(here.saved, arriving.saved) : std::nullopt;
            if (both) {
                here.isPaired = arriving.isPaired = true;
                if (both->match != match || both->study != here.saved.study) {
                    changed.push_back(both->playedAt == here.saved.playedAt ? here : arriving);
                    changed.back().saved = *both;
                }
                unpaired.erase(candidate);
                break;
            }
        }
    }
    return changed;
}

Collection everythingIn(Records& records) {
    Collection all;
    const Settings settings = records.settings();
    all.profiles = profilesIn(settings);
    for (SavedMatch& saved : records.page(0, INT32_MAX)) {
        const auto origin = settings.find(originSetting(saved));
        all.games.push_back({std::move(saved), origin != settings.end() ? origin->second : ""});
    }
    std::ranges::reverse(all.games);
    std::vector<std::string> players = records.pupils();
    std::ranges::reverse(players);
    for (const std::string& player : players) {
        for (const PracticeEntry& entry : records.practiceOf(player)) {
            all.practice.emplace_back(player, entry);
        }
    }
    return all;
}

using PracticeLog = decltype(Collection::practice);

PracticeLog missingFrom(const PracticeLog& ours, const PracticeLog& theirs) {
    const auto nameOf = [](const std::string& player, const PracticeEntry& entry) {
        return fmt::format("{} {} {} {} {}\n{}", entry.time, static_cast<int>(entry.kind), entry.number,
                           entry.solved, printable(player), printable(entry.subject));
    };
    std::map<std::string, int> unpaired;
    for (const auto& [player, entry] : ours) {
        ++unpaired[nameOf(player, entry)];
    }
    PracticeLog missing;
    for (const auto& [player, entry] : theirs) {
        if (--unpaired[nameOf(player, entry)] < 0) {
            missing.emplace_back(player, entry);
        }
    }
    return missing;
}

} // namespace

Collection collect(Records& records) {
    Collection all = everythingIn(records);
    std::erase_if(all.games, [](const Collection::Item& item) { return !belongsInHistory(item.saved); });
    Settings origins;
    for (auto& [saved, origin] : all.games) {
        if (origin.empty() && !saved.match.isFinished()) {
            origins[originSetting(saved)] = origin = dateAndMoves(saved);
        }
    }
    if (!origins.empty()) {
        records.saveSettings(origins);
    }
    return all;
}

Merged merge(Records& records, Collection arriving) {
    // What waits to be saved is in no list, and would be added again.
    if (Additions none; const std::optional<StorageFault> fault = records.add(none)) {
        return {.fault = fault};
    }
    std::erase_if(arriving.games, [](const Collection::Item& item) { return !belongsInHistory(item.saved); });
    for (Collection::Item& item : arriving.games) {
        item.saved.key = {};
        item.saved.match.link.clear();
    }
    Collection here = everythingIn(records);
    std::vector<Version> ours = versionsOf(std::move(here.games), records.now());
    std::vector<Version> theirs = versionsOf(std::move(arriving.games), records.now());

    // The closest likenesses come first, so that no game takes another's twin.
    std::vector<Version> changes;
    for (const auto& [name, mayDiffer] :
         {std::pair{&Version::present, false}, {&Version::present, true}, {&Version::origin, true}}) {
        for (Version& game : pairUp(ours, theirs, name, mayDiffer)) {
            changes.push_back(std::move(game));
        }
    }
    const int updated = static_cast<int>(changes.size());
    for (Version& game : theirs) {
        if (!game.isPaired) {
            changes.push_back(std::move(game));
        }
    }
    std::ranges::stable_sort(changes, {}, &Version::place);

    Additions additions{{}, missingFrom(here.practice, arriving.practice)};
    std::optional<std::size_t> current;
    for (Version& game : changes) {
        if (records.current && game.saved.key.id != 0 && game.saved.key.id == records.current->key.id) {
            current = additions.games.size();
        }
        additions.games.push_back({std::move(game.saved), game.place});
    }
    if (const std::optional<StorageFault> fault = records.add(additions)) {
        return {.fault = fault};
    }
    Settings settings = arriving.profiles;
    std::erase_if(settings, [&](const auto& profile) { return here.profiles.contains(profile.first); });
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const SavedMatch& saved = additions.games[index].saved;
        if (!saved.match.isFinished() || changes[index].origin != changes[index].present) {
            settings[originSetting(saved)] = changes[index].origin;
        }
    }
    if (!settings.empty()) {
        records.saveSettings(settings);
    }
    if (current) {
        records.current = additions.games[*current].saved;
    }
    return {static_cast<int>(changes.size()) - updated, updated, static_cast<int>(additions.practice.size()),
            current.has_value()};
}

} // namespace connectx
