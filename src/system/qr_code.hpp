// The QR code, for the window's screens, which see nothing else of net/.
#pragma once

#include "net/protocol/qr_code.hpp" // IWYU pragma: export
