// The ways for games to leave the program, and to come back from a file.
#pragma once

#include "desktop/stage/stage.hpp"

#include <filesystem>

namespace connectx {

inline constexpr int MOST_PATH_LETTERS = 1000;

/// A file holds the whole game, with its study. The text for a chat and the picture show the position on
/// show.
void askHowToShare(Stage& stage);

void askWhereToBackUp(Stage& stage);
void askForBackupToOpen(Stage& stage);

/// These two take a backup too.
void askForFileToOpen(Stage& stage);
void openGameFile(Stage& stage, const std::filesystem::path& file);

} // namespace connectx
