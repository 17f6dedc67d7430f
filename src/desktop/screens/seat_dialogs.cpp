// The list of who can play a seat, and the letter picker.
#include "desktop/screens/seat_dialogs.hpp"

#include "base/strings.hpp"
#include "desktop/board/parts.hpp"
#include "text/game.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

constexpr std::size_t MAX_PICKED_LETTERS = 20;

std::string idOf(const Occupant& who) {
    return std::string(std::holds_alternative<Distant>(who) ? "friend" : wordFor(levelOf(who)));
}

} // namespace

void WhoDialog::drawContent(Ui& ui) {
    drawHeader(ui, text::WHO_PLAYS());
    ui.prefer(idOf(present));
    drawChoice(ui, Person{});
    if (seat == Seat::TWO) {
        drawChoice(ui, Distant{});
    }
    for (const Level level : ALL_LEVELS) {
        drawChoice(ui, Computer{level});
    }
}

void WhoDialog::drawChoice(Ui& ui, const Occupant& who) {
    const int width = std::min(ui.scale.em(190), ui.rowWidth() * 45 / 100);
    const int gap = ui.scale.gap(18);
    const std::string summary = text::choiceSummary(who);
    const int lines = ui.paint.wrap(summary, Font::SMALL, ui.rowWidth() - width - gap).count();
    const int height = ui.controlHeight() + ui.scale.em(4);
    Rect row = ui.row(std::max(height, lines * ui.paint.lineHeight(Font::SMALL)));
    button(ui, row.cutLeft(width, gap).centred(width, height),
           {idOf(who), text::choiceName(who), closes([this, who] {
                stage.apply(command::ChooseOccupant{seat, who});
            }),
            choiceLook(idOf(who) == idOf(present)), true, portraitOf(who),
            text::SIDE_BY_SIDE(text::choiceName(who), summary)});
    ui.paint.block(row, summary, Font::SMALL, ui.theme.quietText);
}

NameDialog::NameDialog(Stage& owner, const std::string& name, OnChange report)
    : Dialog(owner, "name", 520), letters(decodeUtf8(name)), onChange(std::move(report)) {}

Handler NameDialog::spells(const std::u32string& name) {
    return stage.posts([this, name] {
        if (name.size() <= MAX_PICKED_LETTERS || name.size() < letters.size()) {
            letters = name;
        }
        onChange(encodeUtf8(letters));
    });
}

void NameDialog::drawContent(Ui& ui) {
    caption(ui, text::NAME());
    paragraph(ui, printable(encodeUtf8(letters)) + "_", Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));

    // A capital starts each word.
    const char32_t first = letters.empty() || letters.back() == U' ' ? U'A' : U'a';
    constexpr int PER_ROW = 9;
    const int gap = ui.scale.gap(8);
    Rect row;
    for (int index = 0; index < 26; ++index) {
        const char32_t letter = first + index;
        row = index % PER_ROW == 0 ? ui.row(ui.controlHeight(), gap) : row;
        button(ui, row.cutLeft((ui.rowWidth() + gap) / PER_ROW - gap, gap),
               {"letter-" + std::to_string(index), std::string(1, static_cast<char>(letter)),
                spells(letters + letter)});
    }
    buttonRow(ui, {{"space", text::SPACE(), spells(letters + U' ')},
                   {"erase", text::ERASE(), spells(letters.substr(0, letters.size() - 1))},
                   {"done", text::DONE(), closes(), Look::PRIMARY}});
}

} // namespace connectx
