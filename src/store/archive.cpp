// The queries on settings and games.
#include "store/archive.hpp"

#include "store/entry_row.hpp"
#include "store/game_queries.hpp"
#include "store/game_row.hpp"
#include "store/insertion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace connectx {
namespace {

/// A game with a link or a study is listed before its first move too, since History is the way back to it.
constexpr const char* IS_LISTED =
    "(cursor > 0 OR opened > 0 OR result > 0 OR "
    "id IN (SELECT id FROM games INDEXED BY empty_games WHERE line = '-' AND (link != '' OR study != '')))";

/// In seconds. Tries are further apart the longer they have failed.
constexpr double SOONEST_RETRY = 0.05;
constexpr double LATEST_RETRY = 2;
constexpr double BRIEF_LOCK = 1;

std::string listedBy(const GameFilter& filter) {
    return conditionFor(filter) + " AND " + IS_LISTED;
}

} // namespace

std::int64_t secondsSince1970() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

Settings Archive::settings() {
    Settings all = backlog.settings;
    file.read([&](Database& database) {
        database.run("SELECT name, value FROM settings", {},
                     [&](const Row& row) { all.try_emplace(row.text("name"), row.text("value")); });
    });
    return all;
}

void Archive::saveSettings(const Settings& changes) {
    for (const auto& [name, value] : changes) {
        backlog.settings[name] = value;
    }
    writeBacklog();
}

SavedMatch Archive::save(GameKey key, const Match& match, const Study& study) {
    return write({key, clock(), match, study}, true);
}

SavedMatch Archive::amend(const SavedMatch& saved) {
    return write(saved, false);
}

SavedMatch Archive::write(SavedMatch saved, bool makeNewest) {
    saved.key = backlog.save(file, saved, makeNewest);
    afterWriting();
    return saved;
}

void Archive::remove(std::int64_t id) {
    const std::int64_t row = backlog.latestKey({id, 0}).id;
    backlog.remove(row);
    if (current && backlog.latestKey(current->key).id == row) {
        current.reset();
    }
    writeBacklog();
}

bool Archive::writeBacklog() {
    backlog.writeTo(file);
    afterWriting();
    return !hasBacklog();
}

void Archive::afterWriting() {
    gaveUp = false;
    if (current) {
        current->key = backlog.latestKey(current->key);
    }
    if (!hasBacklog()) {
        retrying.reset();
    }
}

std::optional<double> Archive::retry(double time) {
    if (retrying && time < retrying->next) {
        return retrying->next;
    }
    if (writeBacklog()) {
        return std::nullopt;
    }
    const double since = retrying ? retrying->since : time;
    if (time - since >= BRIEF_LOCK) {
        file.reportLock();
    }
    retrying = {since, time + std::clamp((time - since) / 4, SOONEST_RETRY, LATEST_RETRY)};
    return retrying->next;
}

bool Archive::tidy() {
    file.tidy();
    return audit.isUnderWay() && file.read([&](Database& database) {
        audit.restartIfStale(database, file.connectionNumber());
        audit.checkSlice(database);
    }) && audit.isUnderWay();
}

Archive::~Archive() {
    try {
        finish();
    } catch (const std::exception&) { // out of memory: nothing more can be saved
    }
}

bool Archive::finish() {
    file.setOnLock(OnLock::WAIT);
    gaveUp = gaveUp || !writeBacklog();
    return !gaveUp;
}

bool Archive::readAudited(const DataFile::Work& work) {
    return file.read([&](Database& database) {
        if (audit.restartIfStale(database, file.connectionNumber())) {
            audit.checkSlice(database);
        }
        while (file.waits() && audit.isUnderWay()) {
            audit.checkSlice(database);
        }
        work(database);
    });
}

std::set<std::int64_t> Archive::hiddenRows() const {
    std::set<std::int64_t> hidden = audit.badRows();
    hidden.insert(backlog.deleted().begin(), backlog.deleted().end());
    return hidden;
}

void Archive::scan(Database& database, const std::string& condition, int skip,
                   const std::function<bool(const SavedMatch&)>& visit, Database::Values values) {
    values.push_back(hiding(hiddenRows()).front());
    values.emplace_back("skip", skip);
    database.runWhile(
        fmt::format("SELECT * FROM games WHERE {} AND {} ORDER BY stamp DESC LIMIT -1 OFFSET :skip",
                    condition, IS_SHOWN),
        values, [&](const Row& row) {
            const std::optional<SavedMatch> stored = audit.read(row);
            if (!stored) {
                return true;
            }
            const SavedMatch* waiting = backlog.find(stored->key);
            return visit(waiting != nullptr ? *waiting : *stored);
        });
}

std::optional<SavedMatch> Archive::newest() {
    if (const SavedMatch* waiting = backlog.newest()) {
        return *waiting;
    }
    std::optional<SavedMatch> found;
    // Launching asks for this, and should not wait for an audit.
    file.read([&](Database& database) {
        scan(database, "TRUE", 0, [&](const SavedMatch& saved) {
            found = saved;
            return false;
        });
    });
    return found;
}

std::optional<SavedMatch> Archive::newestAt(const std::string& link) {
    std::optional<SavedMatch> found;
    const auto take = [&](const SavedMatch& saved) {
        found = saved;
        return false;
    };
    file.read([&](Database& database) {
        scan(database, "link = :link AND link != ''", 0, take, {{"link", link}});
    });
    return found;
}

bool Archive::forEachGame(int skip, int limit, const std::function<void(const SavedMatch&)>& visit,
                          const GameFilter& filter) {
    int visited = 0; // If damage ends the scan, it goes on in the new file.
    const auto visitOne = [&](const SavedMatch& saved) {
        visit(saved);
        ++visited;
        return visited < limit;
    };
    return limit <= 0 || readAudited([&](Database& database) {
               scan(database, listedBy(filter), skip + visited, visitOne, valuesFor(filter));
           });
}

std::vector<SavedMatch> Archive::page(int skip, int limit, const GameFilter& filter) {
    std::vector<SavedMatch> matches;
    forEachGame(
        skip, limit, [&](const SavedMatch& saved) { matches.push_back(saved); }, filter);
    return matches;
}

int Archive::gameCount(const GameFilter& filter) {
    std::int64_t count = 0;
    readAudited([&](Database& database) {
        Database::Values values = valuesFor(filter);
        values.push_back(hiding(hiddenRows()).front());
        count = database.number(
            fmt::format("SELECT count(*) FROM games WHERE {} AND {}", listedBy(filter), IS_SHOWN), values);
    });
    return static_cast<int>(count);
}

std::vector<Contestant> Archive::contestants() {
    std::vector<Contestant> all;
    readAudited([&](Database& database) {
        all = readTally(database, fmt::format("{} AND {}", IS_LISTED, IS_SHOWN), hiding(hiddenRows()))
                  .contestants();
    });
    return all;
}

std::vector<Standing> Archive::standings() {
    std::vector<Standing> all;
    readAudited([&](Database& database) {
        all =
            readTally(database, fmt::format("result > 0 AND {}", IS_SHOWN), hiding(hiddenRows())).standings();
    });
    return all;
}

std::vector<PracticeEntry> Archive::practiceOf(const std::string& player) {
    std::vector<PracticeEntry> entries;
    file.read([&](Database& database) { entries = readEntries(database, player); });
    for (const auto& [name, entry] : backlog.entries) {
        if (name == player) {
            entries.push_back(entry);
        }
    }
    return entries;
}

std::vector<std::string> Archive::pupils() {
    std::vector<std::string> names;
    file.read([&](Database& database) { names = readPupils(database); });
    return names;
}

void Archive::addPractice(const std::string& player, const PracticeEntry& entry) {
    backlog.entries.emplace_back(player, entry);
    writeBacklog();
}

std::optional<StorageFault> Archive::add(Additions& additions) {
    Insertion done;
    if (!writeBacklog() ||
        !file.write([&](Database& database) { done = insertAll(database, additions, now()); })) {
        return file.problem().value_or(StorageFault{StorageFault::Cause::BUSY});
    }
    for (std::size_t index = 0; index < done.keys.size(); ++index) {
        additions.games[index].saved.key = done.keys[index];
    }
    for (const auto& [from, to] : done.moved) {
        backlog.forward(from, to);
    }
    afterWriting();
    return std::nullopt;
}

std::optional<StorageFault> Archive::reassign(const std::string& from, const std::optional<std::string>& to) {
    if (!writeBacklog() || !file.write([&](Database& database) {
            reassignGames(database, from, to);
            reassignEntries(database, from, to);
        })) {
        return file.problem().value_or(StorageFault{StorageFault::Cause::BUSY});
    }
    current.reset();
    return std::nullopt;
}

int Archive::skippedCount() {
    readAudited([](Database&) {});
    return static_cast<int>(audit.badRows().size());
}

} // namespace connectx
