// Starts a keeper with pipes, and polls them.
#include "bots/child.hpp"

#include "bots/keeper.hpp"
#include "system/clock.hpp"
#include "system/paths.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <system_error>

extern char** environ;

namespace connectx {
namespace {

constexpr std::size_t KEPT_ERROR_BYTES = 4000;

/// In a session of its own, so that Ctrl+C reaches only us, and the bot's `kill 0` only the bot.
/// `descriptors` become its 0 to 3, where they are open.
pid_t spawnKeeper(std::vector<std::string> command, const std::array<int, LIFELINE + 1>& descriptors) {
    const std::filesystem::path program = programPath();
    command.insert(command.begin(), KEEPER_NAME);
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) {
        arguments[index] = command[index].data();
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; target <= LIFELINE; ++target) {
        if (descriptors[target] >= 0) {
            posix_spawn_file_actions_adddup2(&actions, descriptors[target], target);
        }
    }
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    pid_t keeper = 0;
    const int error = posix_spawn(&keeper, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
    return keeper;
}

/// write(), without the SIGPIPE that a closed pipe raises.
bool writeQuietly(int descriptor, const std::string& bytes) {
    sigset_t brokenPipe;
    sigset_t before;
    sigset_t pending;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, &before);
    const bool isWritten = write(descriptor, bytes.data(), bytes.size()) == std::ssize(bytes);
    if (int taken = 0; !isWritten && sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1) {
        sigwait(&brokenPipe, &taken);
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return isWritten;
}

} // namespace

void Child::Descriptor::close() {
    if (isOpen()) {
        ::close(number);
        number = -1;
    }
}

std::string Child::Descriptor::readSome() {
    std::array<char, 16384> bytes; // only what is read is used
    const ssize_t count = isOpen() ? read(number, bytes.data(), bytes.size()) : 0;
    if (count == 0) {
        close();
    }
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

void Child::openPipe(Descriptor& reading, Descriptor& writing) {
    Descriptor first;
    Descriptor second;
    if (std::array<int, 2> ends{}; pipe(ends.data()) == 0) {
        first.number = ends[0];
        second.number = ends[1];
        // Above the numbers that the keeper gets, so that passing one on never overwrites another.
        reading.number = fcntl(first.number, F_DUPFD_CLOEXEC, LIFELINE + 1);
        writing.number = fcntl(second.number, F_DUPFD_CLOEXEC, LIFELINE + 1);
    }
    if (!reading.isOpen() || !writing.isOpen()) {
        throw std::system_error(errno, std::generic_category());
    }
}

Child::Child(std::vector<std::string> command, bool keepsErrors) {
    std::array<Descriptor, LIFELINE + 1> theirs;
    openPipe(theirs[STDIN_FILENO], input);
    openPipe(printed, theirs[STDOUT_FILENO]);
    if (keepsErrors) {
        openPipe(complaints, theirs[STDERR_FILENO]);
    }
    openPipe(theirs[LIFELINE], lifeline);
    for (const Descriptor* ours : {&input, &printed, &complaints}) {
        fcntl(ours->number, F_SETFL, O_NONBLOCK);
    }
    keeper = spawnKeeper(std::move(command),
                         {theirs[0].number, theirs[1].number, theirs[2].number, theirs[LIFELINE].number});
}

void Child::send(const std::string& line) {
    if (!writeQuietly(input.number, line + '\n')) {
        input.close();
    }
}

void Child::relayErrors() {
    const std::string bytes = complaints.readSome();
    writeQuietly(STDERR_FILENO, bytes);
    errors += bytes;
    errors.erase(0, errors.size() - std::min(errors.size(), KEPT_ERROR_BYTES));
}

void Child::listen(double seconds) {
    // The writing end of a pipe reports an error once nobody can read it.
    std::array<pollfd, 4> watched{{{printed.number, POLLIN, 0},
                                   {complaints.number, POLLIN, 0},
                                   {input.number, 0, 0},
                                   {lifeline.number, 0, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(std::ceil(1000 * std::max(seconds, 0.0))));
    output += printed.readSome();
    if (watched[1].revents != 0) {
        relayErrors();
    }
    if (watched[2].revents != 0) {
        input.close();
    }
    if (watched[3].revents != 0) {
        lifeline.close();
    }
}

std::optional<int> Child::end(double seconds) {
    if (keeper == 0) {
        return std::nullopt;
    }
    input.close();
    for (const double until = steadySeconds() + seconds; !hasEnded() && steadySeconds() < until;) {
        output.clear();
        listen(until - steadySeconds());
    }
    const bool byItself = hasEnded();
    lifeline.close();
    int status = 0;
    while (waitpid(keeper, &status, 0) < 0 && errno == EINTR) {
    }
    keeper = 0;
    // A pipe holds four reads.
    for (int reads = 0; reads < 5 && complaints.isOpen(); ++reads) {
        relayErrors();
    }
    return byItself ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

} // namespace connectx
