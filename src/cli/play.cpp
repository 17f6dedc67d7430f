// connectx-cli play: the game as questions and answers.
#include "cli/board_text.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "notation/record.hpp"
#include "notation/text.hpp"
#include "play/coach.hpp"
#include "play/controller.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace connectx {
namespace {

/// Thrown out of any question when the player quits or the input ends.
struct Quit : std::exception {};

class TerminalGame {
public:
    explicit TerminalGame(std::uint64_t seed) : controller(archive, worker, seed) {}

    void run(const Flags& flags) {
        Setup setup;
        setup.seats = {{{"", flags.who(0)}, {"", flags.who(1)}}};
        setup.rules = askRules(flags);
        controller.start(setup);
        std::cout << describeRules(setup.rules) << ". Type a column number, or undo, redo, hint or quit.\n";
        while (true) {
            reportStorage();
            std::cout << '\n' << boardText(controller.match().setup, controller.game(), colour);
            if (controller.game().isOver()) {
                finishGame();
            } else {
                takeTurn();
            }
        }
    }

private:
    /// Repeats `question` until `accept` takes the answer without throwing InputError.
    void ask(const std::string& question, const std::function<void(const std::string&)>& accept) {
        while (true) {
            // Piped answers are not echoed, so the question has to end its own line.
            std::cout << question << (echoes ? ' ' : '\n') << std::flush;
            try {
                const std::optional<std::string> line = lines.next();
                if (!line && echoes) {
                    std::cout << '\n';
                }
                const std::string answer = lowerCase(line.value_or("quit"));
                if (answer == "quit" || answer == "q") {
                    throw Quit{};
                }
                accept(answer);
                return;
            } catch (const InputError& error) {
                std::cerr << capitalised(error.what()) << ".\n";
            }
        }
    }

    int askNumber(const std::string& name, int low, int high, int usual) {
        int value = std::clamp(usual, low, high);
        ask(fmt::format("{} ({} to {}) [{}]:", capitalised(name), low, high, value),
            [&](const std::string& answer) {
                if (!answer.empty()) {
                    value = parseInRange(name, answer, low, high);
                }
            });
        return value;
    }

    Rules askRules(const Flags& flags) {
        const Rules usual;
        const ReadOptions given = flags.readOptions();
        std::optional<int> rows = given.rows;
        std::optional<int> columns = given.columns;
        const std::optional<int> win = given.winLength;
        // The last side to be chosen has to leave room for a win length given as a flag.
        const auto shortest = [&](int otherSide) { return win && *win > otherSide ? *win : MIN_SIDE; };
        if (!rows) {
            rows = askNumber("rows", shortest(columns.value_or(MAX_SIDE)), MAX_SIDE, usual.rows());
        }
        if (!columns) {
            columns = askNumber("columns", shortest(*rows), MAX_SIDE, usual.columns());
        }
        const int longest = std::max(*rows, *columns);
        return {*rows, *columns,
                win ? *win : askNumber("win length", MIN_WIN_LENGTH, longest, usual.winLength())};
    }

    void reportStorage() {
        if (const std::optional<std::string> news = archive.store.file.takeNews()) {
            std::cerr << *news << '\n';
        }
        if (archive.warning() != lastWarning) {
            lastWarning = archive.warning();
            std::cerr << (lastWarning.empty() ? "The game is being saved again." : lastWarning) << '\n';
        }
    }

    void reportEngine() {
        if (const std::optional<std::string> problem = worker.takeProblem()) {
            std::cerr << capitalised(*problem) << ".\n";
        }
    }

    void giveHint() {
        if (controller.game().isOver()) {
            throw InputError("the game is over, so there is no move to hint at");
        }
        controller.noteAid(USED_HINT);
        coach.follow(controller.game(), false);
        coach.askHint();
        worker.finish(Worker::HINT);
        reportEngine();
        if (coach.hint()) {
            std::cout << "Hint: " << coach.hint()->text() << '\n';
        }
    }

    /// Carries out `answer` if it is undo, redo or hint.
    bool obey(const std::string& answer) {
        if (answer == "hint") {
            giveHint();
            return true;
        }
        if (answer != "undo" && answer != "redo") {
            return false;
        }
        if (const Refusal refusal = answer == "undo" ? controller.undo() : controller.redo()) {
            throw InputError(*refusal);
        }
        return true;
    }

    void takeTurn() {
        const Match& match = controller.match();
        const int columns = match.game.rules().columns();
        std::cout << describeStatus(match.setup, match.game) << " (" << discText(match.seatToMove(), colour)
                  << ")\n";
        if (match.isComputersTurn()) {
            letComputerMove();
            return;
        }
        ask(fmt::format("Column (1 to {}):", columns), [&](const std::string& answer) {
            if (obey(answer)) {
                return;
            }
            const int column = parseInRange("the column", answer == "t" ? "10" : answer, 1, columns) - 1;
            if (const Refusal refusal = controller.drop(column)) {
                throw InputError(*refusal + "; choose " + openColumns());
            }
        });
    }

    void letComputerMove() {
        std::cout.flush();
        controller.setPaused(false);
        if (echoes && !controller.match().setup.hasPerson()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(700)); // a pace that one can watch
        }
        worker.finish(Worker::OPPONENT);
        reportEngine();
        if (!controller.hasComputerMove()) {
            throw std::runtime_error("the computer could not move");
        }
        const std::string name = controller.match().setup.nameOf(controller.match().seatToMove());
        controller.playComputerMove();
        std::cout << fmt::format("{} plays column {}\n", name, controller.game().moves().back() + 1);
    }

    [[nodiscard]] std::string openColumns() const {
        std::string list;
        for (int column = 0; column < controller.game().rules().columns(); ++column) {
            if (controller.game().board().hasRoom(column)) {
                list += (list.empty() ? "" : ", ") + std::to_string(column + 1);
            }
        }
        return list;
    }

    void finishGame() {
        const Match& match = controller.match();
        const MatchScore score = match.score();
        std::cout << "Game over: " << (match.game.isTie() ? "tie" : describeStatus(match.setup, match.game))
                  << '\n'
                  << fmt::format("Score: {} {}, {} {}, ties {}\n", match.setup.nameOf(0), score.wins[0],
                                 match.setup.nameOf(1), score.wins[1], score.ties);
        ask("Play again? (y or n):", [&](const std::string& answer) {
            if (answer == "y" || answer == "yes") {
                controller.playAgain();
            } else if (answer == "n" || answer == "no") {
                throw Quit{};
            } else if (!obey(answer)) {
                throw InputError("the answer must be y, n or undo, not " + inQuotes(answer));
            }
        });
    }

    Archive archive;
    Worker worker;
    Controller controller;
    Coach coach{worker};
    std::string lastWarning;
    LineReader lines{std::cin};
    bool colour = wantsColour();
    bool echoes = isTerminal(stdin) && isTerminal(stdout);
};

int play(const Flags& flags) {
    try {
        TerminalGame(flags.seed()).run(flags);
    } catch (const Quit&) {
        return STATUS_OK;
    }
    return STATUS_OK;
}

} // namespace

Program playCommand() {
    return {"play", "Play in the terminal", {whoFlag(0), whoFlag(1), seedFlag()}, play};
}

} // namespace connectx
