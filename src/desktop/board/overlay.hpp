// Draws the coach's marks on a board. Every mark has a shape of its own, so none depends on colour.
#pragma once

#include "desktop/board/layout.hpp"
#include "desktop/ui/ui.hpp"
#include "match/lineup.hpp"
#include "presenters/overlay.hpp"

namespace connectx {

/// Over the board's face. Rows get their numbers whenever there is a line, since the words then name them.
void drawOverlay(Ui& ui, const BoardLayout& layout, const Lineup& lineup, const Game& game,
                 const Overlay& overlay);

/// The sign of a seat's threat.
void drawThreatMark(Ui& ui, Seat seat, Rect rect);

} // namespace connectx
