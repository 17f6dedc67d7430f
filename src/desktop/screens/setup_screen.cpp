// The setup screen.
#include "desktop/board/discs.hpp"
#include "desktop/board/parts.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/screens/seat_dialogs.hpp"
#include "desktop/ui/text_field.hpp"
#include "text/game.hpp"
#include "text/people.hpp"
#include "text/practice.hpp"
#include "text/published.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

struct Preset {
    const char* id;
    text::Phrase<> name;
    Rules rules;
};

constexpr std::array PRESETS{Preset{"classic", text::CLASSIC_BOARD, Rules{}},
                             Preset{"small", text::SMALL_BOARD, {5, 6, 4}},
                             Preset{"five", text::FIVE_IN_A_ROW, {8, 9, 5}}};

/// The id of a seat's widget, as in "name-1".
std::string idOf(const char* widget, Seat seat) {
    return widget + ('-' + std::to_string(numberOf(seat)));
}

void drawLogo(Ui& ui, Rect rect) {
    const int size = ui.scale.em(46);
    ui.paint.disc(Seat::ONE, {rect.x, rect.y, size, rect.height});
    rect.cutLeft(size * 2 / 3);
    ui.paint.disc(Seat::TWO, rect.cutLeft(size, ui.scale.gap(18)));
    ui.narrate(text::published::PRODUCT);
    ui.paint.text(rect, text::published::PRODUCT, Font::LOGO, ui.theme.text);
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

command::ChangeSetup renamed(Setup setup, Seat seat, const std::string& name) {
    setup.names[seat] = name;
    return {setup};
}

void drawRules(Ui& ui, Stage& stage, const SetupView& view) {
    const Rules& rules = view.setup.rules;
    caption(ui, text::BOARD());
    std::vector<Button> presets;
    presets.reserve(PRESETS.size());
    for (const Preset& preset : PRESETS) {
        presets.push_back({preset.id, preset.name(), stage.sends(command::ChooseRules{preset.rules}),
                           choiceLook(preset.rules == rules)});
    }
    buttonRow(ui, presets);
    drawRulesSteppers(ui, stage, rules);
}

void drawNameField(Ui& ui, Stage& stage, const SetupView& view, Seat seat, Rect row) {
    // For a mouse with no keyboard. A pad gets the same picker by pressing the field.
    const Rect picker = row.cutRight(ui.scale.em(36));
    std::string name = view.setup.names[seat];
    if (textField(ui, idOf("name", seat), row, name, text::nameOf({}, seat))) {
        stage.sends(renamed(view.setup, seat, name))();
    }
    const Ui::Touch touch = ui.pointerTouch(idOf("letters", seat), picker);
    ui.paint.text(picker, text::PICK_LETTERS(), Font::TINY,
                  touch.hovered ? ui.theme.text : ui.theme.quietText, Align::CENTRE);
    if (touch.activated) {
        stage.posts([&stage, seat] { spellName(stage, idOf("name", seat)); })();
    }
}

void drawSeatRow(Ui& ui, Stage& stage, const SetupView& view, Seat seat) {
    Rect row = ui.row(ui.controlHeight());
    const Occupant who = view.lineup.occupants[seat];
    ui.topic = text::nameOf({}, seat);
    const Rect disc = row.cutLeft(row.height, ui.scale.gap(10));
    button(ui, disc,
           Button{idOf("disc", seat), "",
                  stage.sends(command::AskProfile{People::ownerOf(view.lineup, seat), view.lineup})}
               .spokenAs(text::SEAT_CHOICES(text::nameOf(view.lineup, seat))));
    ui.paint.disc(seat, disc.inset(disc.height / 9));
    int listWidth = 0;
    for (const Level level : ALL_LEVELS) {
        const Button widest{"", text::choiceName(Computer{level}), {}, Look::LIST, true, faceOf(level)};
        listWidth = std::max(listWidth, buttonWidth(ui, widest));
    }
    const bool shared = row.width >= listWidth + ui.scale.em(120);
    const Rect list = shared ? row.cutRight(listWidth, ui.scale.gap(10))
                             : Rect{row.x, ui.row(row.height).y, row.width, row.height};
    if (!view.lineup.isPerson(seat)) {
        ui.paint.text(row.inset(ui.scale.gap(14), 0), text::nameOf(view.lineup, seat), Font::BODY,
                      ui.theme.text);
    } else {
        drawNameField(ui, stage, view, seat, row);
    }
    button(ui, list,
           {idOf("who", seat), text::choiceName(who), stage.sends(command::AskWhoPlays{seat}), Look::LIST,
            true, spriteOf(view.portraits[seat]), text::whoPlays(who)});
}

void drawStarter(Ui& ui, Stage& stage, const SetupView& view) {
    const int gap = ui.scale.gap(10);
    Rect row = labelledRow(ui, text::WHO_STARTS(), ui.scale.em(130) * 2 + ui.scale.gap(60))
                   .inset(0, ui.scale.gap(3));
    const int width = (row.width - gap) / 2;
    for (const Seat seat : SEATS) {
        Setup changed = view.setup;
        changed.starter = seat;
        button(ui, row.cutLeft(width, gap),
               {idOf("starter", seat), text::nameOf(view.lineup, seat),
                stage.sends(command::ChangeSetup{changed}), choiceLook(view.setup.starter == seat)});
    }
}

void drawSwapRule(Ui& ui, Stage& stage, const SetupView& view) {
    Setup changed = view.setup;
    changed.hasSwapRule = !changed.hasSwapRule;
    const Rect rect = labelledRow(ui, text::SWAP_RULE(), ui.scale.em(110), text::ABOUT_SWAP_RULE());
    button(ui, rect.inset(0, ui.scale.gap(3)),
           {"swap-rule", view.setup.hasSwapRule ? text::ON() : text::OFF(),
            stage.sends(command::ChangeSetup{changed}), choiceLook(view.setup.hasSwapRule)});
}

void drawActions(Ui& ui, Stage& stage, const SetupView& view) {
    ui.topic.clear();
    buttonRow(ui, stage.buttonsFor(view.actions));

    const Button practice =
        Button{"practice", text::PRACTICE(), stage.sends(command::ShowPractice{})}.with(Sprite::PRACTICE);
    const Button history =
        Button{"history", text::HISTORY(), stage.sends(command::ShowHistory{})}.with(Sprite::HISTORY);
    const Button settings =
        Button{"settings", text::SETTINGS(), stage.sends(command::ShowSettings{})}.with(Sprite::SETTINGS);
    const Button menu = Button{"menu", text::MENU(), stage.presses(Key::MENU)}.with(Sprite::MENU);
    const ButtonRow together{practice, history, settings, menu.compact()};
    if (ui.measure([&] { buttonRow(ui, together); }) <= ui.controlHeight()) {
        buttonRow(ui, together);
    } else {
        buttonRow(ui, {practice, history});
        buttonRow(ui, {settings, menu});
    }
    ui.prefer(view.suggested);
}

void drawPreview(Ui& ui, const SetupView& view, Rect area) {
    // While the focus is on Continue, the preview is the game that it leads to.
    const bool continuing =
        view.resumable && (ui.focus.current() == "continue" || (!ui.live && view.suggested == "continue"));
    const Match shown = continuing ? *view.resumable : Match{view.lineup, sampleGame(view.setup.rules)};
    const std::string summary = continuing
                                    ? text::SIDE_BY_SIDE(text::pairing(shown.lineup), text::status(shown))
                                    : text::describe(view.setup.rules);
    const int lineHeight = ui.paint.lineHeight(Font::BODY) + ui.scale.gap(4);
    const std::vector<std::string> lines = ui.paint.wrap(summary, Font::BODY, area.width).lines;
    ui.narrate(summary);
    Rect words = area.cutBottom(lineHeight * static_cast<int>(lines.size()), ui.scale.gap(24));
    const BoardLayout board = BoardLayout::fit(area, shown.game.rules());
    drawBoard(ui.paint, board, shown, shown.game);
    words.y = board.face().bottom() + ui.scale.gap(24);
    for (const std::string& line : lines) {
        ui.paint.text(words.cutTop(lineHeight), line, Font::BODY, ui.theme.quietText, Align::CENTRE);
    }
}

} // namespace

void spellName(Stage& stage, const std::string& field) {
    const Seat seat = field == idOf("name", Seat::ONE) ? Seat::ONE : Seat::TWO;
    const Setup setup = std::get<SetupView>(stage.view()).setup;
    stage.ask<NameDialog>(setup.names[seat], [&stage, setup, seat](const std::string& name) {
        stage.apply(renamed(setup, seat, name));
    });
}

void drawScreen(Ui& ui, Stage& stage, const SetupView& view) {
    const int formWidth = ui.scale.em(380) + ui.scale.gap(140);
    const int gap = ui.scale.gap(48);
    Rect rest = ui.window().inset(gap, ui.scale.gap(24));
    rest = rest.centred(std::min(rest.width, formWidth * 5 / 2), rest.height);

    // The preview stands beside the form where there is room, and under it otherwise.
    const bool beside = rest.width >= formWidth + gap + ui.scale.em(160);
    ui.panel("setup", beside ? rest.cutLeft(formWidth, gap) : rest, [&] {
        const auto form = [&] {
            drawLogo(ui, ui.row(ui.scale.em(52), ui.scale.gap(20)));
            drawStorageWarning(ui, stage);
            ui.card([&] {
                drawRules(ui, stage, view);
                drawSwapRule(ui, stage, view);
                ui.space(ui.scale.gap(8));
                caption(ui, text::PLAYERS());
                drawSeatRow(ui, stage, view, Seat::ONE);
                drawSeatRow(ui, stage, view, Seat::TWO);
                drawStarter(ui, stage, view);
                ui.space(ui.scale.gap(10));
                drawActions(ui, stage, view);
            });
        };
        ui.space(beside ? std::max(0, ui.roomLeft() - ui.measure(form)) / 2 : 0);
        form();
        if (!beside) {
            drawPreview(ui, view, ui.row(std::max(ui.roomLeft(), ui.scale.em(200))));
        }
    });
    if (beside) {
        drawPreview(ui, view, rest.inset(0, gap));
    }
}

} // namespace connectx
