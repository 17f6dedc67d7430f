// Counts positions one disc at a time, keeping each generation as a sorted list of keys.
#include "engine/census.hpp"

#include "engine/shape.hpp"

#include <algorithm>
#include <vector>

namespace connectx {
namespace {

template <class Word>
bool count(const Shape<Word>& shape, int maxDiscs, std::size_t memoryLimit,
           const std::function<void(int, std::size_t)>& report) {
    std::vector<Word> keys{shape.key({})};
    report(0, keys.size());
    for (int discs = 1; discs <= maxDiscs; ++discs) {
        // The children, and a copy of those that are distinct.
        if (2 * keys.size() * shape.columns * sizeof(Word) > memoryLimit) {
            return false;
        }
        std::vector<Word> children;
        children.reserve(keys.size() * shape.columns);
        for (const Word key : keys) {
            const Position<Word> position = shape.positionOfKey(key);
            if (shape.hasLine(position.theirs())) {
                continue;
            }
            for (Word moves = shape.playable(position.taken); moves != 0; moves &= moves - 1) {
                children.push_back(shape.key(position.after(lowestBit(moves))));
            }
        }
        std::sort(children.begin(), children.end());
        keys.assign(children.begin(), std::unique(children.begin(), children.end()));
        report(discs, keys.size());
    }
    return true;
}

} // namespace

bool countPositions(const Rules& rules, int maxDiscs, std::size_t memoryLimit,
                    const std::function<void(int, std::size_t)>& report) {
    return fitsWord64(rules) ? count(Shape<Word64>(rules), maxDiscs, memoryLimit, report)
                             : count(Shape<Word128>(rules), maxDiscs, memoryLimit, report);
}

} // namespace connectx
