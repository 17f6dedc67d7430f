// Draws each kind of view. A screen has no state: its widgets send the view's commands to the stage.
#pragma once

#include "desktop/board/layout.hpp"
#include "desktop/stage/stage.hpp"

namespace connectx {

/// The stage's view, with its dialog and its notice over it.
void drawStage(Ui& ui, Stage& stage);

void drawScreen(Ui& ui, Stage& stage, const SetupView& view);
void drawScreen(Ui& ui, Stage& stage, const BoardView& view);
void drawScreen(Ui& ui, Stage& stage, const InvitationView& view);
void drawScreen(Ui& ui, Stage& stage, const EditorView& view);
void drawScreen(Ui& ui, Stage& stage, const PracticeView& view);
void drawScreen(Ui& ui, Stage& stage, const HistoryView& view);
void drawScreen(Ui& ui, Stage& stage, const PeopleView& view);
void drawScreen(Ui& ui, Stage& stage, const SettingsView& view);

/// The top of the side panel, above the hint, the moves and the buttons.
void drawPanel(Ui& ui, Stage& stage, const BoardView& view, const PlayPanel& panel);
void drawPanel(Ui& ui, Stage& stage, const BoardView& view, const StudyPanel& panel);
void drawPanel(Ui& ui, Stage& stage, const BoardView& view, const RetryPanel& panel);
void drawPanel(Ui& ui, Stage& stage, const BoardView& view, const ExercisePanel& panel);

[[nodiscard]] PlayLayout layoutOf(const Ui& ui, const BoardView& view);

/// A scrolling column in the middle of the window, at most `width` design units wide.
void drawPage(Ui& ui, const std::string& id, float width, const Ui::Content& content);

/// A card that says so, while nothing is being saved.
void drawStorageWarning(Ui& ui, const Stage& stage);

[[nodiscard]] Button backButton(Stage& stage);

/// A stored game's picture and words, with `spareWidth` left free at the right.
void drawSummary(Ui& ui, const GameSummary& game, int spareWidth = 0);

/// A dot for each exercise: a tick if it is done, a star if at the first try, and ringed if it is the one
/// `shown`.
void drawExerciseDots(Ui& ui, Rect row, const std::vector<Mark>& marks, int shown = -1);

/// Opens the letter picker for the name field with this id on the setup screen.
void spellName(Stage& stage, const std::string& field);

} // namespace connectx
