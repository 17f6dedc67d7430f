// Writes and reads the header of a game file. Each of its lines is "# Key: value"; any other line that starts
// with '#' is a comment.
#include "notation/game_file.hpp"

#include "base/strings.hpp"
#include "notation/record.hpp"

#include <fmt/format.h>

#include <ctime>
#include <iomanip>
#include <sstream>

namespace connectx {
namespace {

constexpr std::string_view FIRST_LINE = "# ConnectX game";
constexpr std::array<std::string_view, 2> SEAT_WORDS{"Red", "Yellow"};
constexpr const char* DATE_FORMAT = "%Y-%m-%d %H:%M:%S UTC";

std::string dateText(std::int64_t seconds) {
    const auto time = static_cast<std::time_t>(seconds);
    std::tm parts{};
    gmtime_r(&time, &parts);
    return (std::ostringstream() << std::put_time(&parts, DATE_FORMAT)).str();
}

std::optional<std::int64_t> dateIn(std::string_view text) {
    // A day alone stands for its noon, which is the same day almost everywhere.
    const std::string whole = std::string(text) + (text.size() == 10 ? " 12:00:00 UTC" : "");
    std::tm parts{};
    std::istringstream(whole) >> std::get_time(&parts, DATE_FORMAT);
    const std::int64_t seconds = timegm(&parts);
    return lowerCase(dateText(seconds)) == lowerCase(whole) ? std::optional(seconds) : std::nullopt;
}

std::optional<int> seatIn(std::string_view text) {
    for (const int seat : {0, 1}) {
        if (lowerCase(text) == lowerCase(SEAT_WORDS.at(seat))) {
            return seat;
        }
    }
    return std::nullopt;
}

/// Returns false if the line has a key of ours and a bad value. Bad moves throw InputError.
bool readLine(std::string_view line, const Game& game, GameHeader& header, Study::Entries& study) {
    const std::size_t colon = line.find(':');
    const std::string wholeKey = lowerCase(line.substr(1, colon - 1));
    const std::vector<std::string_view> key = split(wholeKey, " \t");
    if (colon == std::string_view::npos || key.empty() || key.size() > 2) {
        return true;
    }
    const std::string_view value = trim(line.substr(colon + 1));
    const auto is = [&](std::string_view first, std::string_view second = {}) {
        return key[0] == first && (key.size() == 2 ? key[1] : "") == second;
    };
    if (const std::optional<int> seat = seatIn(key[0]); seat && (key.size() == 1 || key[1] == "computer")) {
        (key.size() == 1 ? header.names : header.levels).at(*seat) = printable(value);
    } else if (is("date")) {
        return (header.date = dateIn(value)).has_value();
    } else if (is("first")) {
        header.starter = seatIn(value).value_or(0);
        return seatIn(value).has_value();
    } else if (is("resigned") || is("loser")) {
        return (header.loser = seatIn(value)).has_value() && !game.isOver();
    } else if (is("ending")) {
        header.ending = lowerCase(value);
        return !value.empty() && !game.isOver();
    } else if (is("swap")) {
        header.swapped = lowerCase(value) == "taken";
        return *header.swapped ? game.moveCount() > 0 : lowerCase(value) == "allowed";
    } else if (is("starting", "discs")) {
        header.startingDiscs = parseInteger(value).value_or(-1);
        return header.startingDiscs >= 0 && header.startingDiscs <= game.moveCount();
    } else if (is("variation")) {
        study.try_emplace(pathOf(readMoveString(value, game.rules())));
    } else if (key[0] == "after" && key.size() == 2) {
        std::string& comment = study[pathOf(readMoveString(key[1], game.rules()))];
        comment += (comment.empty() || value.empty() ? "" : " ") + printable(value);
    }
    return true;
}

GameFileParts partsOf(std::string_view text) {
    GameFileParts parts;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (const std::string_view line = trim(text.substr(0, end)); line.starts_with('#')) {
            parts.headerLines[number] = line;
        } else {
            parts.record += std::string(line) + '\n';
        }
        text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    return parts;
}

} // namespace

std::string writeStudy(const Study& study) {
    std::string lines;
    for (const auto& [path, comment] : study.entries()) {
        lines += comment.empty() ? fmt::format("# Variation: {}\n", moveString(path))
                                 : fmt::format("# After {}: {}\n", moveString(path), comment);
    }
    return lines;
}

Study readStudy(std::string_view lines, const Rules& rules) {
    return lines.empty() ? Study() : partsOf(lines).headerFor(Game(rules)).study;
}

std::string writeGameFile(const Game& game, const GameHeader& header) {
    std::string text = std::string(FIRST_LINE) + '\n';
    const auto add = [&](std::string_view key, std::string_view value) {
        text += trim(value).empty() ? "" : fmt::format("# {}: {}\n", key, printable(trim(value)));
    };
    add("Date", header.date ? dateText(*header.date) : "");
    for (const int seat : {0, 1}) {
        add(SEAT_WORDS.at(seat), header.names.at(seat));
        add(fmt::format("{} computer", SEAT_WORDS.at(seat)), header.levels.at(seat));
    }
    add("First", SEAT_WORDS.at(header.starter));
    add("Swap", header.swapped ? (*header.swapped ? "taken" : "allowed") : "");
    add("Ending", header.ending);
    add(header.ending.empty() ? "Resigned" : "Loser", header.loser ? SEAT_WORDS.at(*header.loser) : "");
    add("Starting discs", header.startingDiscs > 0 ? std::to_string(header.startingDiscs) : "");
    const Rules& rules = game.rules();
    return text + writeStudy(header.study) +
           fmt::format("rows={} cols={} win={} moves={}\n", rules.rows(), rules.columns(), rules.winLength(),
                       moveString(game.moves()));
}

std::optional<GameFileParts> splitGameFile(std::string_view text) {
    if (text.starts_with(BYTE_ORDER_MARK)) {
        text.remove_prefix(BYTE_ORDER_MARK.size());
    }
    const bool isOne = lowerCase(trim(text).substr(0, FIRST_LINE.size())) == lowerCase(FIRST_LINE);
    return isOne ? std::optional(partsOf(text)) : std::nullopt;
}

GameHeader GameFileParts::headerFor(const Game& game) const {
    GameHeader header;
    Study::Entries study;
    for (const auto& [number, line] : headerLines) {
        InputFault fault = InputFault::BAD_HEADER_LINE;
        try {
            if (readLine(line, game, header, study)) {
                continue;
            }
        } catch (const InputError&) {
            fault = InputFault::BAD_VARIATION;
        }
        throw InputError(fault, {{"line", number}, {"text", inQuotes(line)}});
    }
    if (!header.study.replaceWith(std::move(study))) {
        throw InputError(InputFault::STUDY_TOO_LARGE);
    }
    return header;
}

} // namespace connectx
