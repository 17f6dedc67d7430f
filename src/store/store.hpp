// The stored settings and games.
#pragma once

#include "store/data_file.hpp"

#include <connectx/game.hpp>

#include <array>
#include <map>

namespace connectx {

/// Which row a game has, and which version of that row was last seen. All zero before the first save.
struct GameKey {
    std::int64_t id = 0;
    std::int64_t stamp = 0;
};

struct StoredSeat {
    std::string name;
    /// "human" or a level.
    std::string who;
};

struct StoredGame {
    GameKey key;
    /// Seconds since 1970.
    std::int64_t playedAt = 0;
    Game game;
    std::array<StoredSeat, 2> seats;
    int starter = 0;
    /// The score of the match before this game.
    std::array<int, 2> wins{};
    int ties = 0;
    int marks = 0;
    /// The moves that the game had when it was opened from text or from the history.
    int openedMoves = 0;
};

/// How many finished games have these seats, marks and outcome.
struct Tally {
    std::array<StoredSeat, 2> seats;
    int marks;
    /// The winning seat, or nothing for a tie.
    std::optional<int> winner;
    int games;
};

/// What a game counts as in the history. Undo shortens neither a finished game, nor one to fewer moves
/// than it was opened with.
[[nodiscard]] Game asRecorded(const Game& game, int openedMoves);

class Store {
public:
    using Settings = std::map<std::string, std::string>;

    explicit Store(std::filesystem::path path) : file(std::move(path)) {}

    [[nodiscard]] Settings settings();

    /// Sets these settings and leaves the others.
    void saveSettings(const Settings& changes);

    /// Makes this the newest game and returns its new key. If another window has changed or deleted
    /// its row, it gets a new row, so both windows keep their games.
    GameKey save(const StoredGame& stored);
    void remove(std::int64_t id);

    /// The newest game, even if it has no move yet.
    [[nodiscard]] std::optional<StoredGame> newest();

    /// Visits the games that have a move, newest first. Returns false if they could not be read.
    bool forEachGame(int skip, int limit, const std::function<void(const StoredGame&)>& visit);
    [[nodiscard]] int gameCount();
    [[nodiscard]] std::vector<Tally> tallies();

    DataFile file;
};

} // namespace connectx
