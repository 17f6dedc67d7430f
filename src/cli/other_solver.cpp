// Runs another solver through the shell.
#include "cli/other_solver.hpp"

#include "base/strings.hpp"
#include "system/clock.hpp"
#include "system/stopping.hpp"
#include "text/tools.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <memory>

namespace connectx {
namespace {

/// Reads `source` to its end, or until `stop` is asked.
std::string readAll(int source, const GentleStop& stop) {
    std::string text;
    std::array<char, 4096> bytes{};
    for (pollfd waiting{source, POLLIN, 0}; !stop.isAsked();) {
        if (poll(&waiting, 1, 100) > 0) {
            const ssize_t count = read(source, bytes.data(), bytes.size());
            if (count <= 0) {
                break;
            }
            text.append(bytes.data(), count);
        }
    }
    return text;
}

/// If this program is stopped meanwhile, so is the command.
std::string outputOf(const std::string& command, int input) {
    const GentleStop stop;
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) {
        throw std::runtime_error(text::COMMAND_FAILED(inQuotes(command)));
    }
    const auto [reading, writing] = ends;
    if (child == 0) {
        close(reading);
        dup2(input, STDIN_FILENO);
        dup2(writing, STDOUT_FILENO);
        close(writing);
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    close(writing);
    std::string output = readAll(reading, stop);
    close(reading);
    int status = -1;
    while (!stop.isAsked() && waitpid(child, &status, WNOHANG) == 0) {
        sleepFor(0.0001);
    }
    if (stop.isAsked()) {
        kill(child, SIGTERM);
        stop.obey();
    }
    if (status != 0) {
        throw std::runtime_error(text::COMMAND_FAILED(inQuotes(command)));
    }
    return output;
}

} // namespace

std::vector<std::optional<int>> askOtherSolver(const std::string& command, const std::string& input) {
    // A file with no name, which the command inherits: it cannot block, and leaves nothing behind.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file || std::fputs(input.c_str(), file.get()) < 0 || std::fseek(file.get(), 0, SEEK_SET) != 0) {
        throw std::runtime_error(text::NO_TEMPORARY_FILE());
    }
    const std::string output = outputOf(command, fileno(file.get()));
    std::vector<std::optional<int>> scores;
    for (const std::string_view line : split(output, "\r\n")) {
        const std::vector<std::string_view> words = split(line, " \t");
        scores.push_back(words.size() >= 2 ? parseInteger(words[1]) : std::nullopt);
    }
    return scores;
}

} // namespace connectx
