// Beside the board: the seats and their score, the game-over prompt, the moves and the buttons.
#include "desktop/screens/screens.hpp"
#include "notation/text.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

std::string describeRole(const View& view, int seat) {
    const Match& match = view.controller.match();
    if (const Who who = match.setup.seats[seat].who) {
        return describeWho(who);
    }
    if (match.setup.seats[1 - seat].who) {
        return "You";
    }
    return seat == match.setup.starter ? "Moves first" : "Moves second";
}

void drawSeat(const View& view, int seat) {
    Ui& ui = view.ui;
    const Match& match = view.controller.match();
    const Game& game = match.game;
    const MatchScore score = view.scene.promptSince ? match.score() : match.earlierGames;
    const bool active =
        !game.isTie() && seat == match.setup.seatOf(game.isOver() ? game.winner() : game.playerToMove());

    Rect rect = ui.row(ui.scale.em(44) + ui.scale.gap(28));
    ui.paint.box(rect, ui.theme.card, ui.scale.gap(14));
    ui.paint.outline(rect, active ? ui.theme.accent : ui.theme.border, ui.scale.gap(14),
                     ui.scale.gap(active ? 3 : 2));
    rect = rect.inset(ui.scale.gap(18), ui.scale.gap(14));
    ui.paint.disc(seat, rect.cutLeft(ui.scale.em(20) + ui.scale.gap(24), ui.scale.gap(14)));
    const std::string wins = std::to_string(score.wins[seat]);
    ui.paint.text(rect.cutRight(ui.paint.widthOf(wins, Font::TITLE), ui.scale.gap(8)), wins, Font::TITLE,
                  ui.theme.text);
    ui.paint.text(rect.cutTop(ui.scale.em(24)), match.setup.nameOf(seat), Font::LABEL, ui.theme.text);
    ui.paint.text(rect, describeRole(view, seat), Font::SMALL, ui.theme.quietText);
}

void drawPrompt(const View& view) {
    Ui& ui = view.ui;
    const Match& match = view.controller.match();
    const auto answer = [&view](Action action) {
        return [&view, action] {
            if (view.scene.promptListens(view.now)) {
                view.send({action});
            }
        };
    };
    ui.card([&] {
        caption(ui, "Game over");
        paragraph(ui,
                  describeStatus(match.setup, match.game) +
                      (match.game.isTie() ? "" : " in " + counted(match.game.moveCount(), "move")),
                  Font::HEADING, ui.theme.text);
        if (const int ties = match.score().ties; ties > 0) {
            paragraph(ui, counted(ties, "tie") + " in this match", Font::SMALL, ui.theme.quietText);
        }
        ui.space(ui.scale.gap(6));
        buttonRow(ui, {{"again", "Play again", answer(Action::PLAY_AGAIN), Look::PRIMARY},
                       {"review", "Review", answer(Action::REVIEW)}});
        buttonRow(ui, {{"change-setup", "Change setup", answer(Action::SHOW_SETUP)},
                       {"quit", "Quit", answer(Action::QUIT)}});
    });
    if (!view.scene.lookingAt) {
        ui.prefer("again");
    }
}

void drawHint(const View& view) {
    Ui& ui = view.ui;
    const std::optional<Hint>& hint = view.coach.hint();
    if (hint || view.coach.isHintPending()) {
        ui.card(ui.theme.good, [&] {
            paragraph(ui, hint ? hint->text() : "Looking for a hint…", Font::LABEL, ui.theme.onGood);
        });
    }
}

void drawButtons(const View& view, bool roomy) {
    Ui& ui = view.ui;
    const Game& game = view.controller.game();
    if (!view.controller.match().setup.hasPerson() && !game.isOver()) {
        buttonRow(ui, {{"pause", view.controller.isPaused() ? "Go on" : "Pause",
                        view.sends(Action::TOGGLE_PAUSE)}});
    }
    buttonRow(ui, {{"undo", "Undo", view.sends(Action::UNDO), Look::PLAIN, game.canUndo()},
                   {"redo", "Redo", view.sends(Action::REDO), Look::PLAIN, game.canRedo()},
                   {"hint", "Hint", view.sends(Action::HINT)}});
    const Button analysis{"analysis", view.scene.preferences.analysing ? "Analysis: on" : "Analysis: off",
                          view.sends(Action::TOGGLE_ANALYSIS)};
    const Button menu{"menu", "Menu", view.sends(Action::SHOW_MENU)};
    if (roomy) {
        buttonRow(ui, {analysis});
        buttonRow(ui, {{"new-game", "New game", view.sends(Action::SHOW_SETUP)}, menu});
    } else {
        buttonRow(ui, {analysis, menu});
    }
}

} // namespace

void drawSidePanel(const View& view, Rect area) {
    Ui& ui = view.ui;
    const bool roomy = area.height >= ui.scale.em(700) && !view.coach.review();
    const auto buttons = [&] { drawButtons(view, roomy); };
    ui.panel("side", area, [&] {
        drawStorageWarning(view);
        if (view.coach.review()) {
            drawReviewCard(view);
        } else {
            drawSeat(view, 0);
            drawSeat(view, 1);
            if (view.scene.retry) {
                drawRetryCard(view);
            } else if (view.scene.promptSince) {
                drawPrompt(view);
            }
        }
        drawHint(view);
        drawMoveList(view, ui.roomLeft() - ui.measure(buttons) - ui.scale.gap(12));
        buttons();
    });
}

} // namespace connectx
