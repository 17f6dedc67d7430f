// Draws a board and its discs from the sprites.
#pragma once

#include "desktop/board/layout.hpp"
#include "desktop/graphics/painter.hpp"
#include "match/match.hpp"
#include "presenters/animation.hpp"

namespace connectx {

/// The discs of `game`, a position of `match`, behind the board's face. Once they have landed, the winning
/// line stands out, or else the last move is marked.
void drawBoard(Painter& paint, const BoardLayout& layout, const Match& match, const Game& game,
               const Animation& animation = {}, double now = 0);

/// The face alone, which goes over the discs.
void drawFace(Painter& paint, const BoardLayout& layout, const Rules& rules);

/// Tints one column of the face.
void tintColumn(Painter& paint, const BoardLayout& layout, const Rules& rules, int column, Colour tint);

} // namespace connectx
