// Sets up a strip game for each choice of columns, and searches a few of them side by side.
#include "engine/holding.hpp"

namespace connectx {
namespace {

constexpr int WIDEST_STRIP = 5;
/// This many of the narrowest undecided strips take turns, of at most this many nodes.
constexpr int STRIPS_AT_ONCE = 3;
constexpr std::uint64_t TURN_NODES = 2000;

/// Lines with the same cells in the strip count as one.
void addLine(std::vector<StripGame::Line>& lines, const StripGame::Line& line) {
    const auto same = std::ranges::find(lines, line.cells, &StripGame::Line::cells);
    if (same == lines.end()) {
        lines.push_back(line);
    } else {
        same->isExposed = same->isExposed || line.isExposed;
    }
}

} // namespace

Holding::Holding(const Shape<Word128>& boardShape, Position<Word128> position, Attacker who, Meter& nodeMeter)
    : shape(boardShape), attackerMoves(who == Attacker::MOVER),
      attacker(attackerMoves ? position.own : position.theirs()), taken(position.taken), meter(nodeMeter) {}

bool Holding::hasStripsLeft() const {
    return width <= std::min(WIDEST_STRIP, shape.columns);
}

std::optional<StripGame::Setting> Holding::nextSetting() const {
    Word128 strip = 0;
    for (int column = first; column < first + width; ++column) {
        strip |= shape.column(column);
    }
    const Word128 empty = shape.board & ~taken;
    const Word128 outside = empty & ~strip;
    const bool followsUp = countBits(empty) % 2 == (attackerMoves ? 0 : 1);
    const Word128 upperCells = followsUp ? outside & shape.lastRows : 0;
    const Word128 leftOver = upperCells & shape.playable(taken);
    const Word128 attainable = attacker | leftOver | (empty & ~upperCells);
    const Word128 exposed = shape.bottom | (attacker | leftOver) << 1;

    StripGame::Setting setting{first, width, taken, {}, attackerMoves, countBits(outside) % 2 == 1};
    for (int direction = 0; direction < shape.stepCount; ++direction) {
        const int step = shape.stepOf(direction);
        const Word128 firstLine = shape.lineCells(Word128{1}, step);
        for (Word128 rest = shape.lineStarts(attainable, step); rest != 0; rest &= rest - 1) {
            const Word128 whole = firstLine << lowestIndex(rest);
            const StripGame::Line line{whole & empty & strip, step == 1 || (whole & exposed) != 0, step == 1};
            if (line.cells != 0) {
                addLine(setting.lines, line);
            } else if (line.isUpright ? followsUp || !hasSeveral(whole & empty) : line.isExposed) {
                return std::nullopt;
            }
        }
    }
    return setting.lines.size() <= StripGame::MOST_LINES ? std::optional(setting) : std::nullopt;
}

void Holding::replenish() {
    while (games.size() < STRIPS_AT_ONCE && hasStripsLeft()) {
        meter.tick();
        if (const std::optional<StripGame::Setting> setting = nextSetting()) {
            games.emplace_back(shape, *setting, meter);
        }
        if (++first + width > shape.columns) {
            first = 0;
            ++width;
        }
    }
}

bool Holding::prove(std::uint64_t nodes) {
    const std::uint64_t end = meter.nodes() + nodes;
    for (replenish(); !games.empty() && meter.nodes() < end; replenish()) {
        const std::optional<bool> isHeld =
            games.front().isHeld(std::min(TURN_NODES, nodes / STRIPS_AT_ONCE + 1));
        if (isHeld.value_or(false)) {
            return true;
        }
        if (isHeld) {
            games.pop_front();
        } else {
            games.splice(games.end(), games, games.begin());
        }
    }
    return false;
}

} // namespace connectx
