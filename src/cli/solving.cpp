// The solver's flags, and progress.
#include "cli/solving.hpp"

#include "cli/terminal.hpp"
#include "play/books.hpp"

#include <fmt/core.h>

#include <iostream>

namespace connectx {

std::vector<Flag> withBookFlags(std::vector<Flag> others) {
    others.push_back({"--no-book", "", "Do not use an opening book"});
    others.push_back({"--book", "FILE", "Use this opening book"});
    return others;
}

Flag timeFlag() {
    return {"--time", "SECONDS", "Give up on a position after this long, and print ? for what is unproven"};
}

Solver solverFor(const Flags& flags) {
    if (flags.has("--no-book")) {
        return Solver();
    }
    const auto report = [](const std::string& problem) { std::cerr << "connectx-cli: " << problem << '\n'; };
    return Solver(bookSource(report, flags.text("--book")));
}

ProgressLine::~ProgressLine() {
    if (shown) {
        std::cerr << "\r\x1b[K";
    }
}

void ProgressLine::update(const std::function<std::string(double)>& text) {
    const double seconds = std::chrono::duration<double>(SteadyClock::now() - start).count();
    if (seconds < nextUpdate) {
        return;
    }
    nextUpdate = seconds + 0.1;
    if (isTerminal(stderr)) {
        shown = true;
        std::cerr << '\r' + text(seconds) + "\x1b[K";
    }
}

Budget ProgressLine::watching(const Solver& solver, std::optional<double> seconds) {
    const Budget budget{.shouldStop = [this, &solver, before = solver.nodes()] {
        update([&](double elapsed) {
            return fmt::format("Solving: {:.1f} million nodes in {:.0f} s",
                               static_cast<double>(solver.nodes() - before) / 1e6, elapsed);
        });
        return false;
    }};
    return seconds ? budget.withSeconds(*seconds) : budget;
}

std::string progressBar(std::size_t done, std::size_t total) {
    constexpr std::size_t WIDTH = 30;
    return fmt::format("[{:<{}}] {} of {}", std::string(total == 0 ? WIDTH : WIDTH * done / total, '#'),
                       WIDTH, done, total);
}

std::string scoreText(Bounds score) {
    return score.isExact() ? std::to_string(score.lower) : "?";
}

} // namespace connectx
