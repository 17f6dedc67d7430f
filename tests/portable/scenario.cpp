// Plays a game, a review, puzzles and drills through the presenters, and prints all that a player would read.
#include "notation/record.hpp"
#include "presenters/puzzle.hpp"
#include "support/driver.hpp"

#include <iostream>

using namespace connectx;
using namespace connectx::test;

namespace {

void print(const Passage& passage) {
    std::cout << passage.headline << '\n';
    for (const std::string& sentence : passage.sentences) {
        std::cout << "  " << sentence << '\n';
    }
}

/// The person takes the first hints, and then plays the leftmost column that has room.
void playGame(Driver& user, Level level, const Rules& rules) {
    user.start("-", {{Person{"Zoë"}, Computer{level}}}, rules);
    while (!user.board().match.outcome()) {
        int column = 0;
        while (!user.board().shown.board().hasRoom(column)) {
            ++column;
        }
        if (user.board().shown.moveCount() < 10 && rules == Rules()) {
            user.apply(command::AskHint{HintStep::WHY});
            user.settle();
            print(user.board().hint.value().words);
            column = user.board().chosenColumn;
        }
        user.apply(command::Drop{column});
        user.settle(1);
        user.wait(1); // the computer replies only once the disc has landed
    }
    user.wait(1);
    user.wait(1);
    std::cout << user.history().front() << ": " << user.panel<PlayPanel>().result.value().ending << '\n';
}

void review(Driver& user) {
    user.act("review");
    user.settle();
    const Graph graph = user.panel<StudyPanel>().review.value().overview.value().graph.value();
    std::cout << "Accuracy: " << graph.accuracy.one << ", " << graph.accuracy.two << '\n';
    for (const MoveEntry& move : user.board().moves) {
        std::cout << move.number << ' ' << move.note << '\n';
    }
    user.act("why");
    user.settle();
    print(user.panel<StudyPanel>().review.value().move.value().words);
}

void solve(Driver& user, const Command& start) {
    user.apply(start);
    const auto& puzzles = user.top<ExercisePresenter>();
    for (user.settle(1); puzzles.phase() != PuzzlePresenter::Phase::SOLVED; user.settle(1)) {
        if (puzzles.phase() == PuzzlePresenter::Phase::ASKING) {
            std::cout << user.moves() << ": " << user.board().heading << '\n';
            user.apply(command::Drop{puzzles.remaining().line.front()});
        }
    }
    print(user.panel<ExercisePanel>().verdict.value().words);
    for (const std::string& fact : user.panel<ExercisePanel>().facts) {
        std::cout << fact << std::endl;
    }
    user.apply(command::Back{});
}

/// Master's moves on large boards rest on where a budget of nodes ends.
void countNodes() {
    Solver solver;
    for (const char* moves : {"475772722323", "44444326"}) {
        const Bounds score = solver.solve(readMoveString(moves, Rules()), {4'000'000});
        std::cout << score.lower << " to " << score.upper << " after " << solver.nodes() << " nodes\n";
    }
}

} // namespace

extern "C" void playScenario() {
    Driver user([](const Rules& rules) { return rules == Rules() ? Book::load(BOOK, rules) : Book(rules); });
    countNodes();
    playGame(user, Level::MASTER, {8, 9, 5});
    playGame(user, Level::HARD, {});
    playGame(user, Level::MASTER, {});
    review(user);
    user.apply(command::ShowPractice{});
    solve(user, command::StartRated{});
    user.apply(command::ChooseTheme{Idea::LONG_RUN});
    solve(user, command::StartRated{});
    solve(user, command::StartFinish{});
    solve(user, command::StartOpening{});
}

#ifndef __EMSCRIPTEN__
int main() { // NOLINT(bugprone-exception-escape): an exception is a failed test
    playScenario();
}
#endif
