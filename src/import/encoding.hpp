// Brings text from editors, word processors and chats to one plain form.
#pragma once

#include <string>
#include <string_view>

namespace connectx {

/// UTF-8 or UTF-16 bytes as UTF-8, with nothing else changed. Throws InputError for damaged UTF-16.
[[nodiscard]] std::string asUtf8(std::string_view bytes);

/// UTF-8 or UTF-16 bytes as letters, with "\n" line ends and with ASCII in place of typographic spaces,
/// dashes, quotes and full-width forms. A terminal's colour codes and NumPy's type names are left out. Throws
/// InputError if the bytes are not text.
[[nodiscard]] std::u32string plainLetters(std::string_view bytes);

/// plainLetters() as the readers of words and moves take them: UTF-8 in lower case, with a space for a tab
/// and a comma for an arrow or a middle dot. In a board those are cells, or lie between cells.
[[nodiscard]] std::string plainText(std::u32string_view letters);

/// Shortens the runs of white space that are too long to be part of a drawing.
[[nodiscard]] std::u32string withoutPadding(std::u32string_view letters);

/// plainText() in which "nextPlayer" has become "next_player".
[[nodiscard]] std::string plainWords(std::u32string_view letters);

} // namespace connectx
