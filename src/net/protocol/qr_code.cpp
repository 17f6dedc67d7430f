// Encodes with libqrencode.
#include "net/protocol/qr_code.hpp"

#include <qrencode.h>

#include <memory>

namespace connectx {

QrCode::QrCode(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
    codeSide = code ? code->width : 0;
    for (int index = 0; code && index < codeSide * codeSide; ++index) {
        dark.push_back((code->data[index] & 1) != 0);
    }
}

bool QrCode::isDark(int row, int column) const {
    const auto isInside = [this](int place) { return place >= MARGIN && place < MARGIN + codeSide; };
    return isInside(row) && isInside(column) && dark[(row - MARGIN) * codeSide + column - MARGIN];
}

} // namespace connectx
