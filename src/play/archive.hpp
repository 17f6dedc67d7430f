// The store in the game's own terms: setups, matches and results.
#pragma once

#include "play/match.hpp"
#include "store/store.hpp"

namespace connectx {

struct SavedMatch {
    GameKey key;
    /// Seconds since 1970.
    std::int64_t playedAt = 0;
    Match match;
};

struct Results {
    int wins = 0;
    int losses = 0;
    int ties = 0;

    [[nodiscard]] int games() const { return wins + losses + ties; }
    friend bool operator==(const Results&, const Results&) = default;
};

/// How one player has fared against one opponent.
struct Standing {
    std::string player;
    std::string opponent;
    Results unaided;
    /// The games with hints, analysis or undo.
    Results aided;
};

[[nodiscard]] std::int64_t secondsSince1970();

class Archive {
public:
    using Clock = std::function<std::int64_t()>;

    explicit Archive(std::filesystem::path file = usualDatabasePath(), Clock now = secondsSince1970)
        : store(std::move(file)), clock(std::move(now)) {}

    /// The last choices on the setup screen. A missing or bad value takes its default.
    [[nodiscard]] Setup lastSetup();
    void saveSetup(const Setup& setup);

    GameKey save(GameKey key, const Match& match);
    [[nodiscard]] std::optional<SavedMatch> newest();

    /// Games that have a move, newest first.
    [[nodiscard]] std::vector<SavedMatch> page(int skip, int limit);

    /// Those with the most games first. Games that were opened already finished do not count.
    [[nodiscard]] std::vector<Standing> standings();

    /// "Nothing is being saved: ..." while that is so, and otherwise empty.
    [[nodiscard]] std::string warning() const;

    Store store;

private:
    Clock clock;
};

} // namespace connectx
