// The commands on stored games, and on games as text.
#include "desktop/scene/director.hpp"
#include "notation/reader.hpp"
#include "notation/record.hpp"
#include "notation/text.hpp"

namespace connectx {

void Director::applyToArchive(const Command& command) {
    const int value = command.value;
    const bool namesGame = state.screen == Screen::HISTORY && value < std::ssize(state.history.games);
    switch (command.action) {
    case Action::CONTINUE:
        if (state.resumable) {
            if (!hasMatch) {
                control.resume(*state.resumable);
            }
            showBoard();
        }
        break;
    case Action::COPY:
        if (state.screen == Screen::PLAY) {
            host.writeClipboard(writeRecord(control.game()));
            state.dialog = Dialog::NONE;
            tell("The game is on the clipboard");
        }
        break;
    case Action::PASTE:
        openGame([&] { return readGame(host.readClipboard()); });
        break;
    case Action::OPEN_FILE:
        openGame([&] {
            if (std::error_code ignored; std::filesystem::is_other(command.text, ignored)) {
                throw InputError("it is a pipe or a device"); // reading one could freeze the window
            }
            return readGameFile(command.text);
        });
        break;
    case Action::SHOW_GAMES:
        showGames(value);
        break;
    case Action::SHOW_RESULTS:
        state.standings = archive.standings();
        break;

    case Action::OPEN_SAVED:
    case Action::REVIEW_SAVED:
        if (namesGame) {
            control.reopen(state.history.games[value]);
            showBoard();
            if (command.action == Action::REVIEW_SAVED) {
                applyToCoach({Action::REVIEW});
            }
        }
        break;
    case Action::ASK_TO_DELETE:
        if (namesGame) {
            state.gameToDelete = value;
            state.dialog = Dialog::DELETE_GAME;
        }
        break;
    case Action::DELETE_GAME:
        if (state.dialog == Dialog::DELETE_GAME) {
            const std::int64_t id = state.history.games[state.gameToDelete].key.id;
            archive.store.remove(id);
            hasMatch = hasMatch && id != control.snapshot().key.id;
            if (state.retry && id == state.retry->original.key.id) {
                endRetry();
            }
            showGames(state.history.first);
        }
        break;
    default:
        break;
    }
}

void Director::openGame(const std::function<Game()>& read) {
    try {
        control.open({}, read());
        showBoard();
    } catch (const InputError& error) {
        warn(std::string("cannot open that game: ") + error.what());
    }
}

void Director::showGames(int position) {
    visit(Screen::HISTORY);
    state.standings.reset();
    state.history = HistoryPage::load(archive, position);
}

} // namespace connectx
