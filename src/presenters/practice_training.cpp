// The Training tab of Practice: the two drills, and the tree of the openings that the player has met.
#include "engine/reach.hpp"
#include "presenters/finish.hpp"
#include "presenters/opening.hpp"
#include "presenters/practice.hpp"
#include "text/training.hpp"

namespace connectx {
namespace {

/// With more branches than this, the tree shows one turn ahead and not two.
constexpr std::size_t MOST_BRANCHES = 12;

/// The way back by one turn, the chosen position, and what has followed it.
std::vector<PracticeView::Branch> branchesAround(const Repertoire& repertoire, const Game& chosen) {
    std::vector<PracticeView::Branch> shown;
    const auto add = [&](const Game& position, int depth) {
        // The empty board is no position to master for a player who moves second.
        const bool isMastered = repertoire.hasMastered(position) || !repertoire.hasMet(position);
        shown.push_back({{"branch-" + std::to_string(shown.size()), text::nameOfBranch(position),
                          command::ShowBranch{position}, choiceLook(&position == &chosen)},
                         depth,
                         isMastered ? Mark::DONE : Mark::NONE,
                         text::MASTERED_HERE(repertoire.masteredFrom(position))});
    };
    const int depth = chosen.moveCount() > 0 ? 1 : 0;
    if (depth > 0) {
        add(chosen.after(chosen.moveCount() - 2), 0);
    }
    add(chosen, depth);
    const std::vector<Game> children = repertoire.branchesOf(chosen);
    std::size_t count = children.size();
    for (const Game& child : children) {
        count += repertoire.branchesOf(child).size();
    }
    for (const Game& child : children) {
        add(child, depth + 1);
        for (const Game& next : count <= MOST_BRANCHES ? repertoire.branchesOf(child) : std::vector<Game>()) {
            add(next, depth + 2);
        }
    }
    return shown;
}

PracticeView::Tree treeOf(const Repertoire& repertoire, const Game& chosen) {
    const bool movesFirst = repertoire.hasMet(chosen) == (chosen.playerToMove() == PLAYER_1);
    return {text::POSITIONS_MASTERED(repertoire.masteredCount()),
            text::LONGEST_RUN(repertoire.longestRun()),
            branchesAround(repertoire, chosen),
            {{}, {{{}, movesFirst ? Seat::ONE : Seat::TWO}, chosen}},
            {{"from-here", text::TRAIN_FROM_HERE(), command::StartOpening{chosen}}}};
}

effect::Choice choiceOfLengths(int chosen) {
    Actions choices;
    for (int moves = LONG_WIN; moves <= LONGEST_FINISH; ++moves) {
        choices.push_back({"length-" + std::to_string(moves), text::winIn(moves),
                           command::ChooseFinishLength{moves}, choiceLook(moves == chosen)});
    }
    return {text::HOW_LONG_A_WIN(), choices};
}

} // namespace

bool PracticePresenter::train(const Command& command) {
    using namespace command;
    return isMasterPerfect(rules) &&
           command.handle([&](const StartOpening& how) { session.open<OpeningPresenter>(pupil, rules, how); },
                          [&](const ShowBranch& show) { branch = show.position; },
                          [&](StartFinish) { session.open<FinishPresenter>(pupil, rules, finishLength()); },
                          [&](ChooseFinishLength choice) { chosenLength = choice.moves; },
                          [&](AskFinishLength) { session.emit(choiceOfLengths(finishLength())); });
}

PracticeView::Training PracticePresenter::trainingTab() const {
    using namespace command;
    if (!isMasterPerfect(rules)) {
        return {{{text::TRAINING(), text::NO_TRAINING_HERE(), {}}}, {}, rules};
    }
    const Repertoire& repertoire = pupil->progress().repertoire(rules);
    const auto dueCount = static_cast<int>(repertoire.due(session.records.now()).size());
    const Game start(rules);
    const bool hasBegun = repertoire.hasMet(start) || !repertoire.branchesOf(start).empty();
    return {{{text::OPENING_TRAINER(),
              dueCount > 0 ? text::positionsDue(dueCount) : text::ABOUT_OPENING_TRAINER(),
              {{"opening", text::TRAIN(), StartOpening{}, Look::PRIMARY},
               {"toughest", text::TOUGHEST_ONLY(), StartOpening{.isToughest = true}}}},
             {text::FINISH_THE_WIN(),
              text::ABOUT_FINISHING(),
              {{"finish", text::TRAIN(), StartFinish{}},
               {"length", text::winIn(finishLength()), AskFinishLength{}, Look::LIST}}}},
            hasBegun ? std::optional(treeOf(repertoire, branch.value_or(start))) : std::nullopt,
            rules};
}

} // namespace connectx
