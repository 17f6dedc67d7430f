// The setup screen: the choices for a new game, and a preview of its board.
#include "desktop/screens/board_view.hpp"
#include "desktop/screens/screens.hpp"
#include "notation/record.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

struct Preset {
    const char* id;
    const char* name;
    Rules rules;
};

constexpr std::array<Preset, 3> PRESETS{
    {{"classic", "Classic", Rules{}}, {"small", "Small", {5, 6, 4}}, {"five", "Five in a row", {8, 9, 5}}}};

void drawRules(const View& view) {
    Ui& ui = view.ui;
    const Rules& rules = view.scene.draft.rules;
    const auto choose = [&view](int rows, int columns, int winLength) {
        view.changeSetup([&](Setup& setup) { setup.rules = Rules::nearest(rows, columns, winLength); });
    };
    caption(ui, "Board");
    std::vector<Button> presets;
    presets.reserve(PRESETS.size());
    for (const Preset& preset : PRESETS) {
        presets.push_back(
            {preset.id, preset.name,
             [&] { choose(preset.rules.rows(), preset.rules.columns(), preset.rules.winLength()); },
             preset.rules == rules ? Look::CHOSEN : Look::CHOICE});
    }
    buttonRow(ui, presets);
    stepper(ui, {"rows", "Rows", rules.rows(), MIN_SIDE, MAX_SIDE,
                 [&](int rows) { choose(rows, rules.columns(), rules.winLength()); }});
    stepper(ui, {"columns", "Columns", rules.columns(), MIN_SIDE, MAX_SIDE,
                 [&](int columns) { choose(rules.rows(), columns, rules.winLength()); }});
    stepper(ui, {"win", "In a row to win", rules.winLength(), MIN_WIN_LENGTH, rules.maxWinLength(),
                 [&](int winLength) { choose(rules.rows(), rules.columns(), winLength); }});
}

void drawSeat(const View& view, int seat) {
    Ui& ui = view.ui;
    Rect row = ui.row(ui.controlHeight());
    ui.paint.disc(seat, row.cutLeft(row.height * 5 / 6, ui.scale.gap(12)));
    const int listWidth = buttonWidth(ui, {"", describeWho(Level::BEGINNER), {}, Look::LIST});
    const bool shared = row.width >= listWidth + ui.scale.em(120);
    const Rect list = shared ? row.cutRight(listWidth, ui.scale.gap(10))
                             : Rect{row.x, ui.row(row.height).y, row.width, row.height};
    // For a mouse with no keyboard. A pad gets the same picker by pressing the field.
    const Rect picker = row.cutRight(ui.scale.em(36));
    std::string name = view.scene.draft.seats[seat].name;
    if (textField(ui, NAME_IDS[seat], row, name, Setup{}.nameOf(seat))) {
        view.changeSetup([&](Setup& setup) { setup.seats[seat].name = name; });
    }
    const Ui::Touch touch = ui.pointerTouch(fmt::format("letters-{}", seat + 1), picker);
    ui.paint.text(picker, "Abc", Font::TINY, touch.hovered ? ui.theme.text : ui.theme.quietText,
                  Align::CENTRE);
    if (touch.activated) {
        view.send({Action::ASK_NAME, seat});
    }
    button(ui, list,
           {fmt::format("who-{}", seat + 1), describeWho(view.scene.draft.seats[seat].who),
            view.sends(Action::ASK_WHO, seat), Look::LIST});
}

void drawStarter(const View& view) {
    Ui& ui = view.ui;
    const int gap = ui.scale.gap(10);
    Rect row =
        labelledRow(ui, "Who starts", ui.scale.em(130) * 2 + ui.scale.gap(60)).inset(0, ui.scale.gap(3));
    const int width = (row.width - gap) / 2;
    for (int seat = 0; seat < SEAT_COUNT; ++seat) {
        button(ui, row.cutLeft(width, gap),
               {fmt::format("starter-{}", seat + 1), view.scene.draft.nameOf(seat),
                [&] { view.changeSetup([&](Setup& setup) { setup.starter = seat; }); },
                view.scene.draft.starter == seat ? Look::CHOSEN : Look::CHOICE});
    }
}

void drawActions(const View& view) {
    Ui& ui = view.ui;
    const Scene& scene = view.scene;
    const Button start{"start", "Start game", view.sends(Action::START_GAME),
                       scene.prefersContinue ? Look::PLAIN : Look::PRIMARY};
    const Button resume{"continue", "Continue", view.sends(Action::CONTINUE),
                        scene.prefersContinue ? Look::PRIMARY : Look::PLAIN};
    buttonRow(ui, scene.resumable ? std::vector{resume, start} : std::vector{start});
    buttonRow(ui, {{"history", "History", view.sends(Action::SHOW_GAMES)},
                   {"settings", "Settings", view.sends(Action::SHOW_SETTINGS)},
                   {"menu", "Menu", view.sends(Action::SHOW_MENU)}});
    ui.prefer(scene.prefersContinue ? resume.id : start.id);
}

void drawLogo(Ui& ui, Rect rect) {
    const int size = ui.scale.em(46);
    ui.paint.disc(0, {rect.x, rect.y, size, rect.height});
    rect.cutLeft(size * 2 / 3);
    ui.paint.disc(1, rect.cutLeft(size, ui.scale.gap(18)));
    ui.paint.text(rect, "ConnectX", Font::LOGO, ui.theme.text);
}

/// A game that the starter has just won, to show how long a line has to be.
Game sampleGame(const Rules& rules) {
    Game game(rules);
    const bool across = rules.winLength() <= rules.columns();
    const int first = ((rules.columns() - (across ? rules.winLength() : 1)) + 1) / 2;
    for (int disc = 0; !game.isOver(); ++disc) {
        game.play(across ? first + disc : first);
        game.play(across ? first + disc : first - 1);
    }
    return game;
}

void drawPreview(const View& view, Rect area) {
    Ui& ui = view.ui;
    // While the focus is on Continue, the preview is the game that it leads to.
    const bool continuing = view.scene.resumable &&
                            (ui.focus.current() == "continue" || (!ui.live && view.scene.prefersContinue));
    const Setup& setup = continuing ? view.scene.resumable->match.setup : view.scene.draft;
    const Game game = continuing ? view.scene.resumable->match.game : sampleGame(setup.rules);
    const std::string summary = continuing ? describePlayers(setup) + " · " + describeStatus(setup, game)
                                           : describeRules(setup.rules);
    const int lineHeight = ui.paint.lineHeight(Font::BODY) + ui.scale.gap(4);
    const std::vector<std::string> lines = ui.paint.wrap(summary, Font::BODY, area.width);
    Rect words = area.cutBottom(lineHeight * static_cast<int>(lines.size()), ui.scale.gap(24));
    const BoardLayout board = BoardLayout::fit(area, setup.rules);
    drawBoard(ui.paint, board, setup, game);
    words.y = board.face().bottom() + ui.scale.gap(24);
    for (const std::string& line : lines) {
        ui.paint.text(words.cutTop(lineHeight), line, Font::BODY, ui.theme.quietText, Align::CENTRE);
    }
}

} // namespace

void drawSetupScreen(const View& view) {
    Ui& ui = view.ui;
    const int formWidth = ui.scale.em(380) + ui.scale.gap(140);
    const int gap = ui.scale.gap(48);
    Rect rest = ui.window().inset(gap, ui.scale.gap(24));
    rest = rest.centred(std::min(rest.width, formWidth * 5 / 2), rest.height);

    // The preview stands beside the form where there is room, and under it otherwise.
    const bool beside = rest.width >= formWidth + gap + ui.scale.em(160);
    ui.panel("setup", beside ? rest.cutLeft(formWidth, gap) : rest, [&] {
        const auto form = [&] {
            drawLogo(ui, ui.row(ui.scale.em(52), ui.scale.gap(20)));
            drawStorageWarning(view);
            ui.card([&] {
                drawRules(view);
                ui.space(ui.scale.gap(8));
                caption(ui, "Players");
                drawSeat(view, 0);
                drawSeat(view, 1);
                drawStarter(view);
                ui.space(ui.scale.gap(10));
                drawActions(view);
            });
        };
        ui.space(beside ? std::max(0, ui.roomLeft() - ui.measure(form)) / 2 : 0);
        form();
        if (!beside) {
            drawPreview(view, ui.row(std::max(ui.roomLeft(), ui.scale.em(200))));
        }
    });
    if (beside) {
        drawPreview(view, rest.inset(0, gap));
    }
}

} // namespace connectx
