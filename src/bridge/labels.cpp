// The page takes its fixed words from the same catalogue as the views' sentences.
#include "bridge/json_views.hpp"
#include "text/browser.hpp"
#include "text/history.hpp"
#include "text/invitation.hpp"
#include "text/people.hpp"
#include "text/practice.hpp"
#include "text/speech.hpp"
#include "text/study.hpp"
#include "text/training.hpp"
#include "text/window.hpp"

namespace connectx::bridge {

nlohmann::json labels() {
    using namespace text;
    // clang-format off
    static constexpr std::pair<const char*, Phrase<>> ALL[]{
        {"aboutHelp", ABOUT_HELP_FOR_SEAT}, {"askToDelete", ASK_TO_DELETE}, {"back", BACK}, {"cancel", CANCEL},
        {"close", CLOSE}, {"commonMistakes", COMMON_MISTAKES}, {"copyBoard", COPY_FOR_CHAT},
        {"boardCopied", BOARD_COPIED}, {"done", DONE},
        {"editor", SET_UP_POSITION}, {"extraHelp", HELP_FOR_SEAT}, {"firstStep", FIRST_STEP},
        {"gameLink", GAME_LINK}, {"history", HISTORY}, {"howToPlace", HOW_TO_PLACE}, {"howToStudy", HOW_TO_STUDY},
        {"keep", KEEP_IT}, {"lastStep", LAST_STEP}, {"menu", MENU}, {"moves", MOVES}, {"newGame", NEW_GAME},
        {"open", OPEN}, {"openBackup", OPEN_BACKUP}, {"openFile", OPEN_FILE}, {"paste", PASTE_GAME},
        {"pasteHere", PASTE_HERE}, {"playFromHere", PLAY_FROM_HERE}, {"positionLink", POSITION_LINK},
        {"practice", PRACTICE}, {"puzzleBoard", PUZZLE_BOARD}, {"restart", RESTART}, {"review", REVIEW},
        {"saveBackup", SAVE_BACKUP}, {"saveGame", SAVE_GAME}, {"share", SAVE_OR_SHARE}, {"sound", SOUND},
        {"stepBack", STEP_BACK}, {"stepOn", STEP_ON}, {"study", STUDY_BOARD}, {"variations", VARIATIONS},
        {"discColour", DISC_COLOUR}, {"people", PEOPLE}, {"picture", PICTURE},
        {"trainingBoard", TRAINING_BOARD}, {"whoMovesNext", WHO_MOVES_NEXT}};
    // clang-format on
    nlohmann::json words;
    for (const auto& [key, label] : ALL) {
        words[key] = label();
    }
    return words;
}

} // namespace connectx::bridge
