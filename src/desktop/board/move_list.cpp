// The list of moves beside the board. A click, or its buttons, show an earlier position.
#include "desktop/board/parts.hpp"
#include "text/review.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

#include <fmt/format.h>

namespace connectx {
namespace {

constexpr int FEWEST_ROWS = 3;

void drawNote(Ui& ui, Rect rect, const MoveEntry& move) {
    std::string label = move.note;
    const bool mistake = move.fault != MoveEntry::Fault::NONE;
    if (ui.paint.widthOf(label, Font::TINY) > rect.width) { // the move's card has it in full
        label = mistake ? "?" : "";
    }
    const Rect mark = rect.cutLeft(ui.paint.widthOf(label, Font::TINY) + ui.scale.gap(12));
    const bool isCertain = move.fault == MoveEntry::Fault::CERTAIN;
    if (isCertain) {
        ui.paint.box(mark, ui.theme.warning, ui.scale.gap(6));
    } else if (mistake) {
        ui.paint.outline(mark, ui.theme.quietText, ui.scale.gap(6), ui.scale.gap(1));
    }
    ui.paint.text(mark, label, Font::TINY, isCertain ? ui.theme.onWarning : ui.theme.quietText,
                  Align::CENTRE);
}

void drawMove(Ui& ui, Stage& stage, const BoardView& view, Rect rect, const MoveEntry& move) {
    const int number = move.number;
    const bool undone = move.isUndone;
    const bool shown = number == view.selectedMove;
    const Ui::Touch touch =
        undone ? Ui::Touch{}
               : ui.pointerTouch(fmt::format("move-{}", number), rect.inset(0, -ui.panelMargin()));
    if (touch.activated) {
        stage.sends(command::LookAt{number})();
    }
    if (shown || touch.hovered) {
        ui.paint.box(rect.inset(0, -ui.scale.gap(3)), shown ? ui.theme.control : ui.theme.control.faded(0.5),
                     ui.radius());
    }
    if (shown) {
        ui.paint.outline(rect.inset(0, -ui.scale.gap(3)), ui.theme.border, ui.radius(), ui.scale.gap(2));
        ui.follow(rect, number);
    }
    ui.paint.text(rect.cutLeft(ui.scale.em(28) + ui.scale.gap(10), ui.scale.gap(8)),
                  fmt::format(fmt::runtime(move.isVariation ? "({})" : "{}."), number), Font::SMALL,
                  move.isVariation ? ui.theme.accentHover : ui.theme.quietText, Align::RIGHT);
    ui.paint.disc(view.match.lineup.seatOfMove(number), rect.cutLeft(ui.scale.em(18), ui.scale.gap(8)),
                  PURE_WHITE.faded(undone ? 0.3 : 1));
    const std::string column = std::to_string(move.column + 1);
    const Rect label = rect.cutLeft(ui.paint.widthOf(column, Font::BODY), ui.scale.gap(6));
    ui.paint.text(label, column, Font::BODY, undone ? ui.theme.quietText : ui.theme.text);
    if (undone) {
        ui.paint.box(label.centred(label.width + ui.scale.em(6), ui.scale.gap(1)), ui.theme.quietText);
        return;
    }
    if (move.hasComment) {
        const int dot = ui.scale.em(3) * 2;
        ui.paint.box(rect.cutLeft(dot, ui.scale.gap(4)).centred(dot, dot), ui.theme.accent, dot);
    }
    drawNote(ui, rect, move);
}

/// What one move needs, with the longest of the mistakes' names if there are notes.
int moveWidth(Ui& ui, bool hasNotes) {
    int note = 0;
    for (int kind = 0; hasNotes && kind <= static_cast<int>(Mistake::Kind::DOUBTFUL); ++kind) {
        note = std::max(note, ui.paint.widthOf(text::nameOf(static_cast<Mistake::Kind>(kind)), Font::TINY));
    }
    return ui.scale.em(note > 0 ? 105 : 115) + note;
}

int stepsHeight(const Ui& ui) {
    return ui.scale.em(24) + ui.scale.gap(8);
}

/// Four buttons that each send a `Step` to some place, with the caption beside them. Their ids end in
/// `suffix`.
template <class Step>
void drawSteps(Ui& ui, Stage& stage, Rect row, const Steps& steps, const std::string& suffix) {
    const auto step = [&](const char* id, const char* sign, const text::Phrase<>& spoken, int place,
                          bool enabled) {
        return Button{id + suffix, sign, stage.sends(Step{place}), Look::PLAIN, enabled}.spokenAs(spoken());
    };
    ui.topic = steps.caption;
    ui.narrate(suffix.empty() ? "" : steps.caption);
    const bool hasEarlier = steps.shown > steps.first;
    const bool hasLater = steps.shown < steps.last;
    const int gap = ui.scale.gap(6);
    const int width = std::min(row.height * 5 / 4, (row.width - 3 * gap) / 4);
    Rect strip = row.cutRight(4 * width + 3 * gap, gap);
    for (const Button& spec : {step("first", "«", text::FIRST_STEP, steps.first, hasEarlier),
                               step("earlier", "‹", text::STEP_BACK, steps.shown - 1, hasEarlier),
                               step("later", "›", text::STEP_ON, steps.shown + 1, hasLater),
                               step("last", "»", text::LAST_STEP, steps.last, hasLater)}) {
        button(ui, strip.cutLeft(width, gap), spec);
    }
    ui.topic.clear();
    if (ui.paint.widthOf(steps.caption, Font::CAPTION) <= row.width) {
        ui.paint.text(row, steps.caption, Font::CAPTION, ui.theme.quietText);
    }
}

} // namespace

void drawGhostSteps(Ui& ui, Stage& stage, const std::optional<Steps>& steps) {
    if (steps) {
        drawSteps<command::ShowGhosts>(ui, stage, ui.row(stepsHeight(ui)), *steps, "-ghost");
    }
}

void drawMoveList(Ui& ui, Stage& stage, const BoardView& view, int height) {
    const Match& match = view.match;
    const auto* study = std::get_if<StudyPanel>(&view.panel);
    const int rowHeight = ui.scale.em(20) + ui.scale.gap(4);
    const int pitch = rowHeight + 2 * ui.panelMargin();
    const int least =
        stepsHeight(ui) + (study != nullptr ? FEWEST_ROWS - 1 : 0) * pitch + rowHeight + ui.scale.gap(40);
    Rect rect = ui.row(std::max(height, least), ui.scale.gap(12));
    ui.cardBackground(rect, ui.theme.card);
    rect = rect.inset(ui.scale.gap(20), ui.scale.gap(14));
    drawSteps<command::LookAt>(
        ui, stage, rect.cutTop(stepsHeight(ui), ui.scale.gap(12)),
        {text::MOVES(), match.inventedMoves, view.selectedMove, match.game.moveCount()}, "");

    // Whole rows only, so that scrolling to a move never leaves half a line of text.
    rect.height = std::max(1, (rect.height + 2 * ui.panelMargin()) / pitch) * pitch - 2 * ui.panelMargin();
    ui.panel("moves", rect, [&] {
        const int perRow = ui.rowWidth() >= 2 * moveWidth(ui, study != nullptr && study->review) ? 2 : 1;
        Rect row;
        if (match.inventedMoves > 0) {
            ui.paint.text(ui.row(rowHeight, pitch - rowHeight), text::STARTING_POSITION(), Font::SMALL,
                          ui.theme.quietText);
        }
        for (int index = 0; index < std::ssize(view.moves); ++index) {
            if (index % perRow == 0) {
                row = ui.row(rowHeight, pitch - rowHeight);
            }
            drawMove(ui, stage, view, row.cutLeft(ui.rowWidth() / perRow), view.moves[index]);
        }
    });
}

} // namespace connectx
