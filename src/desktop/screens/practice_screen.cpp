// The tabs of Practice, and the panel beside an exercise.
#include "desktop/board/discs.hpp"
#include "desktop/board/parts.hpp"
#include "desktop/board/rating_graph.hpp"
#include "desktop/screens/screens.hpp"
#include "text/practice.hpp"
#include "text/speech.hpp"
#include "text/training.hpp"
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
                     lesson.marks);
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

void drawOffer(Ui& ui, Stage& stage, const PracticeView::Offer& offer) {
    ui.card([&] {
        paragraph(ui, offer.title, Font::HEADING, ui.theme.text);
        drawQuiet(ui, offer.summary);
        ui.space(ui.scale.gap(6));
        buttonRow(ui, stage.buttonsFor(offer.actions));
    });
}

void drawTab(Ui& ui, Stage& stage, const PracticeView::Puzzles& puzzles) {
    drawOffer(ui, stage, puzzles.rated);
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

void drawBranches(Ui& ui, Stage& stage, const std::vector<PracticeView::Branch>& branches) {
    const int dot = ui.scale.em(10) * 2;
    const int gap = ui.scale.gap(8);
    const int stroke = std::max(2, dot / 10);
    // For each depth, the dot that the next deeper branches hang from.
    std::vector<Rect> parents;
    for (const PracticeView::Branch& branch : branches) {
        Rect row = ui.row(ui.controlHeight(), gap / 2);
        row.cutLeft(branch.depth * (dot + gap));
        const Rect mark = row.cutLeft(dot, gap).centred(dot, dot);
        parents.resize(branch.depth);
        if (!parents.empty()) {
            const Point from{parents.back().centre().x - stroke / 2, parents.back().bottom()};
            ui.paint.box({from.x, from.y, stroke, mark.centre().y - from.y}, ui.theme.quietText);
            ui.paint.box({from.x, mark.centre().y - stroke / 2, mark.x - from.x, stroke}, ui.theme.quietText);
        }
        parents.push_back(mark);
        drawExerciseDots(ui, mark, {branch.mark});
        const Button show =
            stage.buttonFor(branch.show).spokenAs(text::SIDE_BY_SIDE(branch.show.label, branch.note));
        button(ui, row.cutLeft(std::min(buttonWidth(ui, show), row.width), gap), show);
        if (ui.paint.widthOf(branch.note, Font::SMALL) <= row.width) {
            ui.paint.text(row, branch.note, Font::SMALL, ui.theme.quietText);
        }
    }
}

void drawTab(Ui& ui, Stage& stage, const PracticeView::Training& training) {
    for (const PracticeView::Offer& offer : training.offers) {
        drawOffer(ui, stage, offer);
    }
    if (const std::optional<PracticeView::Tree>& tree = training.tree) {
        ui.card([&] {
            titleRow(ui, tree->title, Font::HEADING, stage.buttonFor(tree->actions.front()));
            drawQuiet(ui, tree->record);
            const auto picture = [&] { drawGlimpses(ui, {tree->chosen}); };
            const auto branches = [&] { drawBranches(ui, stage, tree->branches); };
            if (ui.rowWidth() >= ui.scale.em(800)) {
                drawSideBySide(ui, {branches, picture});
            } else {
                picture();
                branches();
            }
        });
    }
    ui.card([&] {
        caption(ui, text::TRAINING_BOARD());
        drawRulesSteppers(ui, stage, training.rules);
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
    ui.card([&] {
        paragraph(ui, standing.lessons, Font::HEADING, ui.theme.text);
        for (const std::string& feat : standing.feats) {
            paragraph(ui, feat, Font::BODY, ui.theme.text);
        }
    });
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
        drawGlimpses(ui, verdict.glimpses);
        drawGhostSteps(ui, stage, verdict.ghosts);
    });
}

} // namespace

void drawExerciseDots(Ui& ui, Rect row, const std::vector<Mark>& marks, int shown) {
    const int size = row.height / 2 * 2;
    for (int place = 0; place < std::ssize(marks); ++place) {
        const Rect dot = row.cutLeft(size, size / 3).centred(size, size);
        if (marks[place] != Mark::NONE) {
            const bool isStar = marks[place] == Mark::FIRST_TRY;
            ui.paint.box(dot, isStar ? ui.theme.accent : ui.theme.onGood, size);
            ui.paint.sprite(isStar ? Sprite::STAR : Sprite::TICK, dot.inset(size / (isStar ? 7 : 5)),
                            isStar ? ui.theme.onAccent : ui.theme.good);
        }
        if (place == shown || marks[place] == Mark::NONE) {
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
        if (!panel.marks.empty()) {
            drawExerciseDots(ui, ui.row(ui.scale.em(22)), panel.marks, panel.place);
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
