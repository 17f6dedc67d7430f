// What the bridge needs from the page's worker. main.cpp implements it in JavaScript, and tests in C++.
#pragma once

#include <optional>
#include <string>

namespace connectx::bridge {

class Host {
public:
    virtual ~Host() = default;

    /// Passes a frame to the page, as JSON.
    virtual void send(const std::string& frame) = 0;

    /// Whether the page has sent something that the worker has not yet been free to take.
    [[nodiscard]] virtual bool hasInput() = 0;

    /// A file beside the engine, such as "books/6x7.book". Nothing if it cannot be had.
    [[nodiscard]] virtual std::optional<std::string> download(const std::string& path) = 0;

    /// In seconds since 1970; and in seconds from any fixed moment, never going back.
    [[nodiscard]] virtual double date() = 0;
    [[nodiscard]] virtual double clock() = 0;
};

} // namespace connectx::bridge
