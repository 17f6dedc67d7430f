// Most parts of a view cross under their own names. Boards become discs by seat, so the page needs no rules.
#include "bridge/json_views.hpp"

#include "base/strings.hpp"
#include "presenters/people.hpp"
#include "text/coach.hpp"
#include "text/game.hpp"
#include "text/history.hpp"
#include "text/people.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

using nlohmann::json;

// NOLINTBEGIN(readability-identifier-naming): nlohmann/json finds these functions by their names
template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(json& out, const std::optional<Value>& value) { out = value ? json(*value) : json(); }
};

namespace connectx {

/// Writes the members with these names.
#define FIELDS(Type, ...)                                                                                    \
    void to_json(json& nlohmann_json_j, const Type& nlohmann_json_t) {                                       \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))                             \
    }

/// Writes an enum as one of these words, which are in its order.
#define WORDS(Type, ...)                                                                                     \
    void to_json(json& out, Type value) {                                                                    \
        out = std::array{__VA_ARGS__}.at(static_cast<std::size_t>(value));                                   \
    }

WORDS(Look, "plain", "primary", "choice", "chosen", "list")
WORDS(Dye, "red", "yellow", "green", "purple", "pink", "white")
WORDS(Ladder::Rung, "", "helped", "beaten")
WORDS(Sound, "", "drop", "refused", "win", "tie", "loss")
WORDS(ResultCard::Mood, "neutral", "won", "lost")
WORDS(ExercisePanel::Kind, "waiting", "hint", "miss", "solution")
WORDS(Mark, "", "done", "starred")
WORDS(MoveEntry::Fault, "", "guessed", "certain")
WORDS(ColumnValue::Kind, "waiting", "full", "win", "draw", "loss", "estimate")

/// The name of its sprite.
void to_json(json& out, Icon icon) {
    if (icon >= Icon::FIRST_PORTRAIT) {
        out = "portrait-" + std::to_string(static_cast<int>(icon) - static_cast<int>(Icon::FIRST_PORTRAIT));
    } else if (icon >= Icon::FIRST_FACE) {
        out =
            "face-" +
            std::string(wordFor(ALL_LEVELS.at(static_cast<int>(icon) - static_cast<int>(Icon::FIRST_FACE))));
    } else {
        out = std::array{"", "play", "again", "undo", "redo", "hint", "review", "person", "link", "bot"}.at(
            static_cast<int>(icon));
    }
}

void to_json(json& out, Seat seat) {
    out = numberOf(seat);
}

void to_json(json& out, Level level) {
    out = wordFor(level);
}

void to_json(json& out, Cell cell) {
    out = {cell.column, cell.row};
}

void to_json(json& out, const Rules& rules) {
    out = {{"rows", rules.rows()}, {"columns", rules.columns()}, {"win", rules.winLength()}};
}

template <class Value>
void to_json(json& out, const PerSeat<Value>& both) {
    out = json::array({json(both.one), json(both.two)});
}

void to_json(json& out, const ColumnValue& value) {
    const text::ColumnLabel label = text::labelFor(value);
    out = {{"kind", value.kind},
           {"isBest", value.isBest || (value.isEstimate() && value.rank == 1)},
           {"moves", value.moves},
           {"word", label.word},
           {"initial", label.initial}};
}

namespace {

json pictureOf(const Lineup& lineup, const Game& game) {
    json picture = game.rules();
    json& discs = picture["discs"] = json::array();
    std::array<int, MAX_SIDE> heights{};
    for (const int column : game.moves()) {
        const Seat seat = lineup.seatOfMove(static_cast<int>(discs.size()) + 1);
        discs.push_back({column, heights.at(column)++, seat});
    }
    picture["line"] = game.winningCells();
    return picture;
}

} // namespace

void to_json(json& out, const Glimpse& glimpse) {
    const Lineup& lineup = glimpse.picture.lineup;
    out = {{"caption", glimpse.caption},
           {"picture", pictureOf(lineup, glimpse.picture.game)},
           {"threats", json::array()}};
    for (const Threat& threat : glimpse.threats) {
        out["threats"].push_back({threat.cell.column, threat.cell.row, lineup.seatOf(threat.player)});
    }
}

FIELDS(Action, id, label, look, enabled, icon)
FIELDS(Passage, headline, sentences, definitions)
FIELDS(Failure, cause, waysOn)
FIELDS(Steps, caption, first, shown, last)
FIELDS(SeatCard, name, role, wins, isActive, portrait)
FIELDS(ResultCard, mood, greeting, face, ending, score, ties, actions, nextLevel)
FIELDS(OfferCard, text, answers)
FIELDS(PlayPanel, seats, result, offer)
FIELDS(Graph::Point, expected, isProven)
FIELDS(Graph, first, points, accuracy)
FIELDS(ReviewOverview, graph, progress, summary, links, lead)
FIELDS(MoveCard, words, actions, lines, ghosts, links, glimpses)
FIELDS(ReviewCards, mistakes, overview, move)
FIELDS(StudyPanel::Variation, show, depth)
FIELDS(StudyPanel, close, review, inVariation, comment, variations)
FIELDS(RetryPanel, caption, words, next, actions)
FIELDS(ExercisePanel::Verdict, kind, words, ghosts, glimpses)
FIELDS(ExercisePanel, title, marks, place, teaching, facts, note, aside, verdict)
FIELDS(MoveEntry, number, column, isUndone, isVariation, hasComment, note, fault)
FIELDS(HintCard, words, isFound, more)
FIELDS(Overlay::Ghost, cell, player, label)
FIELDS(Threat, player, cell, line)
FIELDS(Overlay, ghosts, threats, lines, goodColumns, rightColumns, wrongColumns)
FIELDS(BoardView, heading, headingSeat, spoken, chosenColumn, ignoresDoubleClicks, waiting, isThinking,
       overlay, ghostCount, analysis, analysisLegend, analysisActions, hint, isGame, moves, selectedMove,
       failures, actions, suggested)
FIELDS(EditorView, rules, next, brushes, edits, movers, refusal)
FIELDS(PracticeView::Offer, title, summary, actions)
FIELDS(PracticeView::Puzzles, rated, others, rules)
FIELDS(PracticeView::Branch, show, depth, mark, note)
FIELDS(PracticeView::Tree, title, record, branches, chosen, actions)
FIELDS(PracticeView::Training, offers, tree, rules)
FIELDS(HistoryView::Pairing, players, results, aided)

void to_json(json& out, const Progress::RatingAt& rating) {
    out = {{"day", text::dayOf(rating.time)}, {"value", rating.value}};
}

FIELDS(PracticeView::Standing, rating, ratings, puzzles, lessons, feats, noMistakes, mistakes)

void to_json(json& out, const PracticeView::LessonTile& lesson) {
    out = {{"open", lesson.open},
           {"marks", lesson.marks},
           {"doneWords", lesson.doneWords},
           {"picture", pictureOf(lesson.picture.lineup, lesson.picture.game)}};
}

FIELDS(PracticeView::Course, lessons)

void to_json(json& out, const GameSummary& game) {
    out = {{"picture", pictureOf(game.match.lineup, game.match.recorded())},
           {"pairing", game.pairing},
           {"result", game.result},
           {"study", game.study},
           {"rulesAndDate", game.rulesAndDate},
           {"actions", game.actions}};
}

FIELDS(HistoryView, tabs, skipped, filters, caption, nothing, pages, games, pairings)
FIELDS(PeopleView::Rung, face, state, words)
FIELDS(PeopleView::Card, name, portrait, ladder, actions)
FIELDS(PeopleView, nobody, cards, actions)

namespace effect {
FIELDS(ProfileQuestion, title, seat, colours, portraits, help, changes)
FIELDS(Notice, text, isWarning)
FIELDS(Announce, text)
FIELDS(Join, link)
FIELDS(Choice, title, answers, suggested)
FIELDS(TextQuestion, title, hint, confirmation, offered, mostLetters)
FIELDS(DeleteQuestion, game, confirm)
FIELDS(SeatsQuestion, status, names, choices, start)
} // namespace effect
// NOLINTEND(readability-identifier-naming)

namespace bridge {
namespace {

/// The alternative that a variant holds, with its name under "kind". Null if that name is null.
template <class... Kinds>
json tagged(const std::variant<Kinds...>& value, const std::array<const char*, sizeof...(Kinds)>& names) {
    if (names.at(value.index()) == nullptr) {
        return nullptr;
    }
    json out = std::visit(
        []<class Kind>(const Kind& held) {
            if constexpr (std::is_enum_v<Kind>) {
                return json{{"name", held}};
            } else if constexpr (std::is_constructible_v<json, Kind>) {
                return json(held);
            } else {
                return json::object();
            }
        },
        value);
    out["kind"] = names.at(value.index());
    return out;
}

void addBoard(json& out, const BoardView& view) {
    const Lineup& lineup = view.match.lineup;
    out["panel"] = tagged(view.panel, {"play", "study", "retry", "exercise"});
    out["picture"] = pictureOf(lineup, view.shown);
    out["isFalling"] = !view.animation.hasLanded();
    out["showsLastMove"] = view.shown.moveCount() > view.match.inventedMoves;
    out["mover"] = view.aim != BoardView::Aim::NEVER ? json(lineup.seatToMove(view.shown)) : json();
    out["starter"] = lineup.starter;
    out["firstMove"] = view.match.inventedMoves;
    out["lastMove"] = view.match.game.moveCount();
    out["shakes"] = view.shake.has_value();
    out["celebrates"] = view.confettiSince.has_value();
    out["threatLegend"] = json::array();
    for (const Seat seat : SEATS) {
        out["names"].push_back(text::nameOf(lineup, seat));
        out["profiles"].push_back(text::SEAT_CHOICES(text::nameOf(lineup, seat)));
        if (view.explainsThreats) {
            out["threatLegend"].push_back(text::WOULD_WIN_THERE(text::nameOf(lineup, seat)));
        }
    }
    for (int column = 0; column < view.shown.rules().columns(); ++column) {
        const std::string discs = text::readColumn(lineup, view.shown.board(), column);
        out["columnNames"].push_back(
            view.analysis.empty() ? discs
                                  : text::SIDE_BY_SIDE(discs, text::labelFor(view.analysis[column]).whole));
    }
    out["ghostWords"] = json::array();
    for (const Overlay::Ghost& ghost : view.overlay.ghosts) {
        if (const std::optional<int> number = parseInteger(ghost.label)) {
            out["ghostWords"].push_back(text::GHOST_DISC(
                *number, text::nameOf(lineup, lineup.seatOf(ghost.player)), ghost.cell.column + 1));
        }
    }
}

void addEditor(json& out, const EditorView& view) {
    json& picture = out["picture"] = view.rules;
    picture["line"] = picture["discs"] = json::array();
    Board board(view.rules);
    for (int column = 0; column < view.rules.columns(); ++column) {
        for (const Seat seat : view.stacks[column]) {
            picture["discs"].push_back({column, board.height(column), seat});
            board.drop(column, Lineup().playerIn(seat));
        }
        out["columnNames"].push_back(text::readColumn({}, board, column));
    }
}

} // namespace

json toJson(const View& view) {
    // The page has its own front page, its own settings, and its own games at a distance.
    json out = tagged(view, {"home", "home", "board", "home", "editor", "practice", "history", "people"});
    if (const auto* board = std::get_if<BoardView>(&view)) {
        addBoard(out, *board);
    } else if (const auto* editor = std::get_if<EditorView>(&view)) {
        addEditor(out, *editor);
    } else if (const auto* practice = std::get_if<PracticeView>(&view)) {
        out["who"] = practice->who;
        out["tabs"] = practice->tabs;
        out["tab"] = tagged(practice->tab, {"course", "puzzles", "training", "progress"});
        out["suggested"] = practice->suggested;
    }
    return out;
}

json toJson(const Effect& effect) {
    return tagged(effect,
                  {"sound", "switched", "refocus", "notice", "announce", nullptr, "join", nullptr, nullptr,
                   "choice", "text", "delete", "seats", "profile", nullptr, nullptr, nullptr});
}

json toJson(PerSeat<Dye> dyes) {
    return dyes;
}

json rosterOf(const Session& session) {
    const std::vector<Standing> standings = session.records.standings();
    const auto entry = [&](const Contestant& who, const std::string& name, Icon portrait) {
        const Ladder ladder = Ladder::of(who, standings);
        return json{{"name", name}, {"portrait", portrait}, {"rungs", ladder.rungs}, {"next", ladder.next()}};
    };
    json roster = json::array();
    for (const std::string& name : session.people.names()) {
        roster.push_back(entry(name, name, iconOf(session.people.profileOf(name))));
    }
    roster.push_back(entry(Seat::ONE, "", Icon::NONE));
    return roster;
}

} // namespace bridge
} // namespace connectx
