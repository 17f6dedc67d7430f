// A board, and a QR code, as lines of text.
#pragma once

#include "match/lineup.hpp"
#include "net/protocol/qr_code.hpp"

#include <string>

namespace connectx {

/// A seat's disc: X or O, in the seat's colour if `colour`.
[[nodiscard]] std::string discText(Seat seat, bool colour);

/// The board with its column numbers. The last disc is in (round) brackets, and winning discs in
/// [square] ones, so nothing depends on colour.
[[nodiscard]] std::string boardText(const Lineup& lineup, const Game& game, bool colour);

/// Black on white, two rows of cells to a line. It needs a terminal with colour.
[[nodiscard]] std::string qrText(const QrCode& code);

} // namespace connectx
