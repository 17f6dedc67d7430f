// The small things that views are made of. Every string is finished: translated, and safe to show.
#pragma once

#include "presenters/commands.hpp"
#include "text/commentary.hpp"

namespace connectx {

enum class Look {
    PLAIN,
    /// The usual next step.
    PRIMARY,
    /// One of a set of choices, and the chosen one.
    CHOICE,
    CHOSEN,
    /// Opens a list.
    LIST
};

[[nodiscard]] constexpr Look choiceLook(bool isChosen) {
    return isChosen ? Look::CHOSEN : Look::CHOICE;
}

/// The faces are in the order of Level, and the portraits in that of Profile::portrait.
enum class Icon {
    NONE,
    PLAY,
    AGAIN,
    UNDO,
    REDO,
    HINT,
    REVIEW,
    PERSON,
    LINK,
    BOT,
    FIRST_FACE,
    FIRST_PORTRAIT = FIRST_FACE + ALL_LEVELS.size()
};

[[nodiscard]] constexpr Icon iconOf(Level level) {
    return static_cast<Icon>(static_cast<int>(Icon::FIRST_FACE) + static_cast<int>(level));
}

[[nodiscard]] constexpr Icon iconOf(const Profile& profile) {
    return static_cast<Icon>(static_cast<int>(Icon::FIRST_PORTRAIT) + profile.portrait);
}

/// Something on offer, which a front end shows as a button.
struct Action {
    /// One of our own fixed words, and unique in its view. Nothing that a user typed is ever part of it.
    std::string id;
    std::string label;
    Command command;
    Look look = Look::PLAIN;
    bool enabled = true;
    Icon icon = Icon::NONE;

    [[nodiscard]] Action with(Icon picture) && {
        icon = picture;
        return std::move(*this);
    }
};

/// Actions that belong together.
using Actions = std::vector<Action>;

/// A commentary as it is shown.
struct Passage {
    [[nodiscard]] static Passage of(text::Commentary said) {
        Passage words{std::move(said.headline), std::move(said.sentences)};
        for (const text::Term term : said.terms) {
            words.definitions.push_back(text::define(term));
        }
        return words;
    }

    std::string headline = {};
    std::vector<std::string> sentences = {};
    /// Explains the terms that the sentences use.
    std::vector<std::string> definitions = {};
};

/// Why the engine gave no answer, and what the player can do next.
struct Failure {
    std::string cause;
    Actions waysOn;
};

/// A place in a line that can be stepped through: a game's moves, or ghost discs.
struct Steps {
    std::string caption;
    int first = 0;
    int shown = 0;
    int last = 0;
};

/// A stored game, as a list shows it.
struct GameSummary {
    Match match;
    std::string pairing;
    std::string result;
    /// Empty unless it has variations or comments.
    std::string study;
    std::string rulesAndDate;
    Actions actions = {};
};

} // namespace connectx
