// What a front end is to do once, as opposed to what it is to show. Session::takeEffects() has them in order.
#pragma once

#include "presenters/view_parts.hpp"

namespace connectx {

/// SILENCE is sent as a disc starts to fall, so that a front end can open its audio device before it lands.
enum class Sound { SILENCE, DROP, REFUSED, WIN, TIE, LOSS };

namespace effect {

/// Another activity is on top. Any dialog closes, and the focus starts afresh.
struct Switched {};

/// The actions on offer have changed so much that the focus starts afresh.
struct Refocus {};

/// A message that goes away by itself. An empty one clears the last.
struct Notice {
    std::string text;
    bool isWarning = false;
    /// What it puts into words, if it is a refusal.
    std::optional<Refusal> refusal = {};
};

/// For speech only: something that the screen shows without words, such as a move.
struct Announce {
    std::string text;
};

/// The referee's events, with the match as they leave it.
struct Played {
    std::vector<Event> events;
    Match match;
};

/// The front end is to join the game at this link, and show a DistantPresenter.
struct Join {
    std::string link;
};

/// The front end is to ask which server to use, and invite a friend to this game.
struct Invite {
    Setup setup;
};

struct Quit {};

// The rest are questions, which a front end shows in a dialog. Any of them can be dismissed.

struct Choice {
    std::string title;
    Actions answers;
    /// The id of the answer that Enter gives. Without one, Enter dismisses the question.
    std::string suggested = {};
};

struct TextQuestion {
    std::string title;
    /// Shown while the field is empty.
    std::string hint;
    std::string confirmation;
    std::string offered;
    /// If the answer is refused, the question comes again with all that was typed.
    std::function<Command(const std::string&)> commandFor;
    /// The longest answer. Without it, the limit is that of a name.
    std::optional<int> mostLetters = {};
};

struct DeleteQuestion {
    GameSummary game;
    Action confirm;
};

/// Each choice brings this question again, with that choice made.
struct SeatsQuestion {
    std::string status;
    PerSeat<std::string> names;
    PerSeat<Actions> choices;
    Action start;
};

/// Each choice brings this question again, with that choice made.
struct ProfileQuestion {
    std::string title;
    /// The seat whose disc stands for each colour.
    Seat seat;
    /// In the order of Dye.
    Actions colours = {};
    /// These three are empty where they do not apply.
    Actions portraits = {};
    Actions help = {};
    Actions changes = {};
};

struct WhoQuestion {
    struct Option {
        Action choose;
        std::string summary;
        /// What the other seat's person has done against this level. May be empty.
        std::string standing = {};
        bool isBeaten = false;
    };

    Actions people = {};
    std::vector<Option> options = {};
    std::string suggested = {};
};

/// The front end is to ask for a bot's file, and answer with ChooseOccupant.
struct BotQuestion {
    Seat seat;
};

/// Why a bot forfeited, for its author. It needs no answer.
struct BotReport {
    std::string cause;
    /// The last lines of its standard error, where the front end did not show them as they came.
    std::vector<std::string> errors;
};

} // namespace effect

using Effect =
    std::variant<Sound, effect::Switched, effect::Refocus, effect::Notice, effect::Announce, effect::Played,
                 effect::Join, effect::Invite, effect::Quit, effect::Choice, effect::TextQuestion,
                 effect::DeleteQuestion, effect::SeatsQuestion, effect::ProfileQuestion, effect::WhoQuestion,
                 effect::BotQuestion, effect::BotReport>;

} // namespace connectx
