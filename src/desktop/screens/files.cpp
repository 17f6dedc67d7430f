// Copies and saves. SDL has no file picker, so a file's name is typed, starting from one that is free.
#include "desktop/screens/files.hpp"

#include "base/strings.hpp"
#include "desktop/board/picture.hpp"
#include "desktop/screens/question_dialogs.hpp"
#include "notation/chat_board.hpp"
#include "presenters/board_presenter.hpp"
#include "records/game_text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/history.hpp"
#include "text/input.hpp"
#include "text/opening.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

#include <fmt/format.h>

namespace connectx {
namespace {

using Path = std::filesystem::path;
using Writer = std::function<void(const Path&)>;

bool isTaken(const Path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

bool write(Stage& stage, const Path& file, const Writer& writer) {
    try {
        replaceFile(file, writer);
    } catch (const std::runtime_error& error) {
        stage.warn(text::CANNOT_SAVE(printable(file.string()), printable(error.what())));
        return false;
    }
    stage.tell(text::SAVED_AS(printable(file.string())));
    return true;
}

void askWhereToSave(Stage& stage, const std::string& title, const char* extension, const Writer& writer,
                    const char* stem = "connectx") {
    Path offered;
    for (int number = 1; offered.empty() || isTaken(offered); ++number) {
        offered = documentsFolder() / fmt::format("{}-{}.{}", stem, number, extension);
    }
    const auto save = [&stage, writer](const std::string& typed) {
        const Path file = typedPath(typed);
        if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
            return write(stage, file, writer);
        }
        stage.ask<ChoiceDialog>(
            text::ASK_TO_REPLACE(printable(file.filename().string())),
            ButtonRow{{"replace", text::REPLACE(), [&stage, file, writer] { write(stage, file, writer); }}});
        return true;
    };
    stage.ask<TextDialog>(TextDialog::Question{title, text::FILE_NAME(), text::SAVE(), MOST_PATH_LETTERS},
                          offered.string(), save);
}

std::string bytesOfPlainFile(const Path& file) {
    if (std::error_code ignored; std::filesystem::is_other(file, ignored)) {
        throw InputError(InputFault::IS_DEVICE); // reading one could freeze the window
    }
    return bytesOfGameOrBackup(file);
}

void openBackupFile(Stage& stage, const Path& file) {
    try {
        stage.apply(command::OpenBackup{bytesOfPlainFile(file)});
    } catch (const InputError& error) {
        stage.warn(text::backupRefused(error));
    }
}

void askWhatToOpen(Stage& stage, const std::string& title, void (*open)(Stage&, const Path&)) {
    stage.ask<TextDialog>(TextDialog::Question{title, text::FILE_NAME(), text::OPEN(), MOST_PATH_LETTERS},
                          (documentsFolder() / "").string(), [&stage, open](const std::string& typed) {
                              open(stage, typedPath(typed));
                              return false; // a file that opens closes the dialog itself
                          });
}

} // namespace

void askHowToShare(Stage& stage) {
    const auto* board = stage.session.topAs<BoardPresenter>();
    if (board == nullptr || !board->showsBoard()) {
        return;
    }
    const SavedMatch saved = board->subject().saved();
    const Lineup& lineup = saved.match.lineup;
    const Game position = stage.board()->shown;
    const auto copyForChat =
        [&stage, drawn = drawForChat(position, lineup.starter == Seat::ONE, saved.match.inventedMoves == 0)] {
            stage.host.writeClipboard(drawn);
            stage.tell(text::BOARD_COPIED());
        };
    const auto saveGame = [&stage, saved] {
        askWhereToSave(stage, text::SAVE_GAME(), "txt",
                       [saved](const Path& file) { writeBytes(file, writeGameFile(saved)); });
    };
    const auto savePicture = [&stage, lineup, position] {
        askWhereToSave(stage, text::SAVE_PICTURE(), "png", [&stage, lineup, position](const Path& file) {
            savePng(
                pictureOf(lineup, position, loadSprites(assetsFolder() / "sprites"), stage.session.dyes()),
                file);
        });
    };
    stage.ask<ChoiceDialog>(text::SAVE_OR_SHARE(),
                            ButtonRow{{"copy-board", text::COPY_FOR_CHAT(), copyForChat},
                                      {"save-game", text::SAVE_GAME(), saveGame},
                                      {"save-picture", text::SAVE_PICTURE(), savePicture}});
}

void askWhereToBackUp(Stage& stage) {
    askWhereToSave(
        stage, text::SAVE_BACKUP(), "json",
        [&stage](const Path& file) { writeBytes(file, writeBackup(stage.session.records)); },
        "connectx-backup");
}

void askForBackupToOpen(Stage& stage) {
    askWhatToOpen(stage, text::OPEN_BACKUP(), openBackupFile);
}

void askForFileToOpen(Stage& stage) {
    askWhatToOpen(stage, text::OPEN_FILE(), openGameFile);
}

void openGameFile(Stage& stage, const Path& file) {
    try {
        stage.apply(command::OpenText{bytesOfPlainFile(file)});
    } catch (const InputError& error) {
        stage.warn(text::CANNOT_OPEN_GAME(text::describe(error)));
    }
}

} // namespace connectx
