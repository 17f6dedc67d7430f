// The window's labels and notices, screen by screen. The coach's are in coach.hpp, and the keys' in
// controls.hpp.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

// On several screens.
inline constexpr Phrase<> BACK = phrase("Back");
inline constexpr Phrase<> OPEN = phrase("Open");
inline constexpr Phrase<> CLOSE = phrase("Close");
inline constexpr Phrase<> CANCEL = phrase("Cancel");
inline constexpr Phrase<> CONTINUE = phrase("Continue");
inline constexpr Phrase<> MENU = phrase("Menu");
inline constexpr Phrase<> NEW_GAME = phrase("New game");
inline constexpr Phrase<> REVIEW = phrase("Review");
inline constexpr Phrase<> HISTORY = phrase("History");
inline constexpr Phrase<> SETTINGS = phrase("Settings");
inline constexpr Phrase<> HELP = phrase("Help");
inline constexpr Phrase<> QUIT = phrase("Quit");
inline constexpr Phrase<> UNDO = phrase("Undo");
inline constexpr Phrase<> REDO = phrase("Redo");
inline constexpr Phrase<> HINT = phrase("Hint");
inline constexpr Phrase<> FULLSCREEN = phrase("Fullscreen");
inline constexpr Phrase<> TRY_AGAIN = phrase("Try again");
inline constexpr Phrase<int, int> RANGE = phrase("{low} to {high}");
inline constexpr Phrase<int> PERCENT = phrase("{number}%");
/// Two sentences that each stand alone, on one line.
inline constexpr Phrase<std::string, std::string> SIDE_BY_SIDE = phrase("{first} · {second}");

// Setup.
inline constexpr Phrase<> BOARD = phrase("Board");
inline constexpr Phrase<> CLASSIC_BOARD = phrase("Classic");
inline constexpr Phrase<> SMALL_BOARD = phrase("Small");
inline constexpr Phrase<> FIVE_IN_A_ROW = phrase("Five in a row");
inline constexpr Phrase<> ROWS = phrase("Rows");
inline constexpr Phrase<> COLUMNS = phrase("Columns");
inline constexpr Phrase<> WIN_LENGTH = phrase("In a row to win");
inline constexpr Phrase<> PLAYERS = phrase("Players");
inline constexpr Phrase<> WHO_STARTS = phrase("Who starts");
inline constexpr Phrase<> I_START = phrase("I do");
inline constexpr Phrase<> START_GAME = phrase("Start game");
inline constexpr Phrase<> WHO_PLAYS = phrase("Who plays?");
// TRANSLATORS: opens a picker with the letters A to Z. At most three letters.
inline constexpr Phrase<> PICK_LETTERS = phrase("Abc");
inline constexpr Phrase<> NAME = phrase("Name");
inline constexpr Phrase<> SPACE = phrase("Space");
inline constexpr Phrase<> ERASE = phrase("Erase");
inline constexpr Phrase<> DONE = phrase("Done");

inline constexpr Phrase<> WITH_HELP = phrase("With extra help");

// The board.
inline constexpr Phrase<> WELL_PLAYED = phrase("Well played!");
inline constexpr Phrase<> GOOD_TRY = phrase("Good try! Have another go?");
inline constexpr Phrase<int, int> LOOKING_AT = phrase("Looking at move {number} of {total}");
inline constexpr Phrase<> STARTING_POSITION = phrase("Starting position");
inline constexpr Phrase<> THINKING = phrase("Thinking");
inline constexpr Phrase<> PAUSED = phrase("Paused");
inline constexpr Phrase<> PAUSE = phrase("Pause");
inline constexpr Phrase<> GO_ON = phrase("Go on");
inline constexpr Phrase<> MOVES = phrase("Moves");
inline constexpr Phrase<> ANALYSIS_ON = phrase("Analysis: on");
inline constexpr Phrase<> ANALYSIS_OFF = phrase("Analysis: off");
inline constexpr Phrase<> GAME_OVER = phrase("Game over");
inline constexpr Phrase<> PLAY_AGAIN = phrase("Play again");
inline constexpr Phrase<> CHANGE_SETUP = phrase("Change setup");

// The menu.
inline constexpr Phrase<> RESUME = phrase("Resume");
inline constexpr Phrase<> RESTART = phrase("Restart");
inline constexpr Phrase<> COPY_GAME = phrase("Copy game");
inline constexpr Phrase<> PASTE_GAME = phrase("Paste game");
inline constexpr Phrase<> LEAVE_FULLSCREEN = phrase("Leave fullscreen");

// Settings.
inline constexpr Phrase<> THEME = phrase("Theme");
inline constexpr Phrase<> DARK = phrase("Dark");
inline constexpr Phrase<> LIGHT = phrase("Light");
inline constexpr Phrase<> HIGH_CONTRAST = phrase("High contrast");
inline constexpr Phrase<> ANIMATION = phrase("Animation");
inline constexpr Phrase<> NONE = phrase("None");
inline constexpr Phrase<> SLOW = phrase("Slow");
inline constexpr Phrase<> NORMAL = phrase("Normal");
inline constexpr Phrase<> FAST = phrase("Fast");
inline constexpr Phrase<> TEXT_SIZE = phrase("Text size");
inline constexpr Phrase<> SOUND = phrase("Sound");
inline constexpr Phrase<> ON = phrase("On");
inline constexpr Phrase<> OFF = phrase("Off");
inline constexpr Phrase<> MUTED = phrase("Muted");
inline constexpr Phrase<> VOLUME = phrase("Volume");

// Notices.
inline constexpr Phrase<> SOUND_ON = phrase("Sound on");
inline constexpr Phrase<> SOUND_OFF = phrase("Sound off");
inline constexpr Phrase<> GAME_COPIED = phrase("The game is on the clipboard");
inline constexpr Phrase<> PLAYING_IN_COPY = phrase("Playing on in a copy. The original is in History.");
inline constexpr Phrase<> OTHER_PADS_TURN = phrase("It is the other pad's turn");
inline constexpr Phrase<> SAVED_GAMES = phrase("Saved games");

[[nodiscard]] inline std::string onlyLettersFit(int limit) {
    return sayCounted("Only {count} letter fits, so the rest is left out",
                      "Only {count} letters fit, so the rest is left out", limit);
}

} // namespace connectx::text
