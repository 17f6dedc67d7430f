// Keeps a study as a map sorted by moves, in which a position is directly followed by all its continuations.
#include "notation/study.hpp"

#include "base/strings.hpp"

namespace connectx {
namespace {

/// What a line of a game file holds besides a path and a comment.
constexpr std::size_t LINE_BYTES = 16;
static_assert(Study::MAX_BYTES <= MAX_TEXT_BYTES / 4,
              "a game file must still open when it is saved as UTF-16");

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
        // A position without a comment needs an entry only if it ends a variation.
        if (comment.empty() && (path.empty() || (next != changed.end() && leadsTo(path, next->first)))) {
            changed.erase(entry);
        } else {
            bytes += LINE_BYTES + path.size() + comment.size();
        }
        entry = next;
    }
    if (bytes <= MAX_BYTES) {
        marked = std::move(changed);
    }
    return bytes <= MAX_BYTES;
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
    std::vector<const Branch*> above; // the branch before this one, after the branches that it leaves
    for (Branch& branch : branches) {
        const int shared = above.empty() ? 0 : sharedMoves(branch.path, above.back()->path);
        while (!above.empty() && (shared <= branch.shared || above.back()->shared >= shared)) {
            above.pop_back();
        }
        if (!above.empty()) {
            branch.shared = shared;
            branch.depth = above.back()->depth + 1;
        }
        above.push_back(&branch);
    }
    return branches;
}

} // namespace connectx
