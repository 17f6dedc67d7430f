// Turns the page's messages into commands, and keeps frames coming while the engine thinks.
#include "bridge/bridge.hpp"

#include "bridge/json_views.hpp"
#include "bridge/position_link.hpp"
#include "engine/reach.hpp"
#include "notation/chat_board.hpp"
#include "presenters/actions.hpp"
#include "presenters/play.hpp"
#include "records/backup.hpp"
#include "records/game_text.hpp"
#include "text/browser.hpp"
#include "text/input.hpp"
#include "text/opening.hpp"

#include <fmt/format.h>

namespace connectx::bridge {
namespace {

using nlohmann::json;

/// How long the engine thinks between looks at the clock's duties and at the page.
constexpr double LOOK_SECONDS = 0.03;
/// Shorter than the window's, since a frame is stored and crosses to the page before it is seen.
constexpr double REPLY_SECONDS = 0.25;

Book downloadBook(Host& host, const Rules& rules) {
    if (!needsBook(rules)) {
        return Book(rules);
    }
    const std::string path = fmt::format("books/{}x{}.book", rules.rows(), rules.columns());
    const std::optional<std::string> bytes = host.download(path);
    return bytes ? Book::read(*bytes, rules, path) : throw BookError(BookError::Cause::UNREADABLE, path);
}

Rules rulesIn(const json& object) {
    return Rules::nearest(object.at("rows"), object.at("columns"), object.at("win"));
}

Preferences preferencesFor(Records& records, const json& start) {
    Preferences preferences = Preferences::from(records.settings());
    preferences.pace = start.at("isAnimated") ? Pace::NORMAL : Pace::NONE;
    return preferences;
}

Setup setupFor(const json& start) {
    Setup setup{rulesIn(start)};
    setup.hasSwapRule = start.value("swap", false);
    setup.starter = start.at("starter") == 2 ? Seat::TWO : Seat::ONE;
    for (const Seat seat : SEATS) {
        setup.names[seat] = start.at("names").at(numberOf(seat) - 1);
        setup.levels[seat] = levelNamed(start.at("who").at(numberOf(seat) - 1).get<std::string>());
    }
    return setup;
}

/// The commands that the page gives by name, where no action stands for them.
Command commandIn(const json& message) {
    using namespace command;
    const int number = message.value("number", 0);
    const std::string name = message.at("name");
    if (name == "rules") {
        return ChooseRules{rulesIn(message.at("rules"))};
    }
    if (name == "openText" || name == "openBackup") {
        // A file's bytes cross as they are, so that the reader can tell its encoding.
        std::string bytes = message.value("text", "");
        for (const json& byte : message.value("bytes", json::array())) {
            bytes += static_cast<char>(byte.get<int>());
        }
        return name == "openText" ? Command(OpenText{bytes}) : OpenBackup{bytes};
    }
    const std::map<std::string, Command> commands{{"drop", Drop{number}},
                                                  {"lookAt", LookAt{number}},
                                                  {"ghosts", ShowGhosts{number}},
                                                  {"back", Back{}},
                                                  {"home", ShowSetup{}},
                                                  {"undo", Undo{}},
                                                  {"redo", Redo{}},
                                                  {"restart", Restart{}},
                                                  {"review", ShowReview{}},
                                                  {"study", ShowStudy{}},
                                                  {"editor", ShowEditor{}},
                                                  {"practice", ShowPractice{}},
                                                  {"history", ShowHistory{}},
                                                  {"people", ShowPeople{}},
                                                  {"done", Done{}},
                                                  {"touch", Touch{{message.value("row", 0), number}}}};
    return commands.at(name);
}

} // namespace

Bridge::Bridge(Host& page, const json& start)
    : host(page), isTitleTranslated(start.at("isLanguageChosen")),
      records([this] { return host.date(); }, start.at("seed"), start.at("records")),
      worker([this](const Rules& rules) { return downloadBook(host, rules); }, [this] { hasNews = true; },
             Worker::Mode::SLICES),
      session(records, worker, preferencesFor(records, start),
              std::mt19937_64(start.at("seed").get<std::uint64_t>())) {
    if (const std::string language = start.at("language"); language != "en") {
        text::translateWith(text::Catalogue(host.download("languages/" + language + ".mo").value_or("")));
    }
    session.replySeconds = REPLY_SECONDS;
    session.apply(command::ShowSetup{});
    frame["labels"] = labels();
}

void Bridge::receive(const json& message) {
    session.setClock(host.clock());
    obey(message);
    frame["answers"] = message.value("serial", 0);
    advance();
}

void Bridge::obey(const json& message) {
    const std::string type = message.at("type");
    if (type == "open") {
        open(message.at("request"));
    } else if (type == "act") {
        act(message.at("id"));
    } else if (type == "command") {
        question.reset();
        session.apply(commandIn(message));
    } else if (type == "answer" && question) {
        const auto asked = std::get<effect::TextQuestion>(*std::exchange(question, std::nullopt));
        session.apply(asked.commandFor(message.at("text")));
    } else if (type == "cover") {
        session.isCovered = message.at("isOn");
        question = message.value("withdraws", false) ? std::nullopt : question;
    } else if (type == "profile") {
        const Lineup lineup = session.top().lineup();
        session.apply(command::AskProfile{
            People::ownerOf(lineup, message.at("seat") == 1 ? Seat::ONE : Seat::TWO), lineup});
    } else if (type == "share") {
        share();
    } else if (type == "backup") {
        frame["backup"] = writeBackup(records);
    } else if (type == "stored") {
        records.load(message.at("changes"));
        session.people.refresh();
    }
}

void Bridge::open(const json& request) {
    question.reset();
    session.isCovered = false;
    session.apply(command::ShowSetup{});
    if (request.contains("start")) {
        session.apply(command::ChangeSetup{setupFor(request["start"])});
        session.apply(command::Start{});
    } else if (request.contains("link")) {
        try {
            session.apply(commandFor(request["link"]));
        } catch (const BadLink& error) {
            session.warn(text::CANNOT_OPEN_GAME(error.cause));
        } catch (const InputError& error) {
            session.warn(text::CANNOT_OPEN_GAME(text::describe(error)));
        }
    } else if (request.contains("game")) {
        const SavedMatch* found = records.find(request["game"]);
        if (found == nullptr) {
            session.warn(text::GAME_IS_GONE());
            return;
        }
        session.show<PlayPresenter>(SavedMatch(*found));
        if (request.value("forReview", false)) {
            session.apply(command::ShowReview{});
        }
    } else if (request.contains("show")) {
        session.apply(commandIn({{"name", request["show"]}}));
    }
}

void Bridge::act(const std::string& id) {
    // A tap can be for a view that has changed since. It counts only if its action is still on offer.
    const Actions offered = question ? actionsIn(*question) : actionsIn(session.view());
    if (const auto action = std::ranges::find(offered, id, &Action::id);
        action != offered.end() && action->enabled) {
        question.reset();
        session.apply(action->command);
    }
}

void Bridge::share() {
    const auto* activity = session.topAs<BoardPresenter>();
    if (activity == nullptr) {
        return;
    }
    const SavedMatch saved = activity->subject().saved();
    const Game position = activity->board().shown();
    frame["sharing"] = {{"position", fragmentFor(position)},
                        {"game", fragmentFor(saved.match.recorded())},
                        {"chat", drawForChat(position, saved.match.lineup.starter == Seat::ONE,
                                             saved.match.inventedMoves == 0)},
                        {"file", writeGameFile(saved)}};
}

void Bridge::advance() {
    hasNews = false;
    session.advance(host.clock());
    json& effects = frame["effects"] = json::array();
    for (const Effect& effect : session.takeEffects()) {
        if (isQuestion(effect) || std::holds_alternative<effect::Switched>(effect)) {
            question = isQuestion(effect) ? std::optional(effect) : std::nullopt;
        }
        if (json told = toJson(effect); !told.is_null()) {
            effects.push_back(std::move(told));
        }
    }
    const auto* activity = session.topAs<BoardPresenter>();
    const SavedMatch* saved = activity != nullptr ? activity->subject().table().saved() : nullptr;
    const json changes = records.takeChanges();
    // A move changes nobody's ladder unless it ends the game.
    if (changes.contains("settings") ||
        (!changes.is_null() && (saved == nullptr || saved->match.isFinished()))) {
        frame["roster"] = rosterOf(session);
    }
    if (changes.contains("settings") && changes["settings"].contains("name1")) {
        frame["seated"] = {session.lastSetup.names.one, session.lastSetup.names.two};
    }
    frame.update({{"view", toJson(session.view())},
                  {"title", session.title(isTitleTranslated)},
                  {"gameId", saved != nullptr ? json(saved->key.id) : json()},
                  {"dyes", toJson(session.dyes())},
                  {"changes", changes}});
    host.send(std::exchange(frame, json::object()).dump(-1, ' ', false, json::error_handler_t::replace));
}

bool Bridge::keepUp() {
    const double now = host.clock();
    if (now < lastLook + LOOK_SECONDS) {
        return false;
    }
    lastLook = now;
    if (const std::optional<double> due = session.top().nextChange(); hasNews || (due && now >= *due)) {
        advance();
    }
    return host.hasInput();
}

std::optional<double> Bridge::think() {
    lastLook = host.clock();
    worker.runSlice([this] { return keepUp(); });
    if (const std::optional<double> due = session.top().nextChange();
        hasNews || (due && host.clock() >= *due)) {
        advance();
    }
    const std::optional<double> due = session.top().nextChange();
    return !worker.isIdle() ? 0 : (due ? std::optional(std::max(*due - host.clock(), 0.0)) : std::nullopt);
}

} // namespace connectx::bridge
