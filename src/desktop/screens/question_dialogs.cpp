// Draws questions, and passes their answers on.
#include "desktop/screens/question_dialogs.hpp"

#include "desktop/board/parts.hpp"
#include "desktop/screens/bot_dialogs.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/screens/seat_dialogs.hpp"
#include "desktop/ui/text_field.hpp"
#include "text/history.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

class DeleteDialog final : public Dialog {
public:
    DeleteDialog(Stage& owner, effect::DeleteQuestion asked)
        : Dialog(owner, "delete", 560), question(std::move(asked)) {}

private:
    void drawContent(Ui& ui) override {
        paragraph(ui, text::ASK_TO_DELETE(), Font::HEADING, ui.theme.text);
        ui.space(ui.scale.gap(6));
        drawSummary(ui, question.game);
        ui.space(ui.scale.gap(10));
        buttonRow(ui, {{"keep", text::KEEP_IT(), closes(), Look::PRIMARY}, answerButton(question.confirm)});
    }

    effect::DeleteQuestion question;
};

struct SeatsDialog final : Dialog {
    SeatsDialog(Stage& owner, effect::SeatsQuestion asked)
        : Dialog(owner, "play-on", 720), question(std::move(asked)) {}

    void drawContent(Ui& ui) override {
        paragraph(ui, text::PLAY_FROM_HERE(), Font::HEADING, ui.theme.text);
        drawQuiet(ui, question.status);
        for (const Seat seat : SEATS) {
            Rect label = ui.row(ui.scale.em(28));
            ui.paint.disc(seat, label.cutLeft(label.height, ui.scale.gap(10)));
            ui.paint.text(label, question.names[seat], Font::LABEL, ui.theme.text);
            buttonRow(ui, stage.buttonsFor(question.choices[seat]));
        }
        ui.space(ui.scale.gap(6));
        buttonRow(ui, {cancelButton(), stage.buttonFor(question.start)});
        ui.prefer(question.start.id);
    }

    effect::SeatsQuestion question;
};

/// An open dialog of that kind stays, and so the focus stays on the choice that was made.
template <class Kind, class Question>
void askAgain(Stage& stage, const Question& question) {
    if (auto* open = stage.dialog<Kind>()) {
        open->question = question;
    } else {
        stage.ask<Kind>(question);
    }
}

} // namespace

void askQuestion(Stage& stage, const Effect& effect) {
    if (const auto* choice = std::get_if<effect::Choice>(&effect)) {
        ButtonRow answers;
        for (const Action& answer : choice->answers) {
            answers.push_back({answer.id, answer.label, [&stage, answer] { stage.apply(answer.command); },
                               answer.look, true, spriteOf(answer.icon)});
        }
        stage.ask<ChoiceDialog>(choice->title, answers,
                                choice->suggested.empty() ? "cancel" : choice->suggested);
    } else if (const auto* typed = std::get_if<effect::TextQuestion>(&effect)) {
        stage.ask<TextDialog>(TextDialog::Question{typed->title, typed->hint, typed->confirmation,
                                                   typed->mostLetters.value_or(TextEdit::MAX_LETTERS)},
                              typed->offered,
                              [&stage, commandFor = typed->commandFor](const std::string& answer) {
                                  stage.apply(commandFor(answer));
                                  return true;
                              });
    } else if (const auto* deletion = std::get_if<effect::DeleteQuestion>(&effect)) {
        stage.ask<DeleteDialog>(*deletion);
    } else if (const auto* bot = std::get_if<effect::BotQuestion>(&effect)) {
        stage.ask<BotDialog>(bot->seat);
    } else if (const auto* report = std::get_if<effect::BotReport>(&effect)) {
        stage.ask<BotReportDialog>(*report);
    } else if (const auto* seats = std::get_if<effect::SeatsQuestion>(&effect)) {
        askAgain<SeatsDialog>(stage, *seats);
    } else if (const auto* profile = std::get_if<effect::ProfileQuestion>(&effect)) {
        askAgain<ProfileDialog>(stage, *profile);
    } else if (const auto* who = std::get_if<effect::WhoQuestion>(&effect)) {
        stage.ask<WhoDialog>(*who);
    }
}

void ChoiceDialog::drawContent(Ui& ui) {
    paragraph(ui, question, Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    ButtonRow buttons = answers;
    for (Button& spec : buttons) {
        spec.onPress = closes(spec.onPress);
    }
    buttonRow(ui, buttons);
    buttonRow(ui, {cancelButton()});
    ui.prefer(suggested);
}

void TextDialog::spell() {
    if (question.mostLetters <= TextEdit::MAX_LETTERS) { // the picker has letters enough only for a name
        stage.ask<NameDialog>(answer, onAnswer);
    }
}

void TextDialog::drawContent(Ui& ui) {
    paragraph(ui, question.title, Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    if (std::string typed = answer;
        textField(ui, "answer", ui.row(ui.controlHeight()), typed, question.hint, question.mostLetters)) {
        stage.posts([this, typed] {
            answer = typed;
            edited = true;
        })();
    }
    const auto finish = [this] {
        // Taking the answer may have opened another dialog in this one's place.
        if (onAnswer(answer) && stage.dialog() == this) {
            stage.closeDialog();
        }
    };
    buttonRow(ui, {cancelButton(), {"done", question.confirmation, stage.posts(finish), Look::PRIMARY}});
    ui.prefer(edited ? "done" : "answer");
}

void NewsDialog::drawContent(Ui& ui) {
    drawHeader(ui, text::SAVED_GAMES());
    paragraph(ui, news, Font::BODY, ui.theme.text);
}

} // namespace connectx
