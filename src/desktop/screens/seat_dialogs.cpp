// The setup screen's dialogs about a seat: who plays it, and its name for those with no keyboard.
#include "desktop/screens/screens.hpp"
#include "notation/text.hpp"

namespace connectx {
namespace {

constexpr std::size_t MAX_PICKED_LETTERS = 20;

struct WhoChoice {
    Who who;
    const char* description;
};

constexpr std::array<WhoChoice, 6> WHO_CHOICES{
    {{std::nullopt, "A person at this screen"},
     {Level::BEGINNER, "For young children: it often misses your line"},
     {Level::EASY, "Blocks your line, but walks into traps"},
     {Level::MEDIUM, "Sees a few moves ahead"},
     {Level::HARD, "Looks far ahead, and plans its threats"},
     {Level::MASTER, "Never errs on the classic board"}}};

void changeSeat(const View& view, const Seat& seat) {
    view.changeSetup([&](Setup& setup) { setup.seats[view.scene.editedSeat] = seat; });
}

} // namespace

void drawWhoList(const View& view) {
    Ui& ui = view.ui;
    const Seat& seat = view.scene.draft.seats[view.scene.editedSeat];
    const int width = ui.scale.em(130);
    dialogHeader(view, "Who plays?");
    ui.prefer(std::string(wordFor(seat.who)));
    for (const WhoChoice& choice : WHO_CHOICES) {
        const std::string id(wordFor(choice.who));
        const auto choose = [&] {
            changeSeat(view, {seat.name, choice.who});
            view.send({Action::CLOSE_DIALOG});
        };
        Rect row = ui.row(ui.controlHeight() + ui.scale.em(4));
        button(ui, row.cutLeft(width, ui.scale.gap(18)),
               {id, capitalised(id), choose, seat.who == choice.who ? Look::CHOSEN : Look::CHOICE});
        const Font font = ui.paint.widthOf(choice.description, Font::SMALL) <= 2 * row.width - width
                              ? Font::SMALL
                              : Font::TINY;
        ui.paint.block(row, choice.description, font, ui.theme.quietText);
    }
}

void drawLetterPicker(const View& view) {
    Ui& ui = view.ui;
    const Seat& seat = view.scene.draft.seats[view.scene.editedSeat];
    const std::u32string letters = decodeUtf8(seat.name);
    const auto rename = [&](const std::u32string& name) {
        changeSeat(view, {encodeUtf8(name.substr(0, MAX_PICKED_LETTERS)), seat.who});
    };
    caption(ui, "Name");
    paragraph(ui, printable(seat.name) + "_", Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));

    // A capital starts each word.
    const char32_t first = letters.empty() || letters.back() == U' ' ? U'A' : U'a';
    constexpr int PER_ROW = 9;
    const int gap = ui.scale.gap(8);
    Rect row;
    for (int index = 0; index < 26; ++index) {
        row = index % PER_ROW == 0 ? ui.row(ui.controlHeight(), gap) : row;
        button(ui, row.cutLeft((ui.rowWidth() + gap) / PER_ROW - gap, gap),
               {"letter-" + std::to_string(index), std::string(1, static_cast<char>(first + index)),
                [&] { rename(letters + static_cast<char32_t>(first + index)); }});
    }
    buttonRow(ui, {{"space", "Space", [&] { rename(letters + U' '); }},
                   {"erase", "Erase", [&] { rename(letters.substr(0, letters.size() - 1)); }},
                   {"done", "Done", view.sends(Action::CLOSE_DIALOG), Look::PRIMARY}});
}

} // namespace connectx
