// The three tabs of Practice, and the panel beside an exercise.
#include "desktop/board/discs.hpp"
#include "desktop/board/parts.hpp"
#include "desktop/board/rating_graph.hpp"
#include "desktop/screens/screens.hpp"
#include "text/practice.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

void drawLessonTile(Ui& ui, Stage& stage, Rect tile, const PracticeView::LessonTile& lesson) {
    const Action& open = lesson.open;
    const Ui::Touch touch =
        ui.touch(open.id, tile, text::A_BUTTON(text::SIDE_BY_SIDE(open.label, lesson.doneWords)));
    ui.cardBackground(tile, touch.hovered ? ui.theme.control : ui.theme.card);
    if (touch.focused) {
        focusRing(ui, tile, ui.scale.gap(14));
    }
    if (touch.activated) {
        stage.sends(open.command)();
    }

    Rect inside = tile.inset(ui.scale.gap(12));
    drawBoard(ui.paint, BoardLayout::fit(inside.cutLeft(inside.height * 7 / 6, ui.scale.gap(16)), {}),
              lesson.picture, lesson.picture.game);
    drawExerciseDots(ui, inside.cutBottom(ui.scale.em(20) + ui.scale.gap(6)).inset(0, ui.scale.gap(3)),
                     lesson.done);
    ui.paint.block(inside, open.label, Font::LABEL, ui.theme.text);
}

void drawTab(Ui& ui, Stage& stage, const PracticeView::Course& course) {
    const int gap = ui.scale.gap(12);
    const int across = ui.rowWidth() >= ui.scale.em(720) ? 2 : 1;
    Rect row;
    for (int number = 0; number < std::ssize(course.lessons); ++number) {
        row = number % across == 0 ? ui.row(ui.scale.em(72) + ui.scale.gap(36), gap) : row;
        drawLessonTile(ui, stage, row.cutLeft((ui.rowWidth() + gap) / across - gap, gap),
                       course.lessons[number]);
    }
}

void drawTab(Ui& ui, Stage& stage, const PracticeView::Puzzles& puzzles) {
    ui.card([&] {
        paragraph(ui, puzzles.rated.title, Font::HEADING, ui.theme.text);
        drawQuiet(ui, puzzles.rated.summary);
        ui.space(ui.scale.gap(6));
        buttonRow(ui, stage.buttonsFor(puzzles.rated.actions));
    });
    for (const PracticeView::Offer& offer : puzzles.others) {
        ui.card([&] {
            titleRow(ui, offer.title, Font::HEADING, stage.buttonFor(offer.actions.front()));
            drawQuiet(ui, offer.summary);
        });
    }
    ui.card([&] {
        caption(ui, text::PUZZLE_BOARD());
        drawRulesSteppers(ui, stage, puzzles.rules);
    });
}

void drawTab(Ui& ui, Stage& stage, const PracticeView::Standing& standing) {
    ui.card([&] {
        paragraph(ui, standing.rating, Font::HEADING, ui.theme.text);
        if (!standing.ratings.empty()) {
            drawRatingGraph(ui, standing.ratings);
        }
        drawQuiet(ui, standing.puzzles);
    });
    ui.card([&] { paragraph(ui, standing.lessons, Font::HEADING, ui.theme.text); });
    ui.card([&] {
        paragraph(ui, text::COMMON_MISTAKES(), Font::HEADING, ui.theme.text);
        drawQuiet(ui, standing.noMistakes);
        for (const auto& [count, lesson] : standing.mistakes) {
            const Button link = stage.buttonFor(lesson);
            button(ui, labelledRow(ui, count, buttonWidth(ui, link)), link);
        }
    });
}

void drawVerdict(Ui& ui, Stage& stage, const ExercisePanel::Verdict& verdict) {
    using enum ExercisePanel::Kind;
    ui.card(verdict.kind == HINT || verdict.kind == SOLUTION ? ui.theme.good : ui.theme.card, [&] {
        if (verdict.kind == WAITING) {
            paragraph(ui, verdict.words.headline, Font::LABEL, ui.theme.quietText);
        } else {
            drawPassage(ui, verdict.words, verdict.kind == MISS ? Font::HEADING : Font::LABEL);
        }
        drawGhostSteps(ui, stage, verdict.ghosts);
    });
}

} // namespace

void drawExerciseDots(Ui& ui, Rect row, const std::vector<bool>& done, int shown) {
    const int size = row.height / 2 * 2;
    for (int place = 0; place < std::ssize(done); ++place) {
        const Rect dot = row.cutLeft(size, size / 3).centred(size, size);
        if (done[place]) {
            ui.paint.box(dot, ui.theme.onGood, size);
            ui.paint.sprite(Sprite::TICK, dot.inset(size / 5), ui.theme.good);
        }
        if (place == shown || !done[place]) {
            ui.paint.outline(dot, place == shown ? ui.theme.text : ui.theme.quietText.faded(0.6), size / 2,
                             std::max(1, size / (place == shown ? 6 : 12)));
        }
    }
}

void drawScreen(Ui& ui, Stage& stage, const PracticeView& view) {
    drawPage(ui, "practice-" + std::to_string(view.tab.index()), 960, [&] {
        titleRow(ui, text::PRACTICE(), Font::TITLE, backButton(stage), {stage.buttonFor(view.who)});
        drawStorageWarning(ui, stage);
        buttonRow(ui, stage.buttonsFor(view.tabs));
        ui.space(ui.scale.gap(4));
        std::visit([&](const auto& tab) { drawTab(ui, stage, tab); }, view.tab);
    });
    ui.prefer(view.suggested);
}

void drawPanel(Ui& ui, Stage& stage, const BoardView& /*view*/, const ExercisePanel& panel) {
    ui.card([&] {
        paragraph(ui, panel.title, Font::HEADING, ui.theme.text);
        if (!panel.done.empty()) {
            drawExerciseDots(ui, ui.row(ui.scale.em(22)), panel.done, panel.place);
        }
        for (const std::string& sentence : panel.teaching) {
            paragraph(ui, sentence, Font::BODY, ui.theme.text);
        }
        for (const std::string& fact : panel.facts) {
            paragraph(ui, fact, Font::LABEL, ui.theme.text);
        }
        if (!panel.note.empty()) {
            paragraph(ui, panel.note, Font::SMALL, ui.theme.text);
        }
        drawQuiet(ui, panel.aside);
    });
    if (panel.verdict) {
        drawVerdict(ui, stage, *panel.verdict);
    }
}

} // namespace connectx
