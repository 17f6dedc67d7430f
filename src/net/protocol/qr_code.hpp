// A text as a QR code, for a phone's camera.
#pragma once

#include <string>
#include <vector>

namespace connectx {

/// A square of dark and light cells, with the light margin that scanners need.
class QrCode {
public:
    /// It is all margin if the text is too long for a QR code.
    explicit QrCode(const std::string& text);

    [[nodiscard]] int side() const { return codeSide + 2 * MARGIN; }

    /// From the top left. Whatever lies outside is light.
    [[nodiscard]] bool isDark(int row, int column) const;

private:
    static constexpr int MARGIN = 4;

    int codeSide = 0;
    /// Row by row, without the margin.
    std::vector<bool> dark;
};

} // namespace connectx
