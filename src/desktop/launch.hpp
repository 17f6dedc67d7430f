// What the command line asks of the window.
#pragma once

#include "bots/entrant.hpp"
#include "match/lineup.hpp"
#include "net/client/destination.hpp"
#include "system/flags.hpp"

#include <optional>
#include <vector>

namespace connectx {

struct Launch {
    struct Text {
        std::string bytes;
        ReadOptions options;
    };

    /// The position to play from at once. Without that or a text to open, the setup screen opens.
    std::optional<Game> game;
    Lineup lineup;
    bool fullscreen = false;
    std::uint64_t seed = 0;
    std::optional<Text> text = {};
    /// A game at a distance, and the name for its seat in place of the remembered one.
    std::optional<net::Destination> destination = {};
    std::optional<std::string> name = {};
    /// In place of the one in Settings.
    std::optional<std::string> language = {};
    bool hasSwapRule = false;
    TimeLimits botLimits = {};
};

[[nodiscard]] std::vector<Flag> launchFlags();

/// Throws UsageError for a bad flag, InputError for a bad game and NetError for a bad link.
[[nodiscard]] Launch readLaunch(const Flags& flags);

} // namespace connectx
