// Master against Fairy-Stockfish on large boards.
#include "bench/arena.hpp"
#include "support/process.hpp"

#include <fmt/ranges.h>

namespace connectx::test {
namespace {

/// What follows `marker` in the next line that has it.
std::string answerOf(Process& program, const std::string& marker) {
    while (const std::optional<std::string> line = program.readLine()) {
        if (const std::size_t found = line->find(marker); found != std::string::npos) {
            return line->substr(found + marker.size());
        }
    }
    throw std::runtime_error("a rival ended without an answer");
}

/// The rules as a variant of chess, in which pieces are dropped and never move.
std::string variantFor(const Rules& rules) {
    const std::vector<int> ranks(rules.rows(), rules.columns());
    return fmt::format(
        "[connectx]\nmaxRank = {}\nmaxFile = {}\nconnectN = {}\nstartFen = {}[{}{}] w - - 0 1\n"
        "immobile = p\npieceDrops = true\ndropOnTop = true\ndoubleStep = false\ncastling = false\n"
        "stalemateValue = draw\nimmobilityIllegal = false\nnMoveRule = 0\n",
        rules.rows(), rules.columns(), rules.winLength(), fmt::join(ranks, "/"),
        std::string((rules.cells() + 1) / 2, 'P'), std::string(rules.cells() / 2, 'p'));
}

Player fairyStockfish(const std::string& path, const Rules& rules) {
    const TempFolder folder;
    const auto program = std::make_shared<Process>(Words{path});
    program->send("uci\nsetoption name VariantPath value " + folder.write("variants.ini", variantFor(rules)) +
                  "\nsetoption name UCI_Variant value connectx\nisready\n");
    answerOf(*program, "readyok");
    return {"Fairy-Stockfish", [program](const Game& game, std::mt19937&) {
                std::string drops;
                std::array<int, MAX_SIDE> heights{};
                for (const int column : game.moves()) {
                    drops += fmt::format(" P@{:c}{}", 'a' + column, ++heights[column]);
                }
                program->send("position startpos moves" + drops + "\ngo nodes 300000\n");
                return answerOf(*program, "bestmove ").at(2) - 'a';
            }};
}

} // namespace

void benchRivals() {
    const char* path = std::getenv("FAIRY_STOCKFISH");
    if (path == nullptr) {
        report("Fairy-Stockfish", "not measured: FAIRY_STOCKFISH is not set", "");
        return;
    }
    Arena arena;
    for (const Rules& rules : {Rules(8, 8, 4), Rules(10, 10, 4), Rules(10, 10, 5)}) {
        Arena::match(arena.level(Level::MASTER), fairyStockfish(std::filesystem::absolute(path), rules),
                     rules, settingOr("GAMES", 20), 2, "90%");
    }
    reportTimes("A move of master in those games", arena.times, "3 s");
}

} // namespace connectx::test
