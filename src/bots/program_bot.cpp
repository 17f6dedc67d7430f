// Asks a program for moves. kaggle_loader.py is the other side for a submission.
#include "bots/program_bot.hpp"

#include "base/strings.hpp"
#include "notation/record.hpp"
#include "system/clock.hpp"
#include "system/paths.hpp"
#include "text/tools.hpp"

#include <fmt/format.h>

namespace connectx {
namespace {

constexpr double SECONDS_BETWEEN_LOOKS = 0.02;
/// A longer gap between looks means that we were suspended, which is not the bot's time.
constexpr double LONGEST_GAP = 0.5;
/// For a program that is ending to finish its answer, its traceback or its files.
constexpr double SECONDS_TO_FINISH = 0.5;
constexpr double SECONDS_TO_START_PYTHON = 60;

} // namespace

ProgramBot::ProgramBot(Entrant who, TimeLimits allowed, bool keepingErrors)
    : entrant(std::move(who)), limits(allowed), keepsErrors(keepingErrors), bank(limits.bank) {}

ProgramBot::~ProgramBot() {
    if (child) {
        child->end(SECONDS_TO_FINISH);
    }
}

void ProgramBot::beginGame(std::uint64_t seed) {
    bank = limits.bank;
    gameSeed = seed;
    // What it did after its last move of one game does not cost it the next.
    if (child && (hasSpokenUnasked() || child->hasClosed())) {
        child.reset();
    }
}

void ProgramBot::start(const Rules& wanted) {
    rules = wanted;
    std::vector<std::string> command{"env", fmt::format("CONNECTX_ROWS={}", rules.rows()),
                                     fmt::format("CONNECTX_COLS={}", rules.columns()),
                                     fmt::format("CONNECTX_WIN={}", rules.winLength()),
                                     // Otherwise a Python bot without flush=True would seem to hang.
                                     "PYTHONUNBUFFERED=1"};
    if (isKaggle()) {
        command.insert(command.end(), {"python3", assetsFolder() / "kaggle_loader.py", entrant.source});
    } else {
        command.insert(command.end(), {"/bin/sh", "-c", entrant.source});
    }
    try {
        child.emplace(std::move(command), keepsErrors);
    } catch (const std::system_error& error) {
        throw std::runtime_error(text::BOT_NOT_STARTED(error.code().message()));
    }
}

std::string ProgramBot::question(const Game& game) const {
    if (!isKaggle()) {
        return moveString(game.moves());
    }
    std::string cells;
    for (int row = rules.rows() - 1; row >= 0; --row) {
        for (int column = 0; column < rules.columns(); ++column) {
            cells += static_cast<char>('0' + game.board().at({row, column}));
        }
    }
    return fmt::format("{} {} {} {}", gameSeed, limits.move, bank, cells);
}

bool ProgramBot::hasSpokenUnasked() {
    child->listen(0);
    child->output = std::string(trim(child->output));
    return !child->output.empty();
}

std::optional<Forfeit::Cause> ProgramBot::awaitLine(double& seconds, const Budget& stop) {
    using enum Forfeit::Cause;
    std::string& output = child->output;
    double lastChance = SECONDS_TO_FINISH;
    for (double before = steadySeconds(); output.find('\n') == NOWHERE;) {
        if (stop.isInterrupted()) {
            child.reset();
            throw OutOfBudget();
        }
        const bool wasOver = child->hasEnded() || lastChance < 0;
        child->listen(wasOver ? 0 : std::min(seconds, SECONDS_BETWEEN_LOOKS));
        const double now = steadySeconds();
        const double spent = std::min(now - std::exchange(before, now), LONGEST_GAP);
        seconds -= spent;
        lastChance -= child->hasClosed() ? spent : 0;
        if (output.size() > MAX_LINE_BYTES) {
            answer = output;
            return TOO_MUCH_OUTPUT;
        }
        if (output.find('\n') == NOWHERE && (wasOver || seconds <= 0)) {
            answer = output;
            return child->hasClosed() ? CLOSED : TIMEOUT;
        }
    }
    answer = output.substr(0, output.find('\n'));
    output.erase(0, answer.size() + 1);
    return std::nullopt;
}

std::variant<int, Forfeit::Cause> ProgramBot::ask(const Game& game, const Budget& stop) {
    using enum Forfeit::Cause;
    answer.clear();
    if (child) {
        child->errors.clear();
    }
    if (!child || rules != game.rules()) {
        start(game.rules());
        // As on Kaggle, loading the submission is on its clock, and starting Python is not.
        if (double seconds = SECONDS_TO_START_PYTHON; isKaggle()) {
            if (const std::optional<Forfeit::Cause> cause = awaitLine(seconds, stop)) {
                return *cause;
            }
        }
    } else if (hasSpokenUnasked()) {
        answer = child->output;
        return TOO_MUCH_OUTPUT;
    }
    child->send(question(game));
    double seconds = limits.move + bank;
    if (const std::optional<Forfeit::Cause> cause = awaitLine(seconds, stop)) {
        return *cause;
    }
    bank = std::clamp(seconds, 0.0, bank);

    const std::vector<std::string_view> words = split(answer, " \t\r");
    const std::string word = isKaggle() ? answer : lowerCase(words.empty() ? "" : words.back());
    const int first = isKaggle() ? 0 : 1;
    const int number = word == "t" && !isKaggle() ? MAX_SIDE : parseInteger(word).value_or(-1);
    if (number < first || number >= first + rules.columns()) {
        return NOT_A_COLUMN;
    }
    if (!trim(child->output).empty()) {
        answer = child->output;
        return TOO_MUCH_OUTPUT;
    }
    if (!game.board().hasRoom(number - first)) {
        return COLUMN_FULL;
    }
    return number - first;
}

BotReply ProgramBot::move(const Game& game, const Budget& stop) {
    const std::variant<int, Forfeit::Cause> reply = ask(game, stop);
    if (const int* column = std::get_if<int>(&reply)) {
        return *column;
    }
    Forfeit forfeit{std::get<Forfeit::Cause>(reply), game, std::string(trim(answer))};
    forfeit.firstColumn = isKaggle() ? 0 : 1;
    if (const std::optional<int> status = child->end(0); status && forfeit.cause == Forfeit::Cause::CLOSED) {
        forfeit.cause = Forfeit::Cause::ENDED;
        forfeit.status = *status;
    }
    forfeit.errors = child->errors;
    child.reset();
    return forfeit;
}

} // namespace connectx
