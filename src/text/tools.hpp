// What the commands that solve, count and measure say beside their public lines: progress, reports and
// errors.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

/// A fraction is passed as text, already rounded.
inline constexpr Phrase<std::string, int> SOLVING =
    phrase("Solving: {millions} million nodes in {seconds} s");
inline constexpr Phrase<std::string, long long, long long> MOVES_DONE =
    phrase("{bar} {done} of {total} moves");
inline constexpr Phrase<std::string, long long, long long, int> POSITIONS_DONE =
    phrase("{bar} {done} of {total} positions, {seconds} s");
inline constexpr Phrase<std::string, int, std::string, long long, std::string> OUR_TIME =
    phrase("{time} ms a position, {wrong} wrong: ConnectX ({kernel}), {nodes} nodes a position, {millions} "
           "million a second");
inline constexpr Phrase<std::string, int, std::string, std::string> THEIR_TIME =
    phrase("{time} ms a position, {wrong} wrong: {command}, whole process, {ratio} times as long");

inline constexpr Phrase<std::string, long long, long long, int> GAMES_DONE =
    phrase("{bar} {done} of {total} games, {seconds} s");
inline constexpr Phrase<> LEAGUE_HEADINGS = phrase("RANK POINTS WINS DRAWS LOSSES FORFEITS ELO MARGIN NAME");

inline constexpr Phrase<std::string, long long, long long, int> POSITIONS_PROVEN =
    phrase("{bar} {done} of {total} positions proven, {seconds} s");
inline constexpr Phrase<> GRADE_KEY =
    phrase("A good move keeps the win or the draw, and a perfect one has the best score. Margins are 95%.");
inline constexpr Phrase<> ALL_STAGES = phrase("Overall");
inline constexpr std::array<Phrase<>, 3> STAGE_NAMES{phrase("Opening"), phrase("Middle"), phrase("End")};
inline constexpr Phrase<std::string, std::string, std::string, int> STAGE_GRADE =
    phrase("{stage}: {good} good and {perfect} perfect, of {count}");
inline constexpr Phrase<std::string> STAGE_NOT_GRADED =
    phrase("{stage}: not graded, as no position of this stage was proven");
inline constexpr Phrase<> MISSED_WINS = phrase("Missed wins (it could have won at once)");
inline constexpr Phrase<> MISSED_BLOCKS = phrase("Missed blocks (it let the opponent win at once)");
inline constexpr Phrase<> GIFTS = phrase("Gifts (the opponent wins on top of its disc)");
inline constexpr Phrase<> MISSED_TRAPS = phrase("Missed traps (it could have forced a win in two)");
inline constexpr Phrase<> ALLOWED_TRAPS = phrase("Allowed traps (the opponent can force a win in two)");
inline constexpr Phrase<std::string, int, int> FAULTS = phrase("{fault}: {made} of {chances}");
inline constexpr Phrase<std::string, int, int, std::string> FAULTS_AS_IN =
    phrase("{fault}: {made} of {chances}, as after {moves}");
inline constexpr Phrase<int> FORFEITS_IN_GRADE = phrase("Forfeits (standard error says why): {count}");

[[nodiscard]] inline std::string positionsIn(const std::string& file, long long count) {
    return sayCounted("{file}: {count} position", "{file}: {count} positions", count, {{"file", file}});
}

[[nodiscard]] inline std::string bookHolds(const std::string& file, long long count) {
    return sayCounted("{file} holds {count} position.", "{file} holds {count} positions.", count,
                      {{"file", file}});
}

// These follow the program's name and a colon.
inline constexpr Phrase<long long, std::string> BAD_LINE = phrase("line {number}: {cause}");
inline constexpr Phrase<std::string, long long, std::string> BAD_LINE_OF_FILE =
    phrase("{file}, line {number}: {cause}");
inline constexpr Phrase<std::string> NO_POSITIONS = phrase("{file} holds no positions");
inline constexpr Phrase<> WRONG_SCORES = phrase("some scores were wrong or missing");
inline constexpr Phrase<> NO_TEMPORARY_FILE = phrase("cannot write a temporary file");
inline constexpr Phrase<std::string> COMMAND_FAILED = phrase("the command {command} failed");
inline constexpr Phrase<int> NO_MORE_PUZZLES =
    phrase("these rules have few such puzzles, or none: the search found {made}");
inline constexpr Phrase<int> NO_PUZZLE_SO_RATED =
    phrase("no such puzzle was found within 200 of {rating}: on the default board win and save are rated "
           "about 300 to 2000, and keep 1300 to 2800");
inline constexpr Phrase<std::string> NOT_A_GOAL = phrase("--goal must be win, save or keep, not {text}");
inline constexpr Phrase<std::string, std::string> CANNOT_WRITE_CSV = phrase("cannot write {file}: {cause}");
inline constexpr Phrase<std::string> BOT_NOT_STARTED = phrase("cannot start a bot: {cause}");
inline constexpr Phrase<> NOTHING_TO_GRADE =
    phrase("these rules cannot be graded: no position was proven in which a move worsens the outcome");
inline constexpr Phrase<int, int> TOO_FEW_TO_GRADE = phrase(
    "under these rules --positions can be at most {found}, not {wanted}: no more were proven in which a "
    "move worsens the outcome");
inline constexpr Phrase<> BOOK_STOPPED = phrase("stopped; run the same command to go on");
inline constexpr Phrase<int, int, int> COUNT_TOO_LARGE =
    phrase("counting {discs} discs would pass the memory limit of {limit} GiB; on this board --plies can be "
           "0 to {most}");

} // namespace connectx::text
