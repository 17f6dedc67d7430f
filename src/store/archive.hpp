// The records in the user's SQLite database.
#pragma once

#include "records/records.hpp"
#include "store/audit.hpp"
#include "store/backlog.hpp"

namespace connectx {

[[nodiscard]] std::int64_t secondsSince1970();

/// A fault of the file or the disk never throws: `file` reports it. A change that cannot be saved waits in a
/// backlog, which every later change, retry() and finish() try again.
class Archive : public Records {
public:
    using Clock = std::function<std::int64_t()>;

    explicit Archive(std::filesystem::path path, Clock time = secondsSince1970)
        : Archive(std::move(path), OnLock::WAIT, std::move(time)) {}
    Archive(std::filesystem::path path, OnLock onLock, Clock time = secondsSince1970)
        : file(std::move(path), onLock), clock(std::move(time)) {}
    ~Archive() override;
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    [[nodiscard]] Settings settings() override;
    void saveSettings(const Settings& changes) override;

    SavedMatch save(GameKey key, const Match& match, const Study& study = {}) override;
    SavedMatch amend(const SavedMatch& saved) override;
    void remove(std::int64_t id) override;

    [[nodiscard]] std::optional<SavedMatch> newest() override;
    [[nodiscard]] std::optional<SavedMatch> newestAt(const std::string& link) override;

    /// Visits the games of the history. Returns false if they could not be read. A new game is among them
    /// once it is saved.
    bool forEachGame(int skip, int limit, const std::function<void(const SavedMatch&)>& visit,
                     const GameFilter& filter = {});
    [[nodiscard]] std::vector<SavedMatch> page(int skip, int limit, const GameFilter& filter = {}) override;
    [[nodiscard]] int gameCount(const GameFilter& filter = {}) override;
    [[nodiscard]] std::vector<Contestant> contestants() override;
    [[nodiscard]] std::vector<Standing> standings() override;

    /// With OnLock::DO_NOT_WAIT, at first this counts only the damaged rows among the latest
    /// Audit::SLICE_ROWS. Calls to tidy() find the rest.
    [[nodiscard]] int skippedCount() override;

    [[nodiscard]] std::vector<PracticeEntry> practiceOf(const std::string& player) override;
    [[nodiscard]] std::vector<std::string> pupils() override;
    void addPractice(const std::string& player, const PracticeEntry& entry) override;
    [[nodiscard]] std::optional<StorageFault> add(Additions& additions) override;
    [[nodiscard]] std::optional<StorageFault> reassign(const std::string& from,
                                                       const std::optional<std::string>& to) override;

    [[nodiscard]] std::int64_t now() const override { return clock(); }
    [[nodiscard]] std::optional<StorageFault> problem() const override { return file.problem(); }
    void beforeNewGame() override { file.tidy(); }

    [[nodiscard]] bool hasBacklog() const { return !backlog.isEmpty(); }

    /// For every turn of a window's loop, with the time in seconds from any fixed moment. Tries the backlog
    /// if that is due, and returns when it next is; nothing once all is saved. A lock that has lasted a
    /// second becomes the file's problem.
    std::optional<double> retry(double time);

    /// Does what should not delay a move or a frame, for when the program is at rest. Returns whether there
    /// is more of it.
    bool tidy();

    /// The last try, at quitting, which waits a moment for a lock. Returns whether all is saved.
    bool finish();

    DataFile file;

private:
    struct Retrying {
        double since;
        double next;
    };

    SavedMatch write(SavedMatch saved, bool makeNewest);
    bool writeBacklog();
    void afterWriting();

    /// Checks for damaged rows, as far as there is time for, and then runs `work`.
    bool readAudited(const DataFile::Work& work);
    [[nodiscard]] std::set<std::int64_t> hiddenRows() const;

    /// Visits the good rows that meet `condition`, newest first, until `visit` returns false.
    void scan(Database& database, const std::string& condition, int skip,
              const std::function<bool(const SavedMatch&)>& visit, Database::Values values = {});

    Clock clock;
    Backlog backlog;
    std::optional<Retrying> retrying;
    Audit audit;
    /// Nothing has changed since finish() failed.
    bool gaveUp = false;
};

} // namespace connectx
