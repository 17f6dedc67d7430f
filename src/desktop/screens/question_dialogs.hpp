// The dialogs that ask a question or tell something once.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

/// Opens the dialog for a presenter's question. Any other effect is ignored.
void askQuestion(Stage& stage, const Effect& effect);

/// A question with a few answers.
class ChoiceDialog final : public Dialog {
public:
    /// An answer's handler runs once the dialog has closed. Cancel is added.
    ChoiceDialog(Stage& owner, std::string asked, ButtonRow offered, std::string focused = "cancel")
        : Dialog(owner, "choice", 460), question(std::move(asked)), answers(std::move(offered)),
          suggested(std::move(focused)) {}

private:
    void drawContent(Ui& ui) override;

    std::string question;
    ButtonRow answers;
    std::string suggested;
};

/// A question whose answer is a line of text.
class TextDialog final : public Dialog {
public:
    struct Question {
        std::string title;
        /// Shown while the field is empty.
        std::string hint;
        std::string confirmation;
        int mostLetters = TextEdit::MAX_LETTERS;
    };

    /// Returns whether the answer was taken. If not, the dialog stays, with all that was typed.
    using OnAnswer = std::function<bool(const std::string&)>;

    TextDialog(Stage& owner, Question asked, std::string offered, OnAnswer report)
        : Dialog(owner, "text", asked.mostLetters > TextEdit::MAX_LETTERS ? 760 : 460),
          question(std::move(asked)), answer(std::move(offered)), onAnswer(std::move(report)) {}

    void spell() override;

private:
    void drawContent(Ui& ui) override;

    Question question;
    std::string answer;
    bool edited = false;
    OnAnswer onAnswer;
};

/// Something about the stored games that the player has to be told once.
class NewsDialog final : public Dialog {
public:
    NewsDialog(Stage& owner, std::string sentences)
        : Dialog(owner, "news", 560), news(std::move(sentences)) {}

    const std::string news;

private:
    void drawContent(Ui& ui) override;
};

} // namespace connectx
