// connectx-cli book: computes an opening book, or goes on with one.
#include "cli/commands.hpp"
#include "cli/solving.hpp"
#include "engine/book_builder.hpp"
#include "notation/text.hpp"

#include <fmt/core.h>

#include <csignal>
#include <iostream>
#include <thread>

namespace connectx {
namespace {

constexpr std::chrono::seconds SAVE_INTERVAL(10);

volatile std::sig_atomic_t interrupted = 0;

int book(const Flags& flags) {
    const Rules rules = flags.rules();
    const std::optional<std::string> file = flags.text("FILE");
    if (!file) {
        throw UsageError("name the FILE that the book goes to");
    }
    const int cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    const BookPlan plan{flags.requiredNumber("--discs", 0, rules.cells() - 1),
                        flags.number("--threads", 1, 1024).value_or(cores),
                        static_cast<std::size_t>(flags.number("--memory", 1, 200'000).value_or(256)) *
                            1'000'000};
    Book result = std::filesystem::exists(*file) ? Book::load(*file, rules) : Book(rules);
    result.save(*file); // fails now, not after hours, if the file cannot be written

    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }
    bool complete = false;
    {
        ProgressLine line;
        auto lastSave = SteadyClock::now();
        complete = buildBook(result, plan, [&](std::size_t solved, std::size_t total) {
            line.update([&](double seconds) {
                return fmt::format("{} positions, {:.0f} s", progressBar(solved, total), seconds);
            });
            if (SteadyClock::now() - lastSave > SAVE_INTERVAL) {
                result.save(*file);
                lastSave = SteadyClock::now();
            }
            return interrupted == 0;
        });
    }
    result.save(*file);
    std::cout << fmt::format("{} holds {}.\n", printable(*file),
                             counted(static_cast<long long>(result.size()), "position"));
    if (!complete) {
        throw std::runtime_error("stopped; run the same command to go on");
    }
    return STATUS_OK;
}

} // namespace

Program bookCommand() {
    return {"book",
            "Compute an opening book, or go on with an unfinished one",
            {{"FILE", "", "The book"},
             {"--discs", "N", "Cover every position with up to N discs"},
             {"--threads", "N", "Default: all cores"},
             {"--memory", "MB", "The table of each thread (default 256)"}},
            book};
}

} // namespace connectx
