// Standard input for a game that must go on listening to its server while the player thinks.
#pragma once

#include <array>
#include <functional>
#include <streambuf>

namespace connectx {

class WakefulInput : public std::streambuf {
public:
    /// While a read waits for the start of a line, each wake() runs `onWake`, which may throw to give up the
    /// read. So does the end of `patience`.
    explicit WakefulInput(std::function<void()> onWake);
    ~WakefulInput() override;
    WakefulInput(const WakefulInput&) = delete;
    WakefulInput& operator=(const WakefulInput&) = delete;

    /// For any thread.
    void wake() const;

    /// Waits for wake(), and leaves the input alone. A negative time is no limit.
    void sleep(double seconds = -1) const;

    /// Has the next read give this line again.
    void unread(const std::string& line);
    [[nodiscard]] bool hasUnread() { return in_avail() > 0; }

    /// In seconds. Negative is no limit.
    double patience = -1;

private:
    int_type underflow() override;

    /// Returns whether it was woken or the time passed, as opposed to `other` being readable.
    bool await(int other, double seconds) const;

    std::function<void()> woken;
    std::array<int, 2> bell{};
    char latest = '\n';
    std::string typedAhead;
};

} // namespace connectx
