// Brings text from editors, word processors and chats to one plain form.
#pragma once

#include <string>
#include <string_view>

namespace connectx {

/// UTF-8 or UTF-16 bytes as UTF-8, with "\n" line ends and with ASCII in place of typographic spaces,
/// dashes, quotes and full-width forms. Throws InputError if the bytes are not text.
[[nodiscard]] std::string plainText(std::string_view bytes);

} // namespace connectx
