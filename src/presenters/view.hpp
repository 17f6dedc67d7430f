// What a front end is to show: one view for each kind of activity.
#pragma once

#include "practice/progress.hpp"
#include "presenters/board_view.hpp"

namespace connectx {

struct SetupView {
    Setup setup;
    /// As it would be played: the second seat may be a distant friend's.
    Lineup lineup;
    /// The game that Continue leads to.
    std::optional<Match> resumable = {};
    PerSeat<Icon> portraits = {};
    Actions actions = {};
    std::string suggested = {};
};

/// A game at a distance, until there is a board to show.
struct InvitationView {
    ConnectionCard connection;
    /// Empty once the game cannot be had.
    std::string title;
    /// For the inviter, once the server knows it.
    std::string link;
    /// The rules, the clock and the swap rule.
    std::string terms = {};
    Actions actions = {};
};

struct EditorView {
    Rules rules;
    /// Each column from the bottom up.
    std::vector<std::vector<Seat>> stacks;
    int chosenColumn;
    std::string columnWords;
    /// The disc that a touch would add.
    std::optional<Seat> next;
    Actions brushes;
    Actions edits;
    Actions movers = {};
    /// Why Done was refused; empty once the position has changed.
    std::string refusal = {};
};

struct PracticeView {
    struct LessonTile {
        Action open;
        /// How each exercise went, and that in words.
        std::vector<Mark> marks;
        std::string doneWords;
        /// Its first exercise, solved.
        Match picture;
    };

    struct Course {
        std::vector<LessonTile> lessons;
    };

    struct Offer {
        std::string title;
        std::string summary;
        Actions actions;
    };

    struct Puzzles {
        Offer rated;
        /// The daily puzzle, and one's own mistakes.
        std::vector<Offer> others;
        Rules rules;
    };

    struct Branch {
        Action show;
        int depth;
        Mark mark;
        std::string note;
    };

    /// The openings that the player has met, around the chosen position.
    struct Tree {
        std::string title;
        std::string record;
        std::vector<Branch> branches;
        Glimpse chosen;
        Actions actions;
    };

    struct Training {
        /// The opening trainer, and finishing a win.
        std::vector<Offer> offers;
        std::optional<Tree> tree;
        Rules rules;
    };

    struct Standing {
        std::string rating;
        std::vector<Progress::RatingAt> ratings;
        std::string puzzles;
        std::string lessons;
        /// The days in a row and the drills' records, as far as there are any.
        std::vector<std::string> feats = {};
        /// Said in place of the mistakes while there are none.
        std::string noMistakes = {};
        std::vector<std::pair<std::string, Action>> mistakes = {};
    };

    Action who;
    Actions tabs;
    /// In the order of PracticeTab.
    std::variant<Course, Puzzles, Training, Standing> tab = {};
    std::string suggested = {};
};

struct HistoryView {
    struct Pairing {
        std::string players;
        std::string results;
        /// Empty if they have had no game with aids.
        std::string aided;
    };

    Actions tabs;
    /// The position of the first game on the page; nothing while the results are shown.
    std::optional<int> first = {};
    /// Empty unless some stored games are damaged.
    std::string skipped = {};
    Actions filters = {};
    /// How many are shown, or else that there is nothing to show.
    std::string caption = {};
    std::string nothing = {};
    Actions pages = {};
    std::vector<GameSummary> games = {};
    std::vector<Pairing> pairings = {};
};

struct PeopleView {
    struct Rung {
        Icon face;
        Ladder::Rung state;
        /// The level and its state, for those who cannot see the picture.
        std::string words;
    };

    struct Card {
        std::string name;
        Icon portrait;
        std::vector<Rung> ladder = {};
        Actions actions = {};
    };

    /// Said in place of the cards while there are none.
    std::string nobody = {};
    std::vector<Card> cards = {};
    Actions actions = {};
};

/// Each front end has its own settings, and changes them with Session::change().
struct SettingsView {};

using View = std::variant<SettingsView, SetupView, BoardView, InvitationView, EditorView, PracticeView,
                          HistoryView, PeopleView>;

} // namespace connectx
