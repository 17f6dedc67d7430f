// Any heap of discs can be made here. Only Done asks whether a game could lead to it.
#include "presenters/editor.hpp"

#include "import/move_order.hpp"
#include "presenters/play.hpp"
#include "text/game.hpp"
#include "text/input.hpp"
#include "text/speech.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {

EditorPresenter::EditorPresenter(Session& owner, const Lineup& lineup, const Game& position)
    : Presenter(owner), rules(position.rules()), stacks(rules.columns()), starter(lineup.starter) {
    for (int number = 1; number <= position.moveCount(); ++number) {
        stacks[position.moves()[number - 1]].push_back(lineup.seatOfMove(number));
    }
}

bool EditorPresenter::apply(const Command& command) {
    using namespace command;
    const std::pair before(rules, stacks);
    if (command.as<ChooseColumn>() == nullptr) {
        refusal.clear();
    }
    const bool isOwn = command.handle([&](Touch wanted) { touch(wanted.cell); },
                                      [&](Drop wanted) {
                                          touch({rules.rows(), wanted.column});
                                      },
                                      [&](ChooseColumn choice) { chosenColumn = choice.column; },
                                      [&](Brush chosen) { brush = chosen; },
                                      [&](ChooseMover choice) { starter = choice.seat; },
                                      [&](const ChooseRules& choice) {
                                          rules = choice.rules;
                                          stacks.resize(rules.columns());
                                          for (std::vector<Seat>& stack : stacks) {
                                              stack.resize(std::min<std::size_t>(stack.size(), rules.rows()));
                                          }
                                      },
                                      [&](Clear) { stacks = Stacks(rules.columns()); },
                                      [&](Undo) {
                                          if (!history.empty()) {
                                              std::tie(rules, stacks) = history.back();
                                              history.pop_back();
                                          }
                                      },
                                      [&](Done) { finish(); });
    if (command.as<Undo>() == nullptr && before != std::pair(rules, stacks)) {
        history.push_back(before);
    }
    chosenColumn = std::clamp(chosenColumn, 0, rules.columns() - 1);
    return isOwn;
}

void EditorPresenter::touch(Cell cell) {
    if (cell.column < 0 || cell.column >= rules.columns()) {
        return;
    }
    chosenColumn = cell.column;
    std::vector<Seat>& stack = stacks[cell.column];
    const int height = static_cast<int>(stack.size());
    if (brush == Brush::NOTHING) {
        if (height > 0) {
            stack.erase(stack.begin() + std::min(cell.row, height - 1));
        }
    } else if (cell.row < height) {
        stack[cell.row] = brush == Brush::BY_TURNS ? other(stack[cell.row]) : *nextDisc();
    } else if (height < rules.rows()) {
        stack.push_back(*nextDisc());
    }
}

std::optional<Seat> EditorPresenter::nextDisc() const {
    if (brush == Brush::NOTHING) {
        return std::nullopt;
    }
    return brush == Brush::BY_TURNS ? mover() : (brush == Brush::ONE ? Seat::ONE : Seat::TWO);
}

int EditorPresenter::count(Seat seat) const {
    int discs = 0;
    for (const std::vector<Seat>& stack : stacks) {
        discs += static_cast<int>(std::ranges::count(stack, seat));
    }
    return discs;
}

Seat EditorPresenter::mover() const {
    const int lead = count(starter) - count(other(starter));
    return lead > 0 ? other(starter) : starter;
}

Board EditorPresenter::boardFor(const Lineup& lineup) const {
    Board board(rules);
    for (int column = 0; column < rules.columns(); ++column) {
        for (const Seat seat : stacks[column]) {
            board.drop(column, lineup.playerIn(seat));
        }
    }
    return board;
}

void EditorPresenter::finish() {
    const Lineup lineup{{}, count(mover()) < count(other(mover())) ? other(mover()) : mover()};
    const Seat first = lineup.starter;
    if (count(first) > count(other(first)) + 1) {
        refusal = text::describe(
            InputError(InputFault::UNEVEN_DISCS, {{"symbol", text::nameOf(lineup, first)},
                                                  {"count", count(first)},
                                                  {"other", text::nameOf(lineup, other(first))},
                                                  {"fewer", count(other(first))}}));
        return;
    }
    const std::variant<Game, NoOrder> found = orderMoves(boardFor(lineup));
    if (const auto* why = std::get_if<NoOrder>(&found)) {
        refusal = text::describe(InputError(faultOf(*why)));
        return;
    }
    Match match = Match::from(lineup, std::get<Game>(found));
    match.inventedMoves = match.game.moveCount();
    session.show<PlayPresenter>(match).apply(command::ShowStudy{});
}

View EditorPresenter::view() const {
    const auto paint = [&](const char* id, std::string label, Brush kind) {
        return Action{id, std::move(label), kind, choiceLook(brush == kind)};
    };
    EditorView shown{rules,
                     stacks,
                     chosenColumn,
                     text::readColumn({}, boardFor({}), chosenColumn),
                     nextDisc(),
                     {paint("by-turns", text::PLACE_BY_TURNS(), Brush::BY_TURNS),
                      paint("brush-1", text::nameOf({}, Seat::ONE), Brush::ONE),
                      paint("brush-2", text::nameOf({}, Seat::TWO), Brush::TWO),
                      paint("take-away", text::PLACE_NOTHING(), Brush::NOTHING)},
                     {{"undo", text::UNDO(), command::Undo{}, Look::PLAIN, !history.empty()},
                      {"clear", text::CLEAR_BOARD(), command::Clear{}}}};
    for (const Seat seat : SEATS) {
        shown.movers.push_back({"mover-" + std::to_string(numberOf(seat)), text::nameOf({}, seat),
                                command::ChooseMover{seat}, choiceLook(mover() == seat),
                                mover() == seat || count(seat) == count(other(seat))});
    }
    shown.refusal = refusal.empty() ? "" : text::CANNOT_ARISE(refusal);
    return shown;
}

} // namespace connectx
