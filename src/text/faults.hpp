// Words for what goes wrong through no fault of the player: the disk, a book, the engine, the display.
#pragma once

#include "players/job_failure.hpp"
#include "records/storage_fault.hpp"
#include "text/phrase.hpp"

namespace connectx {
struct BookError;
}

namespace connectx::text {

/// "Nothing is being saved: the disk is full."
[[nodiscard]] std::string notSaving(const StorageFault& fault);
[[nodiscard]] std::string historyUnreadable(const StorageFault& fault);
[[nodiscard]] std::string describe(const SetAside& news);
[[nodiscard]] std::string gamesSkipped(int count);

/// For when the last try, at quitting, fails too.
[[nodiscard]] std::string leftUnsaved(const StorageFault& fault);

/// Made to follow a colon.
[[nodiscard]] std::string describe(const BookError& error);

/// For when the solver goes on without the book.
[[nodiscard]] std::string bookNotUsed(const BookError& error);

/// For a server that cannot start. Made to follow a colon.
[[nodiscard]] std::string gamesNotKept(const std::string& file, const StorageFault& fault);

[[nodiscard]] std::string describe(JobFailure failure);

inline constexpr Phrase<> SAVING_AGAIN = phrase("The game is being saved again.");

// These end a program, after its name and a colon.
inline constexpr Phrase<> OUT_OF_MEMORY = phrase("out of memory");
inline constexpr Phrase<> OUTPUT_CLOSED = phrase("cannot write to standard output");
inline constexpr Phrase<> NO_DISPLAY = phrase(
    "no display was found: set DISPLAY or WAYLAND_DISPLAY, or play in the terminal with connectx-cli play");
inline constexpr Phrase<std::string> NO_WINDOW = phrase("cannot open a window: {cause}");
inline constexpr Phrase<std::string> NO_TEXTURE = phrase("cannot create a texture: {cause}");
inline constexpr Phrase<std::string> SPRITE_MISSING =
    phrase("cannot load the sprite {file}: the file is missing");
inline constexpr Phrase<std::string, std::string> SPRITE_UNREADABLE =
    phrase("cannot load the sprite {file}: {cause}");

} // namespace connectx::text
