// A file's name and how to run it; and a forfeit's cause, with the end of the bot's standard error.
#include "desktop/screens/bot_dialogs.hpp"

#include "base/strings.hpp"
#include "bots/seats.hpp"
#include "desktop/board/parts.hpp"
#include "desktop/screens/files.hpp"
#include "desktop/ui/text_field.hpp"
#include "system/files.hpp"
#include "text/bots.hpp"
#include "text/input.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

/// A traceback ends with what matters most. A copy has more.
constexpr std::ptrdiff_t MOST_ERROR_LINES = 10;

void drawErrors(Ui& ui, std::vector<std::string> lines) {
    // Marks under a line of code point at nothing in a font whose letters differ in width.
    std::erase_if(lines, [](const std::string& line) { return trim(line, " ~^").empty(); });
    if (lines.empty()) {
        return;
    }
    ui.card(ui.theme.background, [&] {
        for (auto line = lines.end() - std::min(std::ssize(lines), MOST_ERROR_LINES); line != lines.end();
             ++line) {
            const int depth = std::min(static_cast<int>(line->find_first_not_of(' ')), 8);
            ui.indented(ui.scale.em(6) * depth, 0,
                        [&] { paragraph(ui, trim(*line), Font::SMALL, ui.theme.text); });
        }
    });
}

} // namespace

BotDialog::BotDialog(Stage& owner, Seat asked)
    : Dialog(owner, "bot", 640), seat(asked), file((documentsFolder() / "").string()) {}

void BotDialog::take(const std::string& name) {
    file = name;
    isEdited = true;
}

void BotDialog::drawContent(Ui& ui) {
    using enum Entrant::Kind;
    paragraph(ui, text::CHOOSE_BOT(), Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    if (std::string typed = file;
        textField(ui, "file", ui.row(ui.controlHeight()), typed, text::FILE_NAME(), MOST_PATH_LETTERS)) {
        stage.posts([this, typed] { take(typed); })();
    }
    buttonRow(ui, {{"kaggle", text::KAGGLE_SUBMISSION(), stage.posts([this] { kind = KAGGLE; }),
                    choiceLook(kind == KAGGLE)},
                   {"program", text::LINE_PROGRAM(), stage.posts([this] { kind = COMMAND; }),
                    choiceLook(kind == COMMAND)}});
    drawQuiet(ui, kind == KAGGLE ? text::ABOUT_SUBMISSION() : text::ABOUT_LINE_PROGRAM());
    drawQuiet(ui, text::BOT_IS_TRUSTED());
    ui.space(ui.scale.gap(6));
    buttonRow(ui, {cancelButton(), {"done", text::OPEN(), stage.posts([this] { finish(); }), Look::PRIMARY}});
    ui.prefer(isEdited ? "done" : "file");
}

void BotDialog::finish() {
    try {
        const std::filesystem::path path = typedPath(file);
        if (const std::optional<SeatedBot> bot = botInFile(path, kind, stage.botLimits)) {
            stage.closeDialog();
            stage.tell("");
            stage.apply(command::ChooseOccupant{seat, *bot});
        } else {
            stage.warn(text::CANNOT_OPEN_BOT(text::NOT_RUNNABLE(printable(path.filename().string()))));
        }
    } catch (const InputError& error) {
        stage.warn(text::CANNOT_OPEN_BOT(text::describe(error)));
    }
}

void BotReportDialog::drawContent(Ui& ui) {
    drawHeader(ui, text::WHAT_WENT_WRONG());
    paragraph(ui, report.cause, Font::BODY, ui.theme.text);
    ui.space(ui.scale.gap(4));
    drawErrors(ui, report.errors);
    buttonRow(ui, {{"copy-report", text::COPY_REPORT(), stage.posts([this] { copy(); })}});
    ui.prefer("close");
}

void BotReportDialog::copy() {
    std::string whole = report.cause + '\n';
    for (const std::string& line : report.errors) {
        whole += line + '\n';
    }
    stage.host.writeClipboard(whole);
    stage.tell(text::REPORT_COPIED());
}

} // namespace connectx
