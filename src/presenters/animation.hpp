// Falling discs. They only show moves that have already been made, and run on elapsed seconds.
#pragma once

#include <connectx/game.hpp>

#include <optional>
#include <vector>

namespace connectx {

/// How many rows above the bottom one a disc waits before it is dropped.
[[nodiscard]] inline double waitingHeight(const Rules& rules) {
    return rules.rows() + 0.125;
}

class Animation {
public:
    /// Lets a disc fall into `target`. `speed` 1 is normal; at 0 the disc is there at once.
    void drop(const Rules& rules, Cell target, double now, double speed = 1);
    void clear() { falls.clear(); }

    /// Forgets the discs that have come to rest. Returns how many first touched down since the last call.
    int advance(double now);

    [[nodiscard]] bool isMoving() const { return !falls.empty(); }

    /// Whether every disc has touched down; the last may still be bouncing.
    [[nodiscard]] bool hasLanded() const;

    /// When the next disc touches down, if one is still to.
    [[nodiscard]] std::optional<double> nextLanding() const;

    /// How high the disc that belongs in `cell` is now, in rows; nothing if it is at rest.
    [[nodiscard]] std::optional<double> heightOf(Cell cell, double now) const;

    /// How far the newest disc has fallen, in rows; infinite if none is falling.
    [[nodiscard]] double newestDistance(double now) const;

private:
    struct Fall {
        Cell target;
        double distance;
        double start;
        double speed;
        bool landed = false;

        [[nodiscard]] double age(double now) const { return (now - start) * speed; }
        [[nodiscard]] double fallTime() const;
        [[nodiscard]] double landsAt() const { return start + (speed > 0 ? fallTime() / speed : 0); }
        [[nodiscard]] double bounceTime() const;
        [[nodiscard]] double heightAboveTarget(double now) const;
    };

    std::vector<Fall> falls;
};

} // namespace connectx
