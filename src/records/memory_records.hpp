// Records that are all held in memory.
#pragma once

#include "records/records.hpp"

#include <functional>

namespace connectx {

class MemoryRecords : public Records {
public:
    /// `time` gives the seconds since 1970.
    explicit MemoryRecords(std::function<std::int64_t()> time) : clock(std::move(time)) {}

    [[nodiscard]] Settings settings() override { return values; }
    void saveSettings(const Settings& changes) override;

    SavedMatch save(GameKey key, const Match& match, const Study& study = {}) override;
    SavedMatch amend(const SavedMatch& saved) override { return write(saved, false); }
    void remove(std::int64_t id) override;

    [[nodiscard]] std::optional<SavedMatch> newest() override;
    [[nodiscard]] std::optional<SavedMatch> newestAt(const std::string& link) override;
    [[nodiscard]] std::vector<SavedMatch> page(int skip, int limit, const GameFilter& filter = {}) override;
    [[nodiscard]] int gameCount(const GameFilter& filter = {}) override;
    [[nodiscard]] std::vector<Contestant> contestants() override { return tally().contestants(); }
    [[nodiscard]] std::vector<Standing> standings() override { return tally().standings(); }
    [[nodiscard]] int skippedCount() override { return 0; }

    [[nodiscard]] std::vector<PracticeEntry> practiceOf(const std::string& player) override;
    [[nodiscard]] std::vector<std::string> pupils() override;
    void addPractice(const std::string& player, const PracticeEntry& entry) override;
    [[nodiscard]] std::optional<StorageFault> add(Additions& additions) override;
    [[nodiscard]] std::optional<StorageFault> reassign(const std::string& from,
                                                       const std::optional<std::string>& to) override;

    [[nodiscard]] std::int64_t now() const override { return clock(); }
    [[nodiscard]] std::optional<StorageFault> problem() const override { return std::nullopt; }

protected:
    /// Every change to the games goes through these three, so that a subclass can keep a copy elsewhere.
    virtual void put(const SavedMatch& saved) { games[saved.key.stamp] = saved; }
    virtual void erase(std::int64_t stamp) { games.erase(stamp); }
    /// Deletes all of a player's practice.
    virtual void forget(const std::string& player);
    /// Greater than every stamp so far. It is the date in microseconds, which leaves room for add().
    [[nodiscard]] virtual std::int64_t nextStamp();

    /// By their stamps, so the newest comes first.
    std::map<std::int64_t, SavedMatch, std::greater<>> games;

private:
    SavedMatch write(SavedMatch saved, bool makeNewest);
    void eraseIf(const std::function<bool(const SavedMatch&)>& isUnwanted);
    [[nodiscard]] Tally tally() const;

    std::function<std::int64_t()> clock;
    Settings values;
    std::vector<std::pair<std::string, PracticeEntry>> practice;
    std::int64_t lastStamp = 0;
};

} // namespace connectx
