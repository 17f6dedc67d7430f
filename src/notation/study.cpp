// Keeps a study as a map sorted by moves, in which a position is directly followed by all its continuations.
#include "notation/study.hpp"

#include "base/strings.hpp"

namespace connectx {
namespace {

/// What a line of a game's text holds besides a path and a comment, in UTF-8.
constexpr std::size_t LINE_BYTES = 16;
/// Leaves room for the record and the names, and for the file being saved again as UTF-16.
constexpr std::size_t MOST_BYTES = MAX_TEXT_BYTES / 2 - 2000;

bool leadsTo(std::span<const int> path, std::span<const int> longer) {
    return sharedMoves(path, longer) == std::ssize(path);
}

} // namespace

Study::Path pathOf(const Game& game) {
    return {game.moves().begin(), game.moves().end()};
}

int sharedMoves(std::span<const int> first, std::span<const int> second) {
    return static_cast<int>(std::ranges::mismatch(first, second).in1 - first.begin());
}

bool Study::add(const Path& path) {
    Entries changed = marked;
    changed.try_emplace(path);
    return replaceWith(std::move(changed));
}

bool Study::setComment(const Path& path, std::string_view comment) {
    Entries changed = marked;
    changed[path] = printable(trim(comment));
    return replaceWith(std::move(changed));
}

void Study::cut(const Path& path) {
    Entries changed = marked;
    std::erase_if(changed, [&](const auto& entry) { return leadsTo(path, entry.first); });
    changed.try_emplace(Path(path.begin(), path.end() - (path.empty() ? 0 : 1)));
    replaceWith(std::move(changed));
}

bool Study::replaceWith(Entries changed) {
    std::size_t bytes = 0;
    for (auto entry = changed.begin(); entry != changed.end();) {
        const auto& [path, comment] = *entry;
        const auto next = std::next(entry);
        if (comment.empty() && (path.empty() || (next != changed.end() && leadsTo(path, next->first)))) {
            changed.erase(entry);
        } else {
            bytes += LINE_BYTES + path.size() + comment.size();
        }
        entry = next;
    }
    if (bytes <= MOST_BYTES) {
        marked = std::move(changed);
    }
    return bytes <= MOST_BYTES;
}

std::string Study::commentOn(const Path& path) const {
    const auto found = marked.find(path);
    return found == marked.end() ? "" : found->second;
}

Study::Path Study::continued(Path path) const {
    for (auto entry = marked.lower_bound(path); entry != marked.end() && leadsTo(path, entry->first);
         ++entry) {
        path = entry->first;
    }
    return path;
}

std::vector<Study::Branch> Study::branchesOf(std::span<const int> game) const {
    std::vector<Branch> branches;
    for (const auto& [path, comment] : marked) {
        if (!leadsTo(path, game) && continued(path) == path) {
            branches.push_back({path, sharedMoves(path, game), 0});
        }
    }
    std::ranges::stable_sort(branches, {}, &Branch::shared);
    for (auto branch = branches.begin(); branch != branches.end(); ++branch) {
        for (const Branch& above : std::span(branches.begin(), branch)) {
            if (const int shared = sharedMoves(branch->path, above.path); shared > branch->shared) {
                branch->shared = shared;
                branch->depth = above.depth + 1;
            }
        }
    }
    return branches;
}

} // namespace connectx
