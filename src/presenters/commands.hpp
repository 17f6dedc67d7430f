// All that a front end can ask for. Session::apply() gives a command to the presenter on top, and one that
// makes no sense there is ignored. Columns count from 0, and moves from 1.
#pragma once

#include "coach/hint.hpp"
#include "import/reader.hpp"
#include "players/distance.hpp"
#include "practice/puzzle.hpp"
#include "records/preferences.hpp"

#include <any>
#include <functional>

namespace connectx {

enum class PracticeTab { COURSE, PUZZLES, TRAINING, PROGRESS };

/// What a click in the editor puts on the board.
enum class Brush { BY_TURNS, ONE, TWO, NOTHING };

class Command;

// clang-format off
namespace command {

// Anywhere.
struct Nothing {};
/// To the activity beneath, if this one lies over another.
struct Back {};
struct Quit {};
struct ShowSetup {};
struct ShowPractice {};
struct ShowHistory {};
struct ShowSettings {};
/// It leaves any game, since a board would keep a name that is changed.
struct ShowPeople {};
/// It opens on the position on show, if there is one.
struct ShowEditor {};
/// A new game, stored at once.
struct StartMatch { Match match; };
/// The same from the empty board, and the setup screen remembers it.
struct StartWith { Setup setup; };
/// Goes on with a stored game, at its server if it has one.
struct Resume { SavedMatch saved; };
/// A game or a drawn board. Nothing is replaced unless it can be read. A computer in `lineup` keeps its seat.
struct OpenText { std::string bytes; ReadOptions options = {}; Lineup lineup = {}; bool hasSwapRule = false; };
/// Merges a backup into the records, and shows History. OpenText does the same if its bytes are a backup.
struct OpenBackup { std::string bytes; };
/// Asks who takes each seat from `position` on. Its first `startingDiscs` moves only set it up.
struct AskSeats { Setup seats; Game position; int startingDiscs; };

// People, from anywhere. `beside` is the lineup whose colours are on show, if they have a seat in one.
struct AskProfile { Contestant who; std::optional<Lineup> beside = {}; };
struct ChangeProfile { AskProfile whose; Profile profile; };
/// Asks for a name, offers a person who has it but for its case, and gives the result to `then`.
struct AskNewPerson { std::function<Command(const std::string&)> then; };
struct AddPerson { std::string name; AskNewPerson asked; bool isSure = false; };
struct AskNewName { std::string name; };
struct AskWithWhom { std::string name; };
/// Without `to` the person is deleted. That, and a merge, are asked about first.
struct Reassign { std::string from; std::optional<std::string> to; bool isSure = false; };

// Setup.
struct AskWhoPlays { Seat seat; };
/// Gives the seat to the person with this name, and perhaps goes on with Start.
struct ChoosePerson { Seat seat; std::string name; bool starts = false; };
struct ChangeSetup { Setup setup; };
struct ChooseOccupant { Seat seat; Occupant who; };
/// A typed name that looks like someone's is asked about first.
struct Start {};
/// For the setup screen, the editor and puzzles.
struct ChooseRules { Rules rules; };

// Any board.
struct ChooseColumn { int column; };
/// Into the position on show.
struct Drop { int column; };
struct LookAt { int moveCount; };
struct Undo {};
struct Redo {};
/// The next step of the hint, or at least this one.
struct AskHint { HintStep least = HintStep::WHAT; };
/// The good move that extra help has on offer.
struct ShowTip {};
struct ToggleAnalysis {};
struct ToggleThreats {};
struct AnalyseLonger {};
struct TogglePause {};
/// Without a starter the other seat starts, except that a person is asked before master would.
struct PlayAgain { std::optional<Seat> starter = {}; };
struct Restart {};
/// Asks the engine again for whatever has failed.
struct ThinkAgain {};
struct ShowReview {};
struct ShowStudy {};
/// Says again why a bot has forfeited.
struct ShowForfeit {};
/// Puts a part of the board into words. Each ROW in a run of them reads the next one up.
struct Read { enum class Part { COLUMN, ROW, THREATS, MOVE } part; };
/// Any request but a move, such as resigning, a swap, or the answer to an offer.
struct Ask { Request request; };

// At a distance.
/// Takes the free seat of the game on show.
struct Join { std::string name; };
struct AskToJoin {};
struct AskToResign {};
struct AskToFreeSeat {};
struct ShowLastGame {};
struct AskWhatToSay {};
struct Say { net::Remark remark; };
/// Asks for the name of one's own seat.
struct AskName {};
struct Rename { std::string name; };
/// For a game whose server is gone: two people go on with a copy of it here.
struct AskToGoOnHere {};

// The study board and the review.
struct GoTo { Study::Path path; };
struct BackToGame {};
struct Close {};
struct AskForComment {};
struct Comment { Study::Path path; std::string text; };
struct AskToCut {};
struct Cut { Study::Path path; };
struct AskWhoPlaysOn {};
struct Retry { int number; };
struct StepToMistake { int direction; };
struct ToggleWhy {};
struct ToggleMore {};
/// Which of an explanation's two lines is on the board.
struct ShowPlan { bool isWin; };
/// How many discs of the line on the board are shown.
struct ShowGhosts { int count; };
struct ReviewLonger {};
struct OpenLesson { int number; };

// Trying a move again, and exercises.
struct TryAgain {};
struct PlayOn {};
struct Next {};

// The editor.
/// On a disc it changes that disc. Anywhere else in a column it acts on the top of it.
struct Touch { Cell cell; };
struct ChooseMover { Seat seat; };
struct Clear {};
struct Done {};

// Practice.
struct AskWhoPractises {};
struct AskTheme {};
struct ChooseTheme { std::optional<Idea> theme; };
struct StartRated {};
struct StartDaily {};
struct StartMistakes {};
/// Without a position it starts with those that are due, and then from the empty board.
struct StartOpening { std::optional<Game> from = {}; bool isToughest = false; };
struct ShowBranch { Game position; };
struct StartFinish {};
struct AskFinishLength {};
struct ChooseFinishLength { int moves; };

// History.
/// The page that holds the game at `position`, counted from the newest, or the nearest page.
struct ShowGames { int position; };
struct ShowResults {};
/// These two take a game's place on the page.
struct OpenGame { int place; bool forReview = false; };
struct AskToDelete { int place; };
struct Delete { std::int64_t id; };
struct AskFilter { enum class Part { PLAYER, OPPONENT, RESULT } part; };

} // namespace command
// clang-format on

/// Any one of the commands above, or a PracticeTab, a Brush or a GameFilter to choose.
class Command {
public:
    template <class Kind>
    Command(Kind kind) : held(std::move(kind)) {}

    /// Null if it is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::any_cast<Kind>(&held);
    }

    /// Calls the one of `cases` that takes this kind, and returns whether there was one.
    template <class... Cases>
    bool handle(const Cases&... cases) const {
        return (tryCase(cases, &Cases::operator()) || ...);
    }

private:
    template <class Case, class Argument>
    bool tryCase(const Case& action, void (Case::* /*signature*/)(Argument) const) const {
        const auto* wanted = as<std::remove_cvref_t<Argument>>();
        if (wanted != nullptr) {
            action(*wanted);
        }
        return wanted != nullptr;
    }

    std::any held;
};

} // namespace connectx
