// The panels of the study board, the review, and a move that is tried again.
#include "desktop/board/parts.hpp"
#include "desktop/screens/screens.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

constexpr int DEEPEST_INDENT = 4;

/// In the gap above the next row, so that nothing moves when it ends.
void drawProgressBar(Ui& ui, double progress) {
    Rect bar = ui.row(0, 0).inset(ui.radius(), 0).moved(0, -ui.scale.gap(7));
    bar.height = ui.scale.gap(4);
    ui.paint.box(bar, ui.theme.control, bar.height);
    ui.paint.box(bar.cutLeft(static_cast<int>(bar.width * progress)), ui.theme.accent, bar.height);
}

void drawOverview(Ui& ui, Stage& stage, const BoardView& view, const ReviewOverview& overview) {
    buttonRow(ui, stage.buttonsFor(overview.lead));
    if (overview.graph) {
        drawReviewGraph(ui, stage, view, *overview.graph);
    }
    if (overview.progress) {
        drawProgressBar(ui, *overview.progress);
    }
    buttonRow(ui, stage.buttonsFor(overview.links));
}

void drawMoveCard(Ui& ui, Stage& stage, const MoveCard& card) {
    drawPassage(ui, card.words);
    drawGlimpses(ui, card.glimpses);
    ui.space(ui.scale.gap(4));
    buttonRow(ui, stage.buttonsFor(card.actions));
    buttonRow(ui, stage.buttonsFor(card.lines));
    drawGhostSteps(ui, stage, card.ghosts);
    buttonRow(ui, stage.buttonsFor(card.links));
}

void drawReview(Ui& ui, Stage& stage, const BoardView& view, const ReviewCards& review, const Action& close) {
    ui.card([&] {
        titleRow(ui, text::REVIEW(), Font::HEADING, stage.buttonFor(close),
                 stage.buttonsFor(review.mistakes));
        if (review.overview) {
            drawOverview(ui, stage, view, *review.overview);
        }
    });
    if (review.move) {
        ui.card([&] { drawMoveCard(ui, stage, *review.move); });
    }
    if (review.overview && !review.overview->summary.empty()) {
        ui.card([&] { drawPassage(ui, {{}, review.overview->summary}); });
    }
}

} // namespace

void drawPanel(Ui& ui, Stage& stage, const BoardView& view, const StudyPanel& panel) {
    if (panel.review) {
        drawReview(ui, stage, view, *panel.review, panel.close);
    } else {
        ui.card([&] {
            titleRow(ui, text::STUDY_BOARD(), Font::HEADING, stage.buttonFor(panel.close));
            drawQuiet(ui, text::HOW_TO_STUDY());
        });
    }
    buttonRow(ui, stage.buttonsFor(panel.inVariation));
    if (!panel.comment.empty()) {
        ui.card(ui.theme.selected, [&] { paragraph(ui, panel.comment, Font::SMALL, ui.theme.text); });
    }
    if (!panel.variations.empty()) {
        ui.card([&] {
            caption(ui, text::VARIATIONS());
            for (const StudyPanel::Variation& variation : panel.variations) {
                ui.indented(std::min(variation.depth, DEEPEST_INDENT) * ui.scale.gap(24), 0,
                            [&] { buttonRow(ui, {stage.buttonFor(variation.show)}); });
            }
        });
    }
}

void drawPanel(Ui& ui, Stage& stage, const BoardView& /*view*/, const RetryPanel& panel) {
    ui.card([&] {
        caption(ui, panel.caption);
        drawPassage(ui, panel.words, Font::HEADING);
        ui.space(panel.next.empty() ? 0 : ui.scale.gap(4));
        buttonRow(ui, stage.buttonsFor(panel.next));
        buttonRow(ui, stage.buttonsFor(panel.actions));
    });
}

} // namespace connectx
