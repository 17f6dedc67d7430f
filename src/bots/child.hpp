// A running program that we exchange lines with. Nothing that it does can block us or send us a signal.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace connectx {

class Child {
public:
    /// Starts `command` under a keeper. Its standard error is ours; with `keepsErrors` it passes through
    /// listen() on the way. Throws std::system_error.
    Child(std::vector<std::string> command, bool keepsErrors);
    ~Child() { end(0); }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void send(const std::string& line);

    /// Waits up to `seconds` for it to print or close something, and adds a bounded amount to `output`.
    void listen(double seconds);

    /// Whether it has closed its input or its output, as it does by ending.
    [[nodiscard]] bool hasClosed() const { return !input.isOpen() || !printed.isOpen(); }
    [[nodiscard]] bool hasEnded() const { return !lifeline.isOpen(); }

    /// Closes its input, gives it `seconds` to end, and kills it and all that it started. Returns its status
    /// if it ended by itself.
    std::optional<int> end(double seconds);

    /// What it has printed, for the owner to take.
    std::string output;
    /// With `keepsErrors`, the last few thousand bytes of its standard error.
    std::string errors;

private:
    struct Descriptor {
        Descriptor() = default;
        ~Descriptor() { close(); }
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;

        [[nodiscard]] bool isOpen() const { return number >= 0; }
        void close();

        /// What is there, without waiting. At the end it closes.
        std::string readSome();

        int number = -1;
    };

    static void openPipe(Descriptor& reading, Descriptor& writing);
    void relayErrors();

    Descriptor input;
    Descriptor printed;
    Descriptor complaints;
    Descriptor lifeline;
    pid_t keeper = 0;
};

} // namespace connectx
