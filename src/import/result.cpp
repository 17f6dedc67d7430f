// Finds a result at the end of the moves, as a score or in words.
#include "import/result.hpp"

#include "base/strings.hpp"
#include "import/move_list.hpp"
#include "import/punctuation.hpp"
#include "import/words.hpp"

#include <algorithm>
#include <map>

namespace connectx {
namespace {

using Chunks = std::vector<std::string_view>;

constexpr std::string_view LOSS_WORDS = "resigns|resigned|loses|lost";
constexpr std::string_view TIE_WORDS = "draw|drawn|draws|tie|tied";

/// Books call the first player White. Other colours, and names, do not tell who moved first.
std::optional<int> playerIn(const Chunks& words) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        const bool numbered = index > 0 && words[index - 1] == "player";
        if (isOneOf(words[index], "white|first|p1") || (numbered && isOneOf(words[index], "1|one"))) {
            return PLAYER_1;
        }
        if (isOneOf(words[index], "black|second|p2") || (numbered && isOneOf(words[index], "2|two"))) {
            return PLAYER_2;
        }
    }
    return std::nullopt;
}

/// Whether the words have no move among them, which cutting them off would lose.
bool areOnlyWords(const Chunks& words) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const bool counts = isOneOf(words[index - 1], "player|in|move|after");
        if (!isWord(words[index]) && words[index].find_first_of(MOVE_LETTERS) != std::string_view::npos &&
            !counts && words[index] != "a" && !claimOf(words[index]).winner) {
            return false;
        }
    }
    return true;
}

} // namespace

void Claim::check(const Game& game) const {
    if (game.isOver() && (winner.value_or(game.winner()) != game.winner() || (decisive && game.isTie()))) {
        throw InputError(InputFault::RESULT_CONTRADICTS, {{"text", inQuotes(text)}});
    }
}

Claim claimOf(std::string_view score) {
    static const std::map<std::string_view, int> RESULTS{
        {"1-0", PLAYER_1},  {"1:0", PLAYER_1},  {"0-1", PLAYER_2}, {"0:1", PLAYER_2},
        {"1/2-1/2", EMPTY}, {"0.5-0.5", EMPTY}, {"draw", EMPTY},   {"tie", EMPTY}};
    return {std::string(score), RESULTS.contains(score) ? std::optional(RESULTS.at(score)) : std::nullopt};
}

Claim cutScore(std::vector<std::string>& lines, bool zeroBased) {
    if (lines.empty()) {
        return {};
    }
    std::string& last = lines.back();
    const std::size_t start = last.rfind(' ') + 1;
    Claim claim = claimOf(trim(std::string_view(last).substr(start), "()[]."));
    if ((start == 0 && lines.size() == 1) || (claim.text != "*" && !claim.winner)) {
        return {};
    }
    // Counting from 0, "1-0" is also two moves, unless the list is numbered.
    if (zeroBased && claim.text.size() == 3 && claim.text[1] == '-' && !lines[0].starts_with("1.")) {
        throw InputError(InputFault::MOVES_OR_RESULT, {{"text", claim.text}});
    }
    last.resize(start);
    return claim;
}

Claim cutResultInWords(std::vector<std::string>& lines) {
    if (lines.empty()) {
        return {};
    }
    Chunks words = split(lines.back(), " ,;.!:()[]");
    words.erase(words.begin(), std::ranges::find_if(words, [](std::string_view word) {
                    return isWord(word) || isOneOf(word, "x|o|p1|p2");
                }));
    const auto verb = std::ranges::find_if(words, [](std::string_view word) {
        return isOneOf(word, "wins|won|win|winner") || isOneOf(word, LOSS_WORDS) || isOneOf(word, TIE_WORDS);
    });
    // Without a subject before "wins", a name such as Ed would have been taken for moves.
    const bool lacksSubject = verb == words.begin() && verb != words.end() &&
                              isOneOf(*verb, "wins|won|resigns|resigned|loses|lost");
    if (verb == words.end() || !areOnlyWords(words) || lacksSubject) {
        return {};
    }
    const std::size_t start = words.front().data() - lines.back().data();
    Claim claim{std::string(trim(std::string_view(lines.back()).substr(start), " .!)]")), EMPTY,
                !isOneOf(*verb, TIE_WORDS)};
    if (claim.decisive) {
        const std::optional<int> named =
            playerIn({words.begin(), verb == words.begin() ? words.end() : verb});
        claim.winner = named && isOneOf(*verb, LOSS_WORDS) ? opponentOf(*named) : named;
    }
    lines.back().resize(std::string_view(lines.back()).substr(0, start).find_last_not_of(" ,;-:([") + 1);
    if (lines.back().empty()) {
        lines.pop_back();
    }
    return claim;
}

} // namespace connectx
