// Polls standard input together with a pipe that other threads write to.
#include "cli/play_input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <system_error>

namespace connectx {

WakefulInput::WakefulInput(std::function<void()> onWake) : woken(std::move(onWake)) {
    if (pipe(bell.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    for (const int end : bell) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
}

WakefulInput::~WakefulInput() {
    for (const int end : bell) {
        close(end);
    }
}

void WakefulInput::wake() const {
    [[maybe_unused]] const ssize_t written = write(bell[1], "", 1); // a full pipe wakes just as well
}

void WakefulInput::sleep(double seconds) const {
    await(-1, seconds);
}

void WakefulInput::unread(const std::string& line) {
    typedAhead = line + '\n';
    setg(typedAhead.data(), typedAhead.data(), typedAhead.data() + typedAhead.size());
}

bool WakefulInput::await(int other, double seconds) const {
    std::array<pollfd, 2> sources{{{bell[0], POLLIN, 0}, {other, POLLIN, 0}}};
    while (poll(sources.data(), sources.size(), static_cast<int>(seconds * 1000)) < 0 && errno == EINTR) {
    }
    std::array<char, 256> rings{};
    return read(bell[0], rings.data(), rings.size()) > 0 || sources[1].revents == 0;
}

WakefulInput::int_type WakefulInput::underflow() {
    while ((latest == '\n' || latest == '\r') && await(STDIN_FILENO, patience)) {
        woken();
    }
    // One byte at a time, so that what this game has not asked for stays in the pipe.
    if (read(STDIN_FILENO, &latest, 1) != 1) {
        return traits_type::eof();
    }
    setg(&latest, &latest, &latest + 1);
    return traits_type::to_int_type(latest);
}

} // namespace connectx
