// Opens text, the clipboard and files.
#include "desktop/screens/opening.hpp"

#include "desktop/screens/choice_dialog.hpp"
#include "desktop/screens/distant_screen.hpp"
#include "desktop/screens/setup_screen.hpp"
#include "store/game_text.hpp"
#include "system/files.hpp"
#include "text/distance.hpp"
#include "text/input.hpp"
#include "text/opening.hpp"

namespace connectx {
namespace {

void refuse(Stage& stage, const InputError& error) {
    stage.warn(text::CANNOT_OPEN_GAME(text::describe(error)));
}

void askWhoStarted(Stage& stage, const StarterOpen& open,
                   const std::function<void(const std::string&)>& onAnswer) {
    std::vector<Button> answers;
    answers.reserve(open.sides.size());
    for (const Side& side : open.sides) {
        answers.push_back({"side-" + std::to_string(answers.size() + 1), text::nameOf(side),
                           [onAnswer, name = side.name] { onAnswer(name); }});
    }
    stage.ask<ChoiceDialog>(text::WHO_STARTED(), answers);
}

void refuse(Stage& stage, const net::NetError& error) {
    stage.warn(text::CANNOT_OPEN_GAME(text::describe(error.fault)));
}

void openLink(Stage& stage, const std::string& link) {
    try {
        openDistant(stage, net::readLink(link));
    } catch (const net::NetError& error) {
        refuse(stage, error);
    }
}

} // namespace

void openText(Stage& stage, const std::string& bytes, const ReadOptions& options, const Lineup& lineup) {
    try {
        const Reading reading = readText(bytes, options);
        const SavedMatch game = gameFrom(reading, lineup, secondsSince1970());
        if (reading.header) {
            stage.show<PlayScreen>(stage.archive.amend(game));
        } else {
            stage.show<PlayScreen>(game.match);
        }
        if (reading.yellowStarted) {
            stage.tell(text::STARTER_IS_FIRST());
        }
    } catch (const StarterOpen& open) {
        askWhoStarted(stage, open, [&stage, bytes, options, lineup](const std::string& first) {
            ReadOptions settled = options;
            settled.first = first;
            openText(stage, bytes, settled, lineup);
        });
    } catch (const InputError& error) {
        refuse(stage, error);
    }
}

void openDistant(Stage& stage, const net::Plan& plan) {
    stage.post(stage.show<SetupScreen>(), [&stage, plan] {
        try {
            stage.show<DistantScreen>(plan, stage.lastSetup.names.one);
        } catch (const net::NetError& error) {
            refuse(stage, error);
        }
    });
}

void resume(Stage& stage, const SavedMatch& saved) {
    if (saved.match.link.empty()) {
        stage.show<PlayScreen>(saved);
    } else {
        openLink(stage, saved.match.link);
    }
}

void openClipboard(Stage& stage) {
    const std::string bytes = stage.host.readClipboard();
    if (bytes.empty()) {
        // X11 hands over a large text in pieces, which SDL takes for no text at all.
        stage.warn(text::CLIPBOARD_EMPTY_OR_HUGE());
    } else if (net::mentionsLink(bytes)) {
        openLink(stage, bytes);
    } else {
        openText(stage, bytes);
    }
}

void openFile(Stage& stage, const std::filesystem::path& file) {
    try {
        if (std::error_code ignored; std::filesystem::is_other(file, ignored)) {
            throw InputError(InputFault::IS_DEVICE); // reading one could freeze the window
        }
        openText(stage, bytesOfFile(file));
    } catch (const InputError& error) {
        refuse(stage, error);
    }
}

} // namespace connectx
