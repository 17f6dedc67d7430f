// connectx-cli book: computes an opening book, or goes on with one.
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/solving.hpp"
#include "engine/book_builder.hpp"
#include "system/stopping.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <iostream>

namespace connectx {
namespace {

constexpr std::chrono::seconds SAVE_INTERVAL(10);

int book(const Flags& flags) {
    const Rules rules = flags.rules();
    const std::optional<std::string> file = flags.text("FILE");
    if (!file) {
        throw UsageError(text::BOOK_FILE_NEEDED());
    }
    BookPlan plan{flags.requiredNumber("--discs", 0, rules.cells() - 1), threadsOf(flags).count,
                  static_cast<std::size_t>(flags.number("--memory", 1, 200'000).value_or(256)) * 1'000'000};
    plan.work = flags.number("--work", 100, 2'000'000'000).value_or(0);
    plan.likeliest = flags.number("--likeliest", 0, 1'000'000).value_or(0);
    const GentleStop stop;
    Book result = std::filesystem::exists(*file) ? Book::load(*file, rules) : Book(rules);
    result.save(*file); // fails now, not after hours, if the file cannot be written

    bool complete = false;
    {
        ProgressLine line;
        auto lastSave = SteadyClock::now();
        complete = buildBook(result, plan, [&](std::size_t solved, std::size_t total) {
            line.update([&](double seconds) {
                return text::POSITIONS_DONE(progressBar(solved, total), solved, total,
                                            static_cast<int>(seconds));
            });
            if (SteadyClock::now() - lastSave > SAVE_INTERVAL) {
                result.save(*file);
                lastSave = SteadyClock::now();
            }
            return !stop.isAsked();
        });
    }
    result.save(*file);
    std::cout << text::bookHolds(printable(*file), static_cast<long long>(result.size())) << '\n';
    if (!complete) {
        throw std::runtime_error(text::BOOK_STOPPED());
    }
    return STATUS_OK;
}

} // namespace

Program bookCommand() {
    return {"book",
            text::ABOUT_BOOK(),
            {{"FILE", "", text::FLAG_BOOK_FILE()},
             {"--discs", "N", text::FLAG_DISCS()},
             {"--work", "NODES", text::FLAG_WORK()},
             {"--likeliest", "N", text::FLAG_LIKELIEST()},
             threadsFlag(),
             {"--memory", "MB", text::FLAG_MEMORY()}},
            book};
}

} // namespace connectx
