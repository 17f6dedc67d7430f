// The variations and comments that are kept with a game.
#pragma once

#include <connectx/game.hpp>

#include <map>
#include <string>
#include <string_view>

namespace connectx {

/// A tree of positions, each named by its moves from the empty board. So it stays true when its game goes on,
/// or takes another turn.
class Study {
public:
    using Path = std::vector<int>;
    /// Positions, each with its comment or "".
    using Entries = std::map<Path, std::string>;

    /// The most that its lines in a game file may hold. It is stored again at every change, and listed whole.
    static constexpr std::size_t MAX_BYTES = std::size_t{128} * 1024;

    /// A variation as a list shows it.
    struct Branch {
        /// To its last move.
        Path path;
        /// How many of those moves it shares with the game, or with a branch above it.
        int shared;
        /// 0 if it leaves the game, 1 if it leaves such a branch, and so on.
        int depth;
    };

    /// These three return false, and change nothing, if the study would be larger than MAX_BYTES.
    bool add(const Path& path);
    bool setComment(const Path& path, std::string_view comment);
    bool replaceWith(Entries changed);

    /// Takes out the last move of `path`, with all that follows it.
    void cut(const Path& path);

    [[nodiscard]] bool isEmpty() const { return marked.empty(); }
    [[nodiscard]] std::string commentOn(const Path& path) const;

    /// `path`, followed to the end of the first variation through it.
    [[nodiscard]] Path continued(Path path) const;

    /// Every variation that is not part of `game`, each after the one that it leaves.
    [[nodiscard]] std::vector<Branch> branchesOf(std::span<const int> game) const;

    /// The end of each variation, and each position with a comment.
    [[nodiscard]] const Entries& entries() const { return marked; }

    friend bool operator==(const Study&, const Study&) = default;

private:
    Entries marked;
};

[[nodiscard]] Study::Path pathOf(const Game& game);

/// How many moves the two begin with alike.
[[nodiscard]] int sharedMoves(std::span<const int> first, std::span<const int> second);

} // namespace connectx
