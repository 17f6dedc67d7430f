// Any heap of discs can be made here. Only Done asks whether a game could lead to it.
#include "desktop/screens/editor_screen.hpp"

#include "desktop/board/board_view.hpp"
#include "desktop/screens/play_screen.hpp"
#include "import/move_order.hpp"
#include "text/game.hpp"
#include "text/input.hpp"
#include "text/speech.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {

EditorScreen::EditorScreen(Stage& owner, const Lineup& lineup, const Game& position)
    : Screen(owner), rules(position.rules()), stacks(rules.columns()), starter(lineup.starter) {
    for (int number = 1; number <= position.moveCount(); ++number) {
        stacks[position.moves()[number - 1]].push_back(lineup.seatOfMove(number));
    }
}

void EditorScreen::apply(const Command& command) {
    const std::pair before(rules, stacks);
    cause.clear();
    dispatch(
        command, [&](Touch wanted) { touch(wanted.cell); }, [&](Brush chosen) { brush = chosen; },
        [&](ChooseMover choice) { starter = choice.seat; },
        [&](Resize resize) {
            rules = resize.rules;
            stacks.resize(rules.columns());
            for (std::vector<Seat>& stack : stacks) {
                stack.resize(std::min<std::size_t>(stack.size(), rules.rows()));
            }
        },
        [&](Clear) { stacks = Stacks(rules.columns()); },
        [&](Undo) {
            if (!earlier.empty()) {
                std::tie(rules, stacks) = earlier.back();
                earlier.pop_back();
            }
        },
        [&](Done) { finish(); });
    if (!std::holds_alternative<Undo>(command) && before != std::pair(rules, stacks)) {
        earlier.push_back(before);
    }
    chosenColumn = std::min(chosenColumn, rules.columns() - 1);
}

void EditorScreen::touch(Cell cell) {
    if (cell.column < 0 || cell.column >= rules.columns()) {
        return;
    }
    chosenColumn = cell.column;
    std::vector<Seat>& stack = stacks[cell.column];
    const int height = static_cast<int>(stack.size());
    const Seat painted = brush == Brush::ONE ? Seat::ONE : Seat::TWO;
    if (brush == Brush::NOTHING) {
        if (height > 0) {
            stack.erase(stack.begin() + std::min(cell.row, height - 1));
        }
    } else if (cell.row < height) {
        stack[cell.row] = brush == Brush::BY_TURNS ? other(stack[cell.row]) : painted;
    } else if (height < rules.rows()) {
        stack.push_back(brush == Brush::BY_TURNS ? mover() : painted);
    }
}

int EditorScreen::count(Seat seat) const {
    int discs = 0;
    for (const std::vector<Seat>& stack : stacks) {
        discs += static_cast<int>(std::ranges::count(stack, seat));
    }
    return discs;
}

Seat EditorScreen::mover() const {
    const int lead = count(starter) - count(other(starter));
    return lead > 0 ? other(starter) : starter;
}

Board EditorScreen::heap(const Lineup& lineup) const {
    Board board(rules);
    for (int column = 0; column < rules.columns(); ++column) {
        for (const Seat seat : stacks[column]) {
            board.drop(column, lineup.playerIn(seat));
        }
    }
    return board;
}

void EditorScreen::finish() {
    const Lineup lineup{{}, count(mover()) < count(other(mover())) ? other(mover()) : mover()};
    const Seat first = lineup.starter;
    if (count(first) > count(other(first)) + 1) {
        cause = text::describe(
            InputError(InputFault::UNEVEN_DISCS, {{"symbol", text::nameOf(lineup, first)},
                                                  {"count", count(first)},
                                                  {"other", text::nameOf(lineup, other(first))},
                                                  {"fewer", count(other(first))}}));
        return;
    }
    const std::variant<Game, NoOrder> found = orderMoves(heap(lineup));
    if (const auto* why = std::get_if<NoOrder>(&found)) {
        cause = text::describe(InputError(faultOf(*why)));
        return;
    }
    Match match = Match::from(lineup, std::get<Game>(found));
    match.inventedMoves = match.game.moveCount();
    stage.show<PlayScreen>(match).study();
}

bool EditorScreen::press(Key key) {
    if (key == Key::LEFT || key == Key::RIGHT) {
        chosenColumn = std::clamp(chosenColumn + (key == Key::LEFT ? -1 : 1), 0, rules.columns() - 1);
    } else if (key == Key::DOWN || key == Key::CONFIRM) {
        dropIn(chosenColumn);
    } else if (key == Key::UNDO) {
        apply(Undo{});
    } else {
        return false;
    }
    return true;
}

bool EditorScreen::dropIn(int column) {
    apply(Touch{{rules.rows(), column}});
    return true;
}

void EditorScreen::draw(Ui& ui) {
    const PlayLayout layout = PlayLayout::of({ui.window().width, ui.window().height}, ui.scale, rules, true);
    drawBoard(ui, layout);
    ui.panel("tools", layout.side, [&] {
        ui.card([&] {
            paragraph(ui, text::SET_UP_POSITION(), Font::HEADING, ui.theme.text);
            drawTools(ui);
        });
        if (!cause.empty()) {
            warningCard(ui, text::CANNOT_ARISE(cause));
        }
        buttonRow(ui, {{"cancel", text::CANCEL(), leaves()},
                       {"done", text::DONE(), sends(this, Done{}), Look::PRIMARY}});
    });
}

void EditorScreen::drawBoard(Ui& ui, const PlayLayout& layout) {
    const BoardLayout& board = layout.board;
    const bool focused =
        ui.keyTouch(BOARD_ID, layout.stage, text::readColumn({}, heap({}), chosenColumn)).focused;
    ui.prefer(BOARD_ID);
    for (int column = 0; column < rules.columns(); ++column) {
        for (int row = 0; row < std::ssize(stacks[column]); ++row) {
            ui.paint.disc(stacks[column][row], board.discIn(board.cellRect({row, column})));
        }
    }
    drawFace(ui.paint, board, rules);
    drawColumnNumbers(ui, layout, rules, chosenColumn);
    const std::optional<int> pointed = ui.live ? layout.columnAt(ui.pointer()) : std::nullopt;
    const int column = pointed.value_or(chosenColumn);
    tintColumn(ui.paint, board, rules, column, PURE_WHITE.faded(focused || pointed ? 0.2 : 0.07));
    if (brush != Brush::NOTHING) {
        const Seat next = brush == Brush::BY_TURNS ? mover() : (brush == Brush::ONE ? Seat::ONE : Seat::TWO);
        ui.paint.disc(next, board.discIn(board.cellAtHeight(column, waitingHeight(rules))));
    }
    if (ui.pointerTouch("cells", layout.stage).activated && pointed) {
        const int above = board.grid.bottom() - 1 - ui.pointer().y;
        send(this, Touch{{above < 0 ? rules.rows() : above / board.cell, *pointed}});
    }
}

void EditorScreen::drawTools(Ui& ui) {
    const auto choice = [&](const char* id, std::string label, const Command& command, bool isChosen) {
        return Button{id, std::move(label), sends(this, command), isChosen ? Look::CHOSEN : Look::CHOICE};
    };
    const auto paint = [&](const char* id, std::string label, Brush kind) {
        return choice(id, std::move(label), kind, brush == kind);
    };
    paragraph(ui, text::HOW_TO_PLACE(), Font::SMALL, ui.theme.quietText);
    buttonRow(ui, {paint("by-turns", text::PLACE_BY_TURNS(), Brush::BY_TURNS),
                   paint("brush-1", text::nameOf({}, Seat::ONE), Brush::ONE),
                   paint("brush-2", text::nameOf({}, Seat::TWO), Brush::TWO),
                   paint("take-away", text::PLACE_NOTHING(), Brush::NOTHING)});
    buttonRow(ui, {{"undo", text::UNDO(), sends(this, Undo{}), Look::PLAIN, !earlier.empty()},
                   {"clear", text::CLEAR_BOARD(), sends(this, Clear{})}});
    caption(ui, text::WHO_MOVES_NEXT());
    ButtonRow movers;
    for (const Seat seat : SEATS) {
        movers.push_back(choice(seat == Seat::ONE ? "mover-1" : "mover-2", text::nameOf({}, seat),
                                ChooseMover{seat}, mover() == seat));
        movers.back().enabled = mover() == seat || count(seat) == count(other(seat));
    }
    buttonRow(ui, movers);
    drawRulesSteppers(ui, rules, [this](const Rules& changed) { send(this, Resize{changed}); });
}

} // namespace connectx
