// The parts that a screen with a board is made of. Each is drawn from a view, and sends commands to the
// stage.
#pragma once

#include "desktop/board/layout.hpp"
#include "desktop/stage/stage.hpp"

namespace connectx {

/// The board's id among the widgets.
inline constexpr const char* BOARD_ID = "board";

/// The header, the board, the waiting disc, the column numbers and the analysis.
void drawBoardArea(Ui& ui, const Stage& stage, const BoardView& view, const PlayLayout& layout);
void drawColumnNumbers(Ui& ui, const PlayLayout& layout, const Rules& rules, int chosen);
void drawAnalysis(Ui& ui, const PlayLayout& layout, const Analysis& values);

// The rest take rows of the current panel.

void drawSeats(Ui& ui, const Match& match, const PerSeat<SeatCard>& seats);
void drawHint(Ui& ui, Stage& stage, const BoardView& view);

/// Whose the analysis's scores are, and whose each sign of a threat is.
void drawLegend(Ui& ui, Stage& stage, const BoardView& view);

void drawPassage(Ui& ui, const Passage& passage, Font headlineFont = Font::LABEL);

/// A small, quiet paragraph. An empty one takes no room.
void drawQuiet(Ui& ui, const std::string& words);

void drawGhostSteps(Ui& ui, Stage& stage, const std::optional<Steps>& steps);
/// Gives each part a column of the same width.
void drawSideBySide(Ui& ui, const std::vector<Ui::Content>& parts);
void drawGlimpses(Ui& ui, const std::vector<Glimpse>& glimpses);
void drawMoveList(Ui& ui, Stage& stage, const BoardView& view, int height);

/// A click shows that move.
void drawReviewGraph(Ui& ui, Stage& stage, const BoardView& view, const Graph& graph);

void drawRulesSteppers(Ui& ui, Stage& stage, const Rules& rules);
void drawFailure(Ui& ui, Stage& stage, const Failure& failure);

} // namespace connectx
