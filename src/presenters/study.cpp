// Moves through a game and its variations, and keeps them.
#include "presenters/study.hpp"

#include "presenters/navigation.hpp"
#include "text/history.hpp"
#include "text/plan.hpp"
#include "text/study.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

constexpr int MOST_COMMENT_LETTERS = 1000;
constexpr int MOST_MOVES_LISTED = 8;

Game gameAlong(const Rules& rules, const Study::Path& path) {
    Game game(rules);
    for (const int column : path) {
        game.play(column);
    }
    return game;
}

} // namespace

StudyPresenter::StudyPresenter(Session& owner, const std::shared_ptr<BoardModel>& studied)
    : BoardPresenter(owner, studied), game(studied), opened(game->match().game), notes(game->saved().study) {}

bool StudyPresenter::apply(const Command& command) {
    using namespace command;
    const bool isOwn = command.handle(
        [&](Drop wanted) { drop(wanted.column); }, [&](LookAt look) { lookAt(look.moveCount); },
        [&](Undo) { lookAt(selectedMove() - 1); }, [&](Redo) { lookAt(selectedMove() + 1); },
        [&](const GoTo& wanted) { goTo(wanted.path); }, [&](BackToGame) { showGameAt(gameMoves()); },
        [&](Back) { apply(isInVariation() ? Command(BackToGame{}) : Close{}); }, [&](Close) { close(); },
        [&](Restart) {
            game->apply(command);
            close();
        },
        [&](ShowReview) {
            close();
            session.top().apply(command);
        },
        [&](AskForComment) { askForComment(selectedPath(), notes.commentOn(selectedPath())); },
        [&](const Comment& comment) {
            if (!save(notes.setComment(comment.path, comment.text))) {
                askForComment(comment.path, comment.text);
            }
        },
        [&](AskToCut) {
            if (isInVariation()) {
                session.emit(effect::Choice{text::ASK_TO_CUT(),
                                            {{"cut-it", text::DELETE_GAME(), Cut{selectedPath()}}}});
            }
        },
        [&](const Cut& cut) {
            notes.cut(cut.path);
            save(true);
            goTo({cut.path.begin(), cut.path.end() - 1});
        },
        [&](AskWhoPlaysOn) { askWhoPlaysOn(); });
    return isOwn || BoardPresenter::apply(command);
}

void StudyPresenter::drop(int column) {
    const Game position = current->shown();
    if (const MoveResult result = position.check(column); result != MoveResult::PLAYED) {
        current->report(refusalOf(result, column));
        return;
    }
    const Study::Path before = pathOf(position);
    Study::Path path = before;
    path.push_back(column);
    if (sharedMoves(path, opened.moves()) == std::ssize(path) || notes.continued(path) != path) {
        goTo(path);
    } else if (save(notes.add(path))) {
        showVariation(before);
        current->apply(command::Drop{column});
    }
}

void StudyPresenter::goTo(const Study::Path& path) {
    const int count = static_cast<int>(path.size());
    if (sharedMoves(path, opened.moves()) == count || count < game->match().inventedMoves) {
        showGameAt(count);
    } else {
        showVariation(notes.continued(path));
        current->apply(command::LookAt{count});
    }
}

void StudyPresenter::lookAt(int moveCount) {
    if (isInVariation() && moveCount > gameMoves()) {
        current->apply(command::LookAt{moveCount});
    } else {
        select(std::clamp(moveCount, game->match().inventedMoves, opened.moveCount()));
    }
}

void StudyPresenter::showGameAt(int moveCount) {
    onBoardMoved();
    game->chosenColumn = current->chosenColumn;
    current = game;
    game->apply(command::LookAt{moveCount});
}

void StudyPresenter::showVariation(const Study::Path& line) {
    Match match{game->match().lineup.asPeople(), gameAlong(opened.rules(), line)};
    match.inventedMoves = game->match().inventedMoves;
    const int column = current->chosenColumn;
    game->dropHint();
    current = std::make_shared<BoardModel>(session, match);
    current->chosenColumn = column;
    onBoardMoved();
}

void StudyPresenter::askForComment(const Study::Path& path, const std::string& offered) {
    session.emit(effect::TextQuestion{text::COMMENT_ON_POSITION(), text::COMMENT(), text::SAVE(), offered,
                                      [path](const std::string& typed) {
                                          return command::Comment{path, typed};
                                      },
                                      MOST_COMMENT_LETTERS});
}

void StudyPresenter::askWhoPlaysOn() {
    const Lineup& lineup = game->match().lineup;
    Setup seats{.rules = opened.rules(), .starter = lineup.starter};
    for (const Seat seat : SEATS) {
        seats.names[seat] = typedName(lineup.occupants[seat]);
        seats.levels[seat] = levelOf(lineup.occupants[seat]);
    }
    // Replayed from the start, so that Redo cannot bring the game's later moves into the variation.
    const Game position = gameAlong(opened.rules(), pathOf(current->shown()));
    navigate(session, command::AskSeats{seats, position, game->match().inventedMoves});
}

bool StudyPresenter::save(bool fits) {
    if (!fits) {
        session.warn(text::STUDY_IS_FULL());
    } else if (game->table().saved() != nullptr) { // a watcher's game is not stored
        game->table().annotate(notes);
    }
    return fits;
}

Study::Path StudyPresenter::selectedPath() const {
    return pathOf(current->match().game.after(selectedMove()));
}

int StudyPresenter::gameMoves() const {
    return sharedMoves(current->match().game.moves(), opened.moves());
}

void StudyPresenter::close() {
    game->apply(command::LookAt{game->match().game.moveCount()});
    session.close();
}

void StudyPresenter::advance() {
    BoardPresenter::advance();
    if (game->match().game != opened) {
        close();
    }
}

BoardView StudyPresenter::studyView() const {
    using namespace command;
    BoardView view = current->view();
    const bool isOver = view.shown.isOver();
    if (isInVariation() && !isOver) {
        view.heading = text::VARIATION_AT(current->shownMoves());
        view.spoken.clear();
    }
    view.aim = isOver ? BoardView::Aim::NEVER : BoardView::Aim::WHEN_POINTED_AT;
    view.confettiSince.reset();
    view.selectedMove = selectedMove();
    const std::vector<int>& line = view.match.game.line();
    for (MoveEntry& move : view.moves) {
        move.isVariation = move.number > gameMoves();
        move.hasComment = !notes.commentOn({line.begin(), line.begin() + move.number}).empty();
    }

    StudyPanel panel{.close = {"close-study", text::CLOSE(), Close{}, Look::CHOICE},
                     .comment = notes.commentOn(selectedPath()),
                     .variations = variations()};
    if (isInVariation()) {
        panel.inVariation = {{"back-to-game", text::BACK_TO_GAME(), BackToGame{}, Look::PRIMARY},
                             {"cut", text::DELETE_FROM_HERE(), AskToCut{}}};
    }
    view.panel = std::move(panel);
    view.actions = {{{"comment", text::COMMENT(), AskForComment{}},
                     {"play-from-here", text::PLAY_FROM_HERE(), AskWhoPlaysOn{}, Look::PLAIN, !isOver},
                     Action{"hint", text::HINT(), AskHint{}}.with(Icon::HINT)},
                    aidSwitches()};
    return view;
}

std::vector<StudyPanel::Variation> StudyPresenter::variations() const {
    std::vector<StudyPanel::Variation> all;
    const Study::Path onBoard = pathOf(current->match().game);
    for (const auto& [path, shared, depth] : notes.branchesOf(opened.moves())) {
        const std::span<const int> own = std::span(path).subspan(shared);
        const std::string columns =
            text::columnsInOrder(own.first(std::min<std::size_t>(own.size(), MOST_MOVES_LISTED))) +
            (own.size() > MOST_MOVES_LISTED ? "…" : "");
        all.push_back(
            {{"variation-" + std::to_string(all.size()), text::VARIATION_LINE(shared + 1, columns),
              command::GoTo{{path.begin(), path.begin() + shared + 1}}, choiceLook(path == onBoard)},
             depth});
    }
    return all;
}

} // namespace connectx
