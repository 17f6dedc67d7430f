// The three numbers of the rules, for whichever screen lets them be chosen.
#include "desktop/board/parts.hpp"
#include "text/window.hpp"

namespace connectx {

void drawRulesSteppers(Ui& ui, Stage& stage, const Rules& rules) {
    const auto choose = [&](int rows, int columns, int winLength) {
        stage.sends(command::ChooseRules{Rules::nearest(rows, columns, winLength)})();
    };
    stepper(ui, {"rows", text::ROWS(), rules.rows(), MIN_SIDE, MAX_SIDE,
                 [&](int rows) { choose(rows, rules.columns(), rules.winLength()); }});
    stepper(ui, {"columns", text::COLUMNS(), rules.columns(), MIN_SIDE, MAX_SIDE,
                 [&](int columns) { choose(rules.rows(), columns, rules.winLength()); }});
    stepper(ui, {"win", text::WIN_LENGTH(), rules.winLength(), MIN_WIN_LENGTH, rules.maxWinLength(),
                 [&](int winLength) { choose(rules.rows(), rules.columns(), winLength); }});
}

} // namespace connectx
