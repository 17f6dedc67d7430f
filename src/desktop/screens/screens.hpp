// The screens and dialogs. Each is drawn from state in every frame, and answers with commands.
#pragma once

#include "desktop/scene/command.hpp"
#include "desktop/scene/layout.hpp"
#include "desktop/scene/scene.hpp"
#include "desktop/ui/widgets.hpp"
#include "play/coach.hpp"
#include "play/controller.hpp"

namespace connectx {

/// The board's id among the widgets.
inline constexpr const char* BOARD_ID = "board";

/// The ids of the seats' name fields.
inline constexpr std::array<const char*, SEAT_COUNT> NAME_IDS{"name-1", "name-2"};

/// What a screen may read, and where its commands go.
struct View {
    Ui& ui;
    const Scene& scene;
    const Controller& controller;
    const Coach& coach;
    double now;
    std::vector<Command>& commands;

    [[nodiscard]] Game shownGame() const { return scene.shown(controller.game()); }

    void send(const Command& command) const { commands.push_back(command); }

    void changeSetup(const std::function<void(Setup&)>& edit) const {
        Setup setup = scene.draft;
        edit(setup);
        send(setup);
    }

    /// A button's handler that sends one command.
    [[nodiscard]] std::function<void()> sends(Action action, int value = 0) const {
        return [this, action, value] { send({action, value}); };
    }
};

/// Draws the current screen, and the dialog and notice over it.
void drawScene(const View& view);

void drawSetupScreen(const View& view);
void drawPlayScreen(const View& view);
void drawSidePanel(const View& view, Rect area);
void drawMoveList(const View& view, int height);
void drawAnalysis(const View& view, const PlayLayout& layout);
void drawReviewCard(const View& view);
void drawRetryCard(const View& view);
void drawSettingsScreen(const View& view);
void drawHistoryScreen(const View& view);

/// A card that says so, while nothing is being saved.
void drawStorageWarning(const View& view);

void drawDialog(const View& view);

/// A dialog's heading, with a Close button beside it.
void dialogHeader(const View& view, std::string_view title);
void drawWhoList(const View& view);
void drawLetterPicker(const View& view);
void drawKeyQuestion(const View& view);
void drawHelp(const View& view);
void drawDeleteQuestion(const View& view);

} // namespace connectx
