// The History screen.
#include "desktop/board/discs.hpp"
#include "desktop/board/parts.hpp"
#include "desktop/screens/files.hpp"
#include "desktop/screens/screens.hpp"
#include "text/history.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

void drawStoredGame(Ui& ui, Stage& stage, const GameSummary& game) {
    const ButtonRow buttons = stage.buttonsFor(game.actions);
    ui.card([&] {
        ui.topic = text::SIDE_BY_SIDE(text::SIDE_BY_SIDE(game.pairing, game.result), game.rulesAndDate);
        int width = 0;
        for (const text::Phrase<>& label : {text::OPEN, text::CONTINUE, text::REVIEW, text::DELETE_GAME}) {
            width = std::max(width, buttonWidth(ui, {"", label(), {}}));
        }
        const int gap = ui.scale.gap(10);
        const int beside = static_cast<int>(buttons.size()) * (width + gap);
        if (ui.rowWidth() < beside + ui.scale.em(400)) {
            drawSummary(ui, game);
            buttonRow(ui, buttons);
            return;
        }
        const int height = ui.measure([&] { drawSummary(ui, game, beside); });
        const Rect top = ui.row(0, 0);
        Rect strip =
            Rect{top.right() - beside + gap, top.y, beside, height}.centred(beside, ui.controlHeight());
        for (const Button& spec : buttons) {
            button(ui, strip.cutLeft(width, gap), spec);
        }
        drawSummary(ui, game, beside);
    });
}

} // namespace

void drawSummary(Ui& ui, const GameSummary& game, int spareWidth) {
    const Match& match = game.match;
    const int picture = ui.scale.em(48) + ui.scale.gap(36);
    const Rect top = ui.row(0, 0);
    drawBoard(ui.paint, BoardLayout::fit({top.x, top.y, picture * 7 / 6, picture}, match.game.rules()), match,
              match.recorded());
    const auto words = [&] {
        ui.indented(picture * 7 / 6 + ui.scale.gap(18), spareWidth, [&] {
            paragraph(ui, game.pairing, Font::LABEL, ui.theme.text);
            paragraph(ui, game.result, Font::SMALL, ui.theme.text);
            if (!game.study.empty()) {
                paragraph(ui, game.study, Font::SMALL, ui.theme.text);
            }
            drawQuiet(ui, game.rulesAndDate);
        });
    };
    const int shortfall = picture - ui.measure(words);
    words();
    ui.space(std::max(shortfall, 0));
}

void drawScreen(Ui& ui, Stage& stage, const HistoryView& view) {
    // Each page has a panel of its own, so that it opens at its top.
    drawPage(ui, view.first ? "games-" + std::to_string(*view.first) : "results", 960, [&] {
        titleRow(ui, text::HISTORY(), Font::TITLE, backButton(stage));
        drawStorageWarning(ui, stage);
        if (!view.skipped.empty()) {
            warningCard(ui, view.skipped);
        }
        buttonRow(ui, stage.buttonsFor(view.tabs));
        buttonRow(ui, stage.buttonsFor(view.filters));
        if (!view.nothing.empty()) {
            ui.card([&] { paragraph(ui, view.nothing, Font::BODY, ui.theme.quietText); });
        }
        if (!view.caption.empty()) {
            caption(ui, view.caption);
        }

        ButtonRow pages = stage.buttonsFor(view.pages);
        buttonRow(ui, pages);
        for (const GameSummary& game : view.games) {
            ui.unspoken([&] { drawStoredGame(ui, stage, game); });
        }
        for (Button& spec : pages) {
            spec.id += "-below";
        }
        buttonRow(ui, pages);

        for (const HistoryView::Pairing& pairing : view.pairings) {
            ui.card([&] {
                paragraph(ui, pairing.players, Font::LABEL, ui.theme.text);
                paragraph(ui, pairing.results, Font::BODY, ui.theme.text);
                drawQuiet(ui, pairing.aided);
            });
        }
        buttonRow(ui, {{"save-backup", text::SAVE_BACKUP(), [&stage] { askWhereToBackUp(stage); }},
                       {"open-backup", text::OPEN_BACKUP(), [&stage] { askForBackupToOpen(stage); }}});
    });
}

} // namespace connectx
