// Lists, filters, opens and deletes stored games.
#include "presenters/history.hpp"

#include "presenters/play.hpp"
#include "presenters/setup.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/history.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

constexpr int GAMES_A_PAGE = 20;
constexpr int MOST_STANDINGS = 100;
constexpr std::size_t MOST_CONTESTANTS = 60;

std::string labelOf(const std::optional<Contestant>& who) {
    return who ? text::nameOf(*who) : text::ANYONE();
}

GameSummary summaryOf(const SavedMatch& saved) {
    return {saved.match, text::pairing(saved.match.lineup), text::summary(saved.match),
            saved.study.isEmpty() ? "" : text::HAS_STUDY(), text::rulesAndDate(saved)};
}

} // namespace

HistoryPresenter::HistoryPresenter(Session& owner, int position) : Presenter(owner) {
    showGames(position);
}

bool HistoryPresenter::apply(const Command& command) {
    using namespace command;
    return command.handle([&](ShowGames show) { showGames(show.position); },
                          [&](ShowResults) { standings = session.records.standings(); },
                          [&](OpenGame wanted) { open(games.at(wanted.place), wanted.forReview); },
                          [&](AskToDelete ask) {
                              const SavedMatch& saved = games.at(ask.place);
                              session.emit(effect::DeleteQuestion{
                                  summaryOf(saved), {"delete", text::DELETE_GAME(), Delete{saved.key.id}}});
                          },
                          [&](Delete wanted) { remove(wanted.id); },
                          [&](AskFilter ask) { askFilter(ask.part); },
                          [&](const GameFilter& chosen) {
                              filter = chosen;
                              showGames(0);
                          });
}

void HistoryPresenter::showGames(int position) {
    standings.reset();
    total = session.records.gameCount(filter);
    first = std::clamp(position, 0, std::max(total - 1, 0)) / GAMES_A_PAGE * GAMES_A_PAGE;
    games = session.records.page(first, GAMES_A_PAGE, filter);
    skipped = session.records.skippedCount();
}

void HistoryPresenter::open(SavedMatch saved, bool forReview) {
    const bool goesOnAtADistance = !saved.match.link.empty() && !saved.match.isFinished();
    if (goesOnAtADistance && forReview) {
        session.warn(text::describe(Refusal{Refusal::Reason::AIDS_OFF}, {}));
    } else if (goesOnAtADistance) {
        session.emit(effect::Join{saved.match.link});
    } else {
        saved.match = saved.match.reopened();
        auto& play = session.show<PlayPresenter>(saved);
        if (forReview) {
            play.apply(command::ShowReview{});
        }
    }
}

void HistoryPresenter::remove(std::int64_t id) {
    const bool hadGame = session.records.current.has_value();
    session.records.remove(id);
    if (session.records.current || !hadGame) {
        showGames(first);
        return;
    }
    // No board may stay open beneath with a game that is gone.
    session.show<SetupPresenter>();
    session.visit<HistoryPresenter>(first);
}

void HistoryPresenter::askFilter(command::AskFilter::Part part) {
    using enum GameFilter::Result;
    effect::Choice question;
    const auto offer = [&](const char* id, std::string label, auto member, const auto& value) {
        GameFilter changed = filter;
        changed.*member = value;
        question.answers.push_back({id + std::to_string(question.answers.size()), std::move(label), changed,
                                    choiceLook(changed == filter)});
    };
    if (part == command::AskFilter::Part::RESULT) {
        question.title = text::WHICH_RESULT();
        for (const auto result :
             std::initializer_list<std::optional<GameFilter::Result>>{{}, WON, LOST, TIED, UNFINISHED}) {
            offer("result-", text::nameOf(result), &GameFilter::result, result);
        }
    } else {
        const bool isPlayer = part == command::AskFilter::Part::PLAYER;
        const auto role = isPlayer ? &GameFilter::player : &GameFilter::opponent;
        question.title = isPlayer ? text::WHICH_PLAYER() : text::WHICH_OPPONENT();
        offer("who-", labelOf({}), role, std::nullopt);
        std::vector<Contestant> known = session.records.contestants();
        known.resize(std::min(known.size(), MOST_CONTESTANTS));
        for (const Contestant& who : known) {
            offer("who-", labelOf(who), role, who);
        }
    }
    session.emit(question);
}

View HistoryPresenter::view() const {
    HistoryView view{
        {{"games", text::GAMES(), command::ShowGames{0}, choiceLook(!standings)},
         {"results", text::RESULTS(), command::ShowResults{}, choiceLook(standings.has_value())}}};
    view.skipped = skipped > 0 ? text::gamesSkipped(skipped) : "";
    standings ? addResults(view) : addGames(view);
    return view;
}

void HistoryPresenter::addGames(HistoryView& view) const {
    using namespace command;
    using enum AskFilter::Part;
    view.first = first;
    const bool isFiltered = filter != GameFilter{};
    if (isFiltered || !games.empty()) {
        view.filters = {
            {"player", text::FILTER_PLAYER(labelOf(filter.player)), AskFilter{PLAYER}, Look::LIST},
            {"opponent", text::FILTER_OPPONENT(labelOf(filter.opponent)), AskFilter{OPPONENT}, Look::LIST},
            {"result", text::FILTER_RESULT(text::nameOf(filter.result)), AskFilter{RESULT}, Look::LIST}};
    }
    if (games.empty()) {
        view.nothing = isFiltered ? text::NO_SUCH_GAMES() : text::NO_GAMES();
        return;
    }
    view.caption = text::gamesShown(first, static_cast<int>(games.size()), total);
    if (const bool hasOlder = first + GAMES_A_PAGE<total; total> GAMES_A_PAGE) {
        view.pages = {{"newest", text::NEWEST(), ShowGames{0}, Look::PLAIN, first > 0},
                      {"newer", text::NEWER(), ShowGames{first - 1}, Look::PLAIN, first > 0},
                      {"older", text::OLDER(), ShowGames{first + GAMES_A_PAGE}, Look::PLAIN, hasOlder},
                      {"oldest", text::OLDEST(), ShowGames{total}, Look::PLAIN, hasOlder}};
    }
    for (int place = 0; place < std::ssize(games); ++place) {
        const std::string suffix = '-' + std::to_string(place);
        view.games.push_back(summaryOf(games[place]));
        view.games.back().actions = {{"open" + suffix,
                                      games[place].match.isFinished() ? text::OPEN() : text::CONTINUE(),
                                      OpenGame{place}},
                                     {"review" + suffix, text::REVIEW(), OpenGame{place, true}},
                                     {"delete" + suffix, text::DELETE_GAME(), AskToDelete{place}}};
    }
}

void HistoryPresenter::addResults(HistoryView& view) const {
    const int count = static_cast<int>(standings->size());
    view.nothing = count == 0 ? text::NO_RESULTS() : "";
    view.caption = count > MOST_STANDINGS ? text::TOP_PAIRINGS(MOST_STANDINGS, count) : "";
    for (const Standing& standing : std::span(*standings).first(std::min(count, MOST_STANDINGS))) {
        view.pairings.push_back(
            {text::pairing(standing.player, standing.opponent), text::describe(standing.unaided),
             standing.aided.games() > 0 ? text::AIDED_RESULTS(text::describe(standing.aided)) : ""});
    }
}

void openBackup(Session& session, std::string_view bytes) {
    try {
        const Merged merged = merge(session.records, readBackup(bytes));
        if (merged.fault) {
            session.warn(text::describe(merged));
            return;
        }
        if (merged.changedCurrent) {
            session.show<SetupPresenter>(); // no board may stay open beneath with the older version
        }
        session.visit<HistoryPresenter>();
        session.tell(text::describe(merged));
    } catch (const InputError& error) {
        session.warn(text::backupRefused(error));
    }
}

} // namespace connectx
