// The caret, the selection and the letters of a line that is being typed.
#include "desktop/ui/text_edit.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace connectx {

TextEdit::TextEdit(std::string_view text, int mostLetters) : limit(mostLetters), letters(decodeUtf8(text)) {
    selectAll();
}

std::string TextEdit::text() const {
    return encodeUtf8(letters);
}

std::string TextEdit::selection() const {
    return encodeUtf8(letters.substr(selectionStart(), selectionEnd() - selectionStart()));
}

std::string TextEdit::shownUpTo(int place) const {
    return printable(encodeUtf8(letters.substr(0, place)));
}

bool TextEdit::insert(std::string_view typed) {
    std::u32string added = decodeUtf8(typed);
    std::erase_if(added, [](char32_t letter) { return letter < U' '; }); // a pasted line brings its line end
    composing.clear();
    if (added.empty()) {
        return true;
    }
    eraseTo(caretPlace);
    const int fitting = std::clamp(limit - length(), 0, static_cast<int>(added.size()));
    letters.insert(caretPlace, added, 0, fitting);
    moveTo(caretPlace + fitting, false);
    return fitting == std::ssize(added);
}

void TextEdit::eraseTo(int place) {
    if (anchor == caretPlace) {
        moveTo(place, true);
    }
    const int start = selectionStart();
    letters.erase(start, selectionEnd() - start);
    moveTo(start, false);
}

void TextEdit::moveTo(int place, bool selecting) {
    caretPlace = std::clamp(place, 0, length());
    anchor = selecting ? anchor : caretPlace;
}

void TextEdit::selectAll() {
    anchor = 0;
    caretPlace = length();
}

int TextEdit::beside(int direction, bool byWord) const {
    int place = caretPlace + direction;
    while (byWord && place > 0 && place < length() &&
           (letters[place - 1] != U' ' || letters[place] == U' ')) {
        place += direction;
    }
    return std::clamp(place, 0, length());
}

} // namespace connectx
