// The list of who can play a seat, rows of pictures and colours, and the letter picker.
#include "desktop/screens/seat_dialogs.hpp"

#include "base/strings.hpp"
#include "desktop/board/parts.hpp"
#include "text/people.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

constexpr std::size_t MAX_PICKED_LETTERS = 20;

} // namespace

void WhoDialog::drawContent(Ui& ui) {
    drawHeader(ui, text::WHO_PLAYS());
    ui.prefer(question.suggested);
    ButtonRow people;
    std::ranges::transform(question.people, std::back_inserter(people),
                           [&](const Action& action) { return answerButton(action); });
    buttonRow(ui, people);
    ui.space(ui.scale.gap(6));
    for (const effect::WhoQuestion::Option& option : question.options) {
        drawOption(ui, option);
    }
}

void WhoDialog::drawOption(Ui& ui, const effect::WhoQuestion::Option& option) {
    const int width = std::min(ui.scale.em(190), ui.rowWidth() * 45 / 100);
    const int gap = ui.scale.gap(18);
    const std::string summary =
        option.standing.empty() ? option.summary : text::SIDE_BY_SIDE(option.standing, option.summary);
    const int lines = ui.paint.wrap(summary, Font::SMALL, ui.rowWidth() - width - gap).count();
    const int height = ui.controlHeight() + ui.scale.em(4);
    Rect row = ui.row(std::max(height, lines * ui.paint.lineHeight(Font::SMALL)));
    Rect place = row.cutLeft(width, gap).centred(width, height);
    button(ui, place, answerButton(option.choose).spokenAs(text::SIDE_BY_SIDE(option.choose.label, summary)));
    if (option.isBeaten) {
        const int size = ui.scale.em(22);
        ui.paint.sprite(Sprite::STAR, {place.right() - size * 3 / 4, place.y - size / 8, size, size},
                        ui.theme.accent);
    }
    ui.paint.block(row, summary, Font::SMALL,
                   option.standing.empty() || option.isBeaten ? ui.theme.quietText : ui.theme.text);
}

void ProfileDialog::drawContent(Ui& ui) {
    drawHeader(ui, question.title);
    if (!question.portraits.empty()) {
        groupLabel(ui, text::PICTURE());
        drawPictures(ui, question.portraits);
    }
    groupLabel(ui, text::DISC_COLOUR());
    drawPictures(ui, question.colours);
    if (!question.help.empty()) {
        groupLabel(ui, text::HELP_FOR_SEAT());
        paragraph(ui, text::ABOUT_HELP_FOR_SEAT(), Font::SMALL, ui.theme.quietText);
        buttonRow(ui, stage.buttonsFor(question.help));
    }
    ui.space(question.changes.empty() ? 0 : ui.scale.gap(14));
    buttonRow(ui, stage.buttonsFor(question.changes));
}

void ProfileDialog::drawPictures(Ui& ui, const Actions& choices) {
    const int count = static_cast<int>(choices.size());
    const int gap = ui.scale.gap(10);
    Rect row = ui.row((ui.rowWidth() + gap) / count - gap, ui.scale.gap(18));
    for (int index = 0; index < count; ++index) {
        const Action& choice = choices[index];
        const Rect place = row.cutLeft(row.height, gap);
        button(ui, place,
               Button{choice.id, "", stage.sends(choice.command), choice.look}.spokenAs(choice.label));
        if (const std::optional<Sprite> portrait = spriteOf(choice.icon)) {
            ui.paint.sprite(*portrait, place.inset(place.height / 8));
        } else {
            ui.paint.disc(question.seat, static_cast<Dye>(index), place.inset(place.height / 8));
        }
        if (choice.look == Look::CHOSEN) {
            ui.prefer(choice.id);
        }
    }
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
