// connectx-cli grade: a bot's moves against proven positions.
#include "bots/grade.hpp"
#include "base/strings.hpp"
#include "bots/entrant.hpp"
#include "cli/commands.hpp"
#include "cli/solving.hpp"
#include "cli/terminal.hpp"
#include "engine/dice.hpp"
#include "notation/record.hpp"
#include "system/books.hpp"
#include "system/stopping.hpp"
#include "text/bots.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <fmt/format.h>

#include <iostream>

namespace connectx {
namespace {

std::string withMargin(const MoveTally& tally, int count) {
    return fmt::format("{:.1f}% ± {:.1f}", tally.percent(count), tally.margin(count));
}

void printGrade(const Grade& grade) {
    const auto printTally = [](const std::string& part, const MoveTally& tally) {
        std::cout << (tally.positions == 0
                          ? text::STAGE_NOT_GRADED(part)
                          : text::STAGE_GRADE(part, withMargin(tally, tally.good),
                                              withMargin(tally, tally.perfect), tally.positions))
                  << '\n';
    };
    std::cout << '\n' << text::GRADE_KEY() << '\n';
    printTally(text::ALL_STAGES(), grade.whole);
    for (int stage = 0; stage < STAGES; ++stage) {
        printTally(text::STAGE_NAMES.at(stage)(), grade.stages.at(stage));
    }
    for (const auto& [note, name] : {std::pair{Note::MISSED_WIN, text::MISSED_WINS()},
                                     {Note::MISSED_BLOCK, text::MISSED_BLOCKS()},
                                     {Note::GIFT, text::GIFTS()},
                                     {Note::MISSED_TRAP, text::MISSED_TRAPS()},
                                     {Note::ALLOWS_TRAP, text::ALLOWED_TRAPS()}}) {
        const Grade::Fault fault = grade.faults.contains(note) ? grade.faults.at(note) : Grade::Fault{};
        std::cout << (fault.example ? text::FAULTS_AS_IN(name, fault.made, fault.chances,
                                                         moveString(fault.example->moves()))
                                    : text::FAULTS(name, fault.made, fault.chances))
                  << '\n';
    }
    if (grade.forfeits > 0) {
        std::cout << text::FORFEITS_IN_GRADE(grade.forfeits) << '\n';
    }
    const MoveTally& whole = grade.whole;
    std::cout << fmt::format("{} {:.1f} {:.1f}\n", whole.positions, whole.percent(whole.perfect),
                             whole.percent(whole.good));
}

int gradeBot(const Flags& flags) {
    const std::optional<std::string> typed = flags.text("PLAYER");
    if (!typed) {
        throw UsageError(text::PLAYER_NEEDED(text::PLAYER_WORDS()));
    }
    const int count = flags.number("--positions", 1, 100'000).value_or(1000);
    // Grades are for comparing, so without a seed they are all of the same positions.
    const std::uint64_t seed = flags.has("--seed") ? flags.seed() : 0;
    const Entrant entrant = entrantArgument(*typed);
    std::unique_ptr<Bot> bot = makeBot(entrant, timeLimitsOf(flags));

    ProgressLine progress;
    const auto show = [&](const auto& phrase, int done) {
        progress.update([&](double seconds) {
            return phrase(progressBar(done, count), done, count, static_cast<int>(seconds));
        });
    };
    const std::vector<ExamQuestion> exam = makeExam(flags.rules(), count, seed, shippedBook,
                                                    [&](int found) { show(text::POSITIONS_PROVEN, found); });
    if (std::ssize(exam) < count) {
        throw std::runtime_error(exam.empty() ? text::NOTHING_TO_GRADE()
                                              : text::TOO_FEW_TO_GRADE(static_cast<int>(exam.size()), count));
    }

    Grade grade;
    Random seeds(seed);
    const GentleStop stop;
    const Budget untilStopped{.shouldStop = [&] {
        show(text::POSITIONS_DONE, grade.whole.positions);
        return stop.isAsked();
    }};
    try {
        for (const ExamQuestion& question : exam) {
            bot->beginGame(seeds());
            const BotReply reply = bot->move(question.game, untilStopped);
            const int* column = std::get_if<int>(&reply);
            if (grade.add(question, column != nullptr ? std::optional(*column) : std::nullopt)) {
                continue;
            }
            if (column == nullptr || isTerminal(stdout)) {
                progress.erase();
            }
            if (const auto* forfeit = std::get_if<Forfeit>(&reply)) {
                std::cerr << text::describe(*forfeit,
                                            printable(entrant.name.empty() ? *typed : entrant.name)) +
                                 '\n';
            }
            std::cout << moveString(question.game.moves()) << ' '
                      << (column != nullptr ? columnSymbol(*column) : '?') << ' '
                      << columnSymbol(question.perfect.front()) << std::endl;
        }
    } catch (const OutOfBudget&) {
        // The signal is obeyed below, once the bot has ended.
    }
    bot.reset();
    progress.erase();
    if (stop.isAsked()) {
        stop.obey();
    }
    printGrade(grade);
    return STATUS_OK;
}

} // namespace

Program gradeCommand() {
    return {"grade", text::ABOUT_GRADE(),
            withTimeLimitFlags({{"PLAYER", "", text::FLAG_PLAYER(text::PLAYER_WORDS())},
                                {"--positions", "N", text::FLAG_POSITION_COUNT()},
                                {"--seed", "N", text::FLAG_EXAM_SEED()}}),
            gradeBot};
}

} // namespace connectx
