// The interface that keeps settings, games and practice. store/ implements it with SQLite, and
// MemoryRecords for a browser and for tests.
#pragma once

#include "records/additions.hpp"
#include "records/standings.hpp"
#include "records/storage_fault.hpp"

#include <map>

namespace connectx {

using Settings = std::map<std::string, std::string>;

/// A storage fault never throws. problem() reports it.
class Records {
public:
    virtual ~Records() = default;

    [[nodiscard]] virtual Settings settings() = 0;
    /// Sets these settings and leaves the others.
    virtual void saveSettings(const Settings& changes) = 0;

    /// Makes this the newest game, dated now. If another program has changed or deleted the game that `key`
    /// names, this one is stored as a new game, so that neither program's moves are lost.
    virtual SavedMatch save(GameKey key, const Match& match, const Study& study = {}) = 0;
    /// The same, but the game keeps its date and its place in the history.
    virtual SavedMatch amend(const SavedMatch& saved) = 0;
    virtual void remove(std::int64_t id) = 0;

    /// The newest game, even if it has no move yet.
    [[nodiscard]] virtual std::optional<SavedMatch> newest() = 0;
    /// The newest game with this Match::link.
    [[nodiscard]] virtual std::optional<SavedMatch> newestAt(const std::string& link) = 0;

    /// These four are about the history: the games that have a move, a link or a study, newest first.
    [[nodiscard]] virtual std::vector<SavedMatch> page(int skip, int limit,
                                                       const GameFilter& filter = {}) = 0;
    [[nodiscard]] virtual int gameCount(const GameFilter& filter = {}) = 0;
    [[nodiscard]] virtual std::vector<Contestant> contestants() = 0;
    [[nodiscard]] virtual std::vector<Standing> standings() = 0;
    /// How many stored games are damaged. They stay stored, and all the calls above leave them out.
    [[nodiscard]] virtual int skippedCount() = 0;

    /// What a player has done in practice, as it was added; and everyone who has done any, latest first.
    [[nodiscard]] virtual std::vector<PracticeEntry> practiceOf(const std::string& player) = 0;
    [[nodiscard]] virtual std::vector<std::string> pupils() = 0;
    virtual void addPractice(const std::string& player, const PracticeEntry& entry) = 0;

    /// Stores all of them at once, after every change that waits, and gives each game its key. Or else it
    /// stores none, and returns why.
    [[nodiscard]] virtual std::optional<StorageFault> add(Additions& additions) = 0;

    /// Puts the name `to` on all the games and practice of the person called `from`. Without `to`, their
    /// practice is deleted, and so are their games, but for those against another named person, which only
    /// lose the name. It does all of that, or else nothing, and returns why.
    [[nodiscard]] virtual std::optional<StorageFault> reassign(const std::string& from,
                                                               const std::optional<std::string>& to) = 0;

    /// In seconds since 1970.
    [[nodiscard]] virtual std::int64_t now() const = 0;
    /// Why nothing is being saved; nothing while all is well.
    [[nodiscard]] virtual std::optional<StorageFault> problem() const = 0;
    /// Called before a game begins: a good moment for upkeep that would delay a move.
    virtual void beforeNewGame() {}

    /// The game that this program last had on the board, unless it has been deleted since.
    std::optional<SavedMatch> current;
};

} // namespace connectx
