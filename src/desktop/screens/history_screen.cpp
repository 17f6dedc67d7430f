// The History screen: the stored games, and each player's results.
#include "desktop/screens/board_view.hpp"
#include "desktop/screens/screens.hpp"
#include "notation/record.hpp"
#include "notation/text.hpp"

#include <fmt/core.h>

#include <ctime>

namespace connectx {
namespace {

constexpr std::size_t MOST_STANDINGS = 100;

std::string dateOf(std::int64_t seconds) {
    const auto time = static_cast<std::time_t>(seconds);
    const std::tm* local = std::localtime(&time);
    std::array<char, 64> text{};
    return local != nullptr && std::strftime(text.data(), text.size(), "%e %b %Y, %H:%M", local) > 0
               ? std::string(trim(text.data()))
               : "";
}

std::string describeMarks(int marks) {
    std::string text;
    for (const auto& [mark, name] :
         {std::pair{USED_HINT, "hints"}, {USED_ANALYSIS, "analysis"}, {USED_UNDO, "undo"}}) {
        if ((marks & mark) != 0) {
            text += (text.empty() ? " · With " : ", ") + std::string(name);
        }
    }
    return (marks & OPENED_FINISHED) != 0 ? " · Opened from text" : text;
}

void drawSummary(Ui& ui, const SavedMatch& saved, int spareWidth) {
    const Setup& setup = saved.match.setup;
    const Game game = saved.match.recorded();
    const int picture = ui.scale.em(48) + ui.scale.gap(36);
    const Rect top = ui.row(0, 0);
    drawBoard(ui.paint, BoardLayout::fit({top.x, top.y, picture * 7 / 6, picture}, setup.rules), setup, game);
    const auto words = [&] {
        ui.indented(picture * 7 / 6 + ui.scale.gap(18), spareWidth, [&] {
            paragraph(ui, describePlayers(setup), Font::LABEL, ui.theme.text);
            paragraph(ui,
                      fmt::format("{} · {}{}", game.isOver() ? describeStatus(setup, game) : "Unfinished",
                                  counted(game.moveCount(), "move"), describeMarks(saved.match.marks)),
                      Font::SMALL, ui.theme.text);
            paragraph(ui, describeRules(setup.rules) + " · " + dateOf(saved.playedAt), Font::SMALL,
                      ui.theme.quietText);
        });
    };
    const int shortfall = picture - ui.measure(words);
    words();
    ui.space(std::max(shortfall, 0));
}

void drawGame(const View& view, int index) {
    Ui& ui = view.ui;
    const SavedMatch& saved = view.scene.history.games[index];
    const std::vector<Button> buttons{
        {fmt::format("open-{}", index), saved.match.recorded().isOver() ? "Open" : "Continue",
         view.sends(Action::OPEN_SAVED, index)},
        {fmt::format("review-{}", index), "Review", view.sends(Action::REVIEW_SAVED, index)},
        {fmt::format("delete-{}", index), "Delete", view.sends(Action::ASK_TO_DELETE, index)}};
    ui.card([&] {
        const int width = ui.scale.em(84) + ui.scale.gap(28);
        const int gap = ui.scale.gap(10);
        const int beside = static_cast<int>(buttons.size()) * (width + gap);
        if (ui.rowWidth() < beside + ui.scale.em(400)) {
            drawSummary(ui, saved, 0);
            buttonRow(ui, buttons);
            return;
        }
        const int height = ui.measure([&] { drawSummary(ui, saved, beside); });
        const Rect top = ui.row(0, 0);
        Rect strip =
            Rect{top.right() - beside + gap, top.y, beside, height}.centred(beside, ui.controlHeight());
        for (const Button& spec : buttons) {
            button(ui, strip.cutLeft(width, gap), spec);
        }
        drawSummary(ui, saved, beside);
    });
}

void drawGames(const View& view) {
    Ui& ui = view.ui;
    const HistoryPage& page = view.scene.history;
    const int count = static_cast<int>(page.games.size());
    if (count == 0) {
        ui.card([&] {
            paragraph(ui, "No games yet. Every game you play is kept here.", Font::BODY, ui.theme.quietText);
        });
        return;
    }
    caption(ui, page.total > count
                    ? fmt::format("Games {} to {} of {}", page.first + 1, page.first + count, page.total)
                    : counted(count, "game"));
    const auto pager = [&](const std::string& place) {
        const auto turn = [&](const char* id, const char* label, int position, bool enabled) {
            return Button{id + place, label, view.sends(Action::SHOW_GAMES, position), Look::PLAIN, enabled};
        };
        const bool hasOlder = page.first + count < page.total;
        if (page.total > count) {
            buttonRow(ui, {turn("newest", "Newest", 0, page.first > 0),
                           turn("newer", "Newer", page.first - 1, page.first > 0),
                           turn("older", "Older", page.first + count, hasOlder),
                           turn("oldest", "Oldest", page.total, hasOlder)});
        }
    };
    pager("");
    for (int index = 0; index < count; ++index) {
        drawGame(view, index);
    }
    pager("-below");
}

std::string describeResults(const Results& results) {
    return fmt::format("{} won · {} lost · {} tied", results.wins, results.losses, results.ties);
}

void drawStandings(Ui& ui, const std::vector<Standing>& standings) {
    if (standings.empty()) {
        ui.card([&] { paragraph(ui, "No finished games yet.", Font::BODY, ui.theme.quietText); });
    }
    if (standings.size() > MOST_STANDINGS) {
        caption(ui,
                fmt::format("The {} pairings with the most games, of {}", MOST_STANDINGS, standings.size()));
    }
    for (const Standing& standing : std::span(standings).first(std::min(standings.size(), MOST_STANDINGS))) {
        ui.card([&] {
            paragraph(ui, standing.player + " against " + standing.opponent, Font::LABEL, ui.theme.text);
            paragraph(ui, describeResults(standing.unaided), Font::BODY, ui.theme.text);
            if (standing.aided.games() > 0) {
                paragraph(ui, "With hints, analysis or undo: " + describeResults(standing.aided), Font::SMALL,
                          ui.theme.quietText);
            }
        });
    }
}

} // namespace

void drawHistoryScreen(const View& view) {
    Ui& ui = view.ui;
    const std::optional<std::vector<Standing>>& standings = view.scene.standings;
    const Rect room = ui.window().inset(ui.scale.gap(24));
    // Each page has a panel of its own, so that it opens at its top.
    const std::string id = standings ? "results" : fmt::format("games-{}", view.scene.history.first);
    ui.panel(id, room.centred(std::min(room.width, ui.scale.em(960)), room.height), [&] {
        titleRow(ui, "History", Font::TITLE, {"back", "Back", view.sends(Action::LEAVE_SCREEN)});
        drawStorageWarning(view);
        buttonRow(
            ui, {{"games", "Games", view.sends(Action::SHOW_GAMES), standings ? Look::CHOICE : Look::CHOSEN},
                 {"results", "Results", view.sends(Action::SHOW_RESULTS),
                  standings ? Look::CHOSEN : Look::CHOICE}});
        if (standings) {
            drawStandings(ui, *standings);
        } else {
            drawGames(view);
        }
    });
}

void drawDeleteQuestion(const View& view) {
    Ui& ui = view.ui;
    paragraph(ui, "Delete this game for good?", Font::HEADING, ui.theme.text);
    ui.space(ui.scale.gap(6));
    drawSummary(ui, view.scene.history.games[view.scene.gameToDelete], 0);
    ui.space(ui.scale.gap(10));
    buttonRow(ui, {{"keep", "Keep it", view.sends(Action::CLOSE_DIALOG), Look::PRIMARY},
                   {"delete", "Delete", view.sends(Action::DELETE_GAME)}});
}

} // namespace connectx
