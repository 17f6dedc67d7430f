// How a command ends early: on Ctrl+C, or when nobody reads its output any more.
#pragma once

#include <future>
#include <string>

namespace connectx {

/// While it lives, the program ends within half a second of its standard output being closed or failing,
/// whatever it is doing. It ends as a failed write would end it: by SIGPIPE or, where that is ignored, with a
/// message and STATUS_FAILED. Ctrl+C needs no watching, since it ends a program anyway.
class OutputWatch {
public:
    explicit OutputWatch(const std::string& programName);
    ~OutputWatch();
    OutputWatch(const OutputWatch&) = delete;
    OutputWatch& operator=(const OutputWatch&) = delete;

private:
    std::promise<void> finished;
    std::future<void> watcher;
};

/// For work that has to save or clean up first. While it lives, Ctrl+C, SIGTERM and a closed output do not
/// end the program, and its owner must look at isAsked() several times a second. One at a time.
class GentleStop {
public:
    GentleStop();
    ~GentleStop();
    GentleStop(const GentleStop&) = delete;
    GentleStop& operator=(const GentleStop&) = delete;

    [[nodiscard]] bool isAsked() const;

    /// Ends the program by the signal that was held back. Only once isAsked().
    [[noreturn]] void obey() const;

private:
    using Handler = void (*)(int);

    Handler onInterrupt;
    Handler onTerminate;
};

} // namespace connectx
