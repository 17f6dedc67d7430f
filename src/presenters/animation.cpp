// A disc falls under constant gravity and bounces once.
#include "presenters/animation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace connectx {
namespace {

/// In rows a second, each second.
constexpr double GRAVITY = 80;
/// The share of its speed that a disc keeps when it bounces.
constexpr double BOUNCE = 0.2;

} // namespace

double Animation::Fall::fallTime() const {
    return std::sqrt(2 * distance / GRAVITY);
}

double Animation::Fall::bounceTime() const {
    return 2 * BOUNCE * fallTime();
}

double Animation::Fall::heightAboveTarget(double now) const {
    const double time = std::max(age(now), 0.0);
    if (time < fallTime()) {
        return distance - GRAVITY * time * time / 2;
    }
    const double sinceLanding = time - fallTime();
    return std::max(0.0, GRAVITY * sinceLanding * (bounceTime() - sinceLanding) / 2);
}

void Animation::drop(const Rules& rules, Cell target, double now, double speed) {
    const double distance = speed > 0 ? waitingHeight(rules) - target.row : 0;
    falls.push_back({target, distance, now, speed});
}

int Animation::advance(double now) {
    int landings = 0;
    for (Fall& fall : falls) {
        if (!fall.landed && now >= fall.landsAt()) {
            fall.landed = true;
            ++landings;
        }
    }
    std::erase_if(falls,
                  [now](const Fall& fall) { return fall.age(now) >= fall.fallTime() + fall.bounceTime(); });
    return landings;
}

bool Animation::hasLanded() const {
    return std::all_of(falls.begin(), falls.end(), [](const Fall& fall) { return fall.landed; });
}

std::optional<double> Animation::nextLanding() const {
    std::optional<double> next;
    for (const Fall& fall : falls) {
        if (!fall.landed) {
            next = std::min(fall.landsAt(), next.value_or(fall.landsAt()));
        }
    }
    return next;
}

std::optional<double> Animation::heightOf(Cell cell, double now) const {
    for (const Fall& fall : falls) {
        if (fall.target == cell) {
            return cell.row + fall.heightAboveTarget(now);
        }
    }
    return std::nullopt;
}

double Animation::newestDistance(double now) const {
    if (falls.empty() || falls.back().landed) {
        return std::numeric_limits<double>::infinity();
    }
    return falls.back().distance - falls.back().heightAboveTarget(now);
}

} // namespace connectx
