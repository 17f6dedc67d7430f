// Writes and reads position links.
#include "bridge/position_link.hpp"

#include "base/strings.hpp"
#include "notation/record.hpp"
#include "text/browser.hpp"

#include <algorithm>

namespace connectx::bridge {
namespace {

Occupant occupantNamed(const std::string& name, const std::string& value) {
    const std::string word = lowerCase(value);
    if (word != wordFor(std::nullopt) && !levelNamed(word)) {
        std::string choices(wordFor(std::nullopt));
        for (const Level level : ALL_LEVELS) {
            choices += ", " + std::string(wordFor(level));
        }
        throw BadLink(text::NOT_A_PLAYER_IN_LINK(name, choices, inQuotes(value)));
    }
    return occupantOf(levelNamed(word));
}

} // namespace

std::string fragmentFor(const Game& game) {
    // A record is the same names and values, with spaces between them.
    std::string fragment = (game.rules() == Rules() ? "moves=" : "") + writeRecord(game);
    std::ranges::replace(fragment, ' ', '&');
    return fragment;
}

Command commandFor(const std::vector<std::pair<std::string, std::string>>& parts) {
    std::map<std::string, std::string> given;
    command::OpenText text;
    ReadOptions& options = text.options;
    for (const auto& [name, value] : parts) {
        if (!given.try_emplace(name, value).second) {
            throw InputError(InputFault::GIVEN_TWICE, {{"name", printable(name)}});
        }
        if (name == "rows" || name == "cols") {
            (name == "rows" ? options.rows : options.columns) = parseInRange(name, value, MIN_SIDE, MAX_SIDE);
        } else if (name == "p1" || name == "p2") {
            text.lineup.occupants[name == "p1" ? Seat::ONE : Seat::TWO] = occupantNamed(name, value);
        } else if (name == "swap") {
            text.hasSwapRule = value.empty() || parseInRange(name, value, 0, 1) == 1;
        } else if (name != "moves" && name != "win") {
            throw BadLink(text::NOT_A_LINK_PART(inQuotes(name)));
        }
    }

    const int rows = options.rows.value_or(Rules().rows());
    const int columns = options.columns.value_or(Rules().columns());
    if (given.contains("win")) {
        options.winLength = parseInRange("win", given["win"], MIN_WIN_LENGTH, std::max(rows, columns));
    }
    text.bytes = given["moves"];
    if (!text.bytes.empty()) {
        return text;
    }
    const Rules rules(rows, columns, options.winLength.value_or(Rules().winLength()));
    return command::StartMatch{Match::from(text.lineup, Game(rules), text.hasSwapRule)};
}

} // namespace connectx::bridge
