// The solver's flags, and progress.
#include "cli/solving.hpp"

#include "cli/terminal.hpp"
#include "system/books.hpp"
#include "text/faults.hpp"
#include "text/tools.hpp"
#include "text/usage.hpp"

#include <fmt/format.h>

#include <iostream>

namespace connectx {

std::vector<Flag> withBookFlags(std::vector<Flag> others) {
    others.push_back({"--no-book", "", text::FLAG_NO_BOOK()});
    others.push_back({"--book", "FILE", text::FLAG_BOOK()});
    others.push_back(threadsFlag());
    return others;
}

Flag timeFlag() {
    return {"--time", "SECONDS", text::FLAG_TIME()};
}

Flag threadsFlag() {
    return {"--threads", "N", text::FLAG_THREADS()};
}

Threads threadsOf(const Flags& flags) {
    return {flags.number("--threads", 1, 1024).value_or(Threads::onAllCores().count)};
}

Solver solverFor(const Flags& flags) {
    const auto books = [file = flags.text("--book")](const Rules& rules) {
        try {
            return file ? Book::load(*file, rules) : shippedBook(rules);
        } catch (const BookError& error) {
            std::cerr << "connectx-cli: " << text::bookNotUsed(error) << '\n';
            return Book(rules);
        }
    };
    Solver solver(flags.has("--no-book") ? Solver::BookSource{} : books);
    solver.use(threadsOf(flags));
    return solver;
}

void ProgressLine::erase() {
    if (std::exchange(shown, false)) {
        std::cerr << "\r\x1b[K";
    }
}

void ProgressLine::update(const std::function<std::string(double)>& text) {
    const double seconds = steadySeconds() - start;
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
            return text::SOLVING(fmt::format("{:.1f}", static_cast<double>(solver.nodes() - before) / 1e6),
                                 static_cast<int>(elapsed));
        });
        return false;
    }};
    return seconds ? budget.withSeconds(*seconds) : budget;
}

std::string progressBar(std::size_t done, std::size_t total) {
    constexpr std::size_t WIDTH = 30;
    return fmt::format("[{:<{}}]", std::string(total == 0 ? WIDTH : WIDTH * done / total, '#'), WIDTH);
}

std::string scoreText(Bounds score) {
    return score.isExact() ? std::to_string(score.lower) : "?";
}

} // namespace connectx
