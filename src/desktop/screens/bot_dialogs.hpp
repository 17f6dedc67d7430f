// Choosing a bot from a file, and reading why one has failed.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class BotDialog final : public Dialog {
public:
    BotDialog(Stage& owner, Seat asked);

    /// Fills in a file that was dropped on the window. The user still has to confirm it.
    void take(const std::string& name);

private:
    void drawContent(Ui& ui) override;
    void finish();

    Seat seat;
    std::string file;
    bool isEdited = false;
    Entrant::Kind kind = Entrant::Kind::KAGGLE;
};

class BotReportDialog final : public Dialog {
public:
    BotReportDialog(Stage& owner, effect::BotReport told)
        : Dialog(owner, "bot-report", 760), report(std::move(told)) {}

private:
    void drawContent(Ui& ui) override;
    void copy();

    effect::BotReport report;
};

} // namespace connectx
