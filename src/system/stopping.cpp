// Watches standard output from a thread, so that no search or sort has to.
#include "system/stopping.hpp"

#include "system/flags.hpp"
#include "text/faults.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cassert>
#include <csignal>
#include <cstdio>

namespace connectx {
namespace {

using namespace std::chrono_literals;

constexpr auto LOOK_EVERY = 100ms;
/// A reader such as `head` may leave once it has every line. The program then still ends with its own status.
constexpr auto TIME_TO_FINISH = 300ms;

std::atomic<bool> isGentle = false;
/// The signal that asked for a gentle stop, with SIGPIPE for a closed output; 0 if none has.
std::atomic<int> asked = 0;
/// Set before the watcher starts.
std::string closedOutputMessage;

bool isOutputClosed() {
    pollfd output{STDOUT_FILENO, 0, 0}; // poll() always reports errors and hang-ups
    return poll(&output, 1, 0) > 0 || std::ferror(stdout) != 0;
}

[[noreturn]] void endBy(int signal) {
    if (signal != SIGPIPE) {
        std::signal(signal, SIG_DFL);
    }
    std::raise(signal);
    std::fputs(closedOutputMessage.c_str(), stderr);
    _exit(STATUS_FAILED);
}

void ask(int signal) {
    asked = signal;
}

void watch(const std::future<void>& finished) {
    const auto finishesIn = [&](auto time) { return finished.wait_for(time) == std::future_status::ready; };
    while (!finishesIn(LOOK_EVERY)) {
        if (!isOutputClosed()) {
            continue;
        }
        if (isGentle) {
            ask(SIGPIPE);
        } else if (!finishesIn(TIME_TO_FINISH) && !isGentle) {
            endBy(SIGPIPE);
        }
    }
}

} // namespace

OutputWatch::OutputWatch(const std::string& programName) {
    closedOutputMessage = programName + ": " + text::OUTPUT_CLOSED() + '\n';
    watcher = std::async(std::launch::async, watch, finished.get_future());
}

OutputWatch::~OutputWatch() {
    finished.set_value();
}

GentleStop::GentleStop() : onInterrupt(std::signal(SIGINT, ask)), onTerminate(std::signal(SIGTERM, ask)) {
    assert(!isGentle);
    isGentle = true;
}

GentleStop::~GentleStop() {
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onTerminate);
    isGentle = false;
    asked = 0;
}

bool GentleStop::isAsked() const {
    return asked != 0;
}

void GentleStop::obey() const {
    assert(isAsked());
    endBy(asked);
}

} // namespace connectx
