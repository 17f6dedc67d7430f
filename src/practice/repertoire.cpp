// Folds first tries into a graph of positions, with a schedule for each that was missed.
#include "practice/repertoire.hpp"

namespace connectx {

void Repertoire::add(const Game& position, bool solved, int run, std::int64_t time) {
    const std::string key = keyOf(position.board());
    Card& card = cards.try_emplace(key, Card{position}).first->second;
    card.isKnown = solved;
    if (!solved) {
        card.repetition.emplace().answer(false, time);
    } else if (card.repetition && card.repetition->isDue(time)) { // sooner, it would prove no memory
        card.repetition->answer(true, time);
    }
    if (position.moveCount() > 0) {
        followers[keyOf(position.after(position.moveCount() - 2).board())].insert(key);
    }
    longest = std::max(longest, solved ? run : 0);
}

bool Repertoire::hasMastered(const Game& position) const {
    const auto card = cards.find(keyOf(position.board()));
    return card != cards.end() && card->second.isMastered();
}

int Repertoire::masteredCount() const {
    return static_cast<int>(
        std::ranges::count_if(cards, [](const auto& keyed) { return keyed.second.isMastered(); }));
}

std::set<std::string> Repertoire::known() const {
    std::set<std::string> keys;
    for (const auto& [key, card] : cards) {
        if (card.isKnown) {
            keys.insert(key);
        }
    }
    return keys;
}

int Repertoire::masteredFrom(const Game& position) const {
    std::set<std::string> seen;
    int count = 0;
    for (std::vector<std::string> waiting{keyOf(position.board())}; !waiting.empty();) {
        const std::string key = std::move(waiting.back());
        waiting.pop_back();
        if (!seen.insert(key).second) {
            continue;
        }
        count += cards.contains(key) && cards.at(key).isMastered() ? 1 : 0;
        if (const auto next = followers.find(key); next != followers.end()) {
            waiting.insert(waiting.end(), next->second.begin(), next->second.end());
        }
    }
    return count;
}

std::vector<Game> Repertoire::branchesOf(const Game& position) const {
    const auto next = followers.find(keyOf(position.board()));
    std::set<std::string> wanted = next == followers.end() ? std::set<std::string>() : next->second;
    std::vector<Game> branches;
    const auto offer = [&](const Game& game) {
        if (wanted.erase(keyOf(game.board())) > 0) {
            branches.push_back(game);
        }
    };
    for (int first = 0; first < position.rules().columns() && !wanted.empty(); ++first) {
        Game game = position;
        if (game.play(first) != MoveResult::PLAYED) {
            continue;
        }
        offer(game); // where the player moves second, the first turn comes after one disc
        for (int second = 0; second < position.rules().columns(); ++second) {
            if (game.play(second) == MoveResult::PLAYED) {
                offer(game);
                game.undo();
            }
        }
    }
    return branches;
}

std::vector<Game> Repertoire::due(std::int64_t time) const {
    std::multimap<std::int64_t, Game> byDate;
    for (const auto& [key, card] : cards) {
        if (card.repetition && card.repetition->isDue(time)) {
            byDate.emplace(card.repetition->due, card.position);
        }
    }
    std::vector<Game> positions;
    positions.reserve(byDate.size());
    for (const auto& [date, position] : byDate) {
        positions.push_back(position);
    }
    return positions;
}

} // namespace connectx
