// What an activity with a board shows: the board itself, and the activity's own panel beside it.
#pragma once

#include "coach/analysis.hpp"
#include "practice/entry.hpp"
#include "presenters/animation.hpp"
#include "presenters/glimpse.hpp"
#include "presenters/overlay.hpp"
#include "presenters/view_parts.hpp"

namespace connectx {

struct SeatCard {
    std::string name;
    std::string role;
    int wins = 0;
    /// It is to move, or has won.
    bool isActive = false;
    /// NONE for someone without a name.
    Icon portrait = Icon::NONE;
    /// "2:58". Empty without a clock.
    std::string time = {};
    bool isShortOfTime = false;
};

struct ResultCard {
    /// For the people at this screen. A tie, or a game between computers, is neither.
    enum class Mood { NEUTRAL, WON, LOST };

    Mood mood;
    std::string greeting;
    /// The level that has won, whose face is drawn with the greeting.
    std::optional<Level> face;
    std::string ending;
    std::string score;
    /// Empty if the match has had no tie.
    std::string ties;
    std::vector<Actions> actions;
    /// After a win against a level, the one above it.
    Actions nextLevel = {};
};

struct ConnectionCard {
    /// Empty while all is well.
    std::string trouble = {};
    Actions actions = {};
};

struct OfferCard {
    std::string text;
    Actions answers = {};
    /// Whether the game waits for this screen's answer.
    bool isUrgent = false;
};

struct PlayPanel {
    PerSeat<SeatCard> seats;
    std::optional<ResultCard> result = {};
    /// Something to decide: the swap, or at a distance an offer or an opponent who is gone.
    std::optional<OfferCard> offer = {};
    /// The rest are for a game at a distance. `seatLink` is private, and empty for a watcher.
    std::string link = {};
    std::string seatLink = {};
    ConnectionCard connection = {};
    std::vector<std::string> presence = {};
};

/// Who was ahead in each position of a game.
struct Graph {
    struct Point {
        /// The starter's expected result, from 0 to 100; nothing while it is unknown.
        std::optional<int> expected;
        bool isProven;
    };

    /// The number of moves in the first point's position.
    int first;
    std::vector<Point> points = {};
    /// "83%". Empty until it is known.
    PerSeat<std::string> accuracy = {};
};

struct ReviewOverview {
    std::optional<Graph> graph = {};
    /// From 0 to 1, while the review runs.
    std::optional<double> progress = {};
    /// How the game was really lost, and that it had no turning point if it had none.
    std::vector<std::string> summary = {};
    Actions links = {};
    /// Where the win or the tie was lost. It stands above the graph.
    Actions lead = {};
};

struct MoveCard {
    Passage words;
    /// Whether Show why is on, so that `words` gives the reasons and not only what happened.
    bool showsWhy;
    Actions actions;
    /// Switches between the opponent's win after the move and the mover's win before it.
    Actions lines = {};
    std::optional<Steps> ghosts = {};
    /// Tell me more, and the lesson.
    Actions links = {};
    std::vector<Glimpse> glimpses = {};
};

struct ReviewCards {
    Actions mistakes;
    std::optional<ReviewOverview> overview = {};
    std::optional<MoveCard> move = {};
};

struct StudyPanel {
    struct Variation {
        Action show;
        /// 0 if it leaves the game, 1 if it leaves such a variation, and so on.
        int depth;
    };

    Action close;
    /// Nothing on the plain study board.
    std::optional<ReviewCards> review = {};
    /// Empty unless a variation is on the board.
    Actions inVariation = {};
    std::string comment = {};
    std::vector<Variation> variations = {};
};

struct RetryPanel {
    std::string caption;
    Passage words = {};
    /// What may follow the verdict, once there is one.
    Actions next = {};
    Actions actions = {};
};

struct ExercisePanel {
    enum class Kind { WAITING, HINT, MISS, SOLUTION };

    struct Verdict {
        Kind kind;
        Passage words;
        std::optional<Steps> ghosts = {};
        std::vector<Glimpse> glimpses = {};
    };

    std::string title = {};
    /// For a lesson: how each exercise went, and which is on show.
    std::vector<Mark> marks = {};
    int place = 0;
    /// A lesson's text, a line that stands out, and plain and quiet notes; in that order.
    std::vector<std::string> teaching = {};
    std::vector<std::string> facts = {};
    std::string note = {};
    std::string aside = {};
    std::optional<Verdict> verdict = {};
};

struct MoveEntry {
    /// How sure it is that the move was a mistake.
    enum class Fault { NONE, GUESSED, CERTAIN };

    int number;
    int column;
    bool isUndone;
    bool isVariation = false;
    bool hasComment = false;
    std::string note = {};
    Fault fault = Fault::NONE;
};

struct HintCard {
    Passage words;
    /// False while the engine looks for it.
    bool isFound;
    Actions more = {};
};

/// A drop that was refused: its column flashes and the waiting disc shakes.
struct Shake {
    static constexpr double SECONDS = 0.4;

    int column = 0;
    double start = 0;
};

inline constexpr double CONFETTI_SECONDS = 2.4;

struct BoardView {
    /// Whether a disc waits above the chosen column.
    enum class Aim { NEVER, WHEN_POINTED_AT, ALWAYS };

    Match match;
    /// The position on show, which may be an earlier one of the match's game.
    Game shown;

    std::string heading = {};
    /// The seat whose disc is drawn beside the heading. After a tie there is none, and both discs are drawn.
    std::optional<Seat> headingSeat = {};
    /// For speech: what the screen shows and the heading does not say.
    std::string spoken = {};

    Aim aim = Aim::NEVER;
    int chosenColumn = 0;
    /// The chosen column's discs, and its value while analysis is on.
    std::string columnWords = {};
    /// False once the result is shown, when the keys belong to its actions.
    bool takesKeys = true;
    /// Whether the second click of a double click is to drop no disc.
    bool ignoresDoubleClicks = false;
    /// "Thinking" or "Paused", in place of the waiting disc.
    std::string waiting = {};
    bool isThinking = false;

    Animation animation = {};
    std::optional<Shake> shake = {};
    std::optional<double> confettiSince = {};

    Overlay overlay = {};
    /// How many discs of a line are shown, for ShowGhosts.
    int ghostCount = 0;
    /// Empty while analysis is off or the position is over.
    Analysis analysis = {};
    /// Says whose point of view the analysis takes.
    std::string analysisLegend = {};
    Actions analysisActions = {};
    bool explainsThreats = false;
    std::optional<HintCard> hint = {};

    /// False for an exercise, which has no list of moves, no review and no study.
    bool isGame = true;
    std::vector<MoveEntry> moves = {};
    /// The move that the list picks out, and that the keys step from.
    int selectedMove = 0;

    std::vector<Failure> failures = {};
    std::variant<PlayPanel, StudyPanel, RetryPanel, ExercisePanel> panel = {};
    /// The buttons that stay in sight, in groups. There is at least one group.
    std::vector<Actions> actions = {};
    /// The id of the obvious next step, unless that is a move.
    std::string suggested = {};
};

} // namespace connectx
