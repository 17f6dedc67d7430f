// Asks for the player's part in a game at a distance. From a pipe it reads a line only when one is due, so
// that a game can be piped in.
#include "cli/play_distant.hpp"

#include "base/strings.hpp"
#include "cli/board_text.hpp"
#include "cli/distant_news.hpp"
#include "cli/play_input.hpp"
#include "cli/play_lines.hpp"
#include "cli/questions.hpp"
#include "cli/terminal.hpp"
#include "net/client/joining.hpp"
#include "notation/record.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"
#include "system/paths.hpp"
#include "text/distance.hpp"

namespace connectx {
namespace {

using Connection = net::Distance::Connection;

constexpr double SECONDS_TO_TAKE_LEAVE = 2;
constexpr double SECONDS_PAST_TICK = 0.01;

/// News has come while a question was open. It is asked again, if it still applies.
struct Interrupted : std::exception {};

bool isYes(const std::string& answer) {
    if (answer != "y" && answer != "yes" && answer != "n" && answer != "no") {
        throw BadAnswer(text::NOT_Y_OR_N(inQuotes(answer)));
    }
    return answer.starts_with('y');
}

net::Remark remarkIn(std::string_view typed) {
    std::string word(trim(typed, " .!"));
    std::ranges::replace(word, ' ', '-');
    if (const std::optional<net::Remark> remark = net::remarkNamed(word)) {
        return *remark;
    }
    std::vector<std::string> words;
    std::ranges::transform(net::REMARKS, std::back_inserter(words),
                           [](net::Remark known) { return wordFor(known); });
    throw BadAnswer(text::NOT_A_REMARK(text::listed(words)));
}

class DistantGame {
public:
    DistantGame(const net::Destination& destination, const std::string& name)
        : joined(net::joinGame(destination, name,
                               {archive, usualServerPath(), assetsFolder(), [this] { input.wake(); }})) {
        session.show<DistantPresenter>(joined);
    }

    /// Ends only by throwing Quit, or an error.
    void run(const std::string& name, bool invites) {
        while (!far.hasGame) {
            input.sleep();
            skipNews();
            if (far.fault && !far.hasGame) {
                throw net::NetError(*far.fault);
            }
        }
        questions.help = text::HELP_AT_A_DISTANCE() + '\n' + text::MORE_HELP_AT_A_DISTANCE();
        news.introduce(invites);
        if (far.seat && !name.empty() && name != typedName(table.match().lineup.occupants[*far.seat])) {
            session.apply(command::Rename{name});
        }
        (void)session.takeEffects();
        while (true) {
            listen();
            try {
                act();
            } catch (const Interrupted&) {
                continue;
            }
        }
    }

    /// Spares the other player the wait for a rematch.
    void takeLeave() {
        if (table.match().outcome() && !table.check(request::Decline{})) {
            session.apply(command::Ask{request::Decline{}});
            const double end = steadySeconds() + SECONDS_TO_TAKE_LEAVE;
            for (double left = 0; table.isAsking() && far.connection == Connection::CONNECTED &&
                                  (left = end - steadySeconds()) > 0;) {
                input.sleep(left);
                skipNews();
            }
        }
    }

private:
    void skipNews() {
        session.advance(steadySeconds());
        (void)session.takeEffects();
    }

    /// Returns whether there was news.
    bool listen() {
        const bool hasTold = news.listen();
        const std::optional<double> due = session.top().nextChange();
        input.patience = due && far.clocks ? std::max(0.0, *due - steadySeconds()) + SECONDS_PAST_TICK : -1;
        return hasTold;
    }

    /// Asks the question that is due, or else waits for news.
    void act() {
        const bool isOver = table.match().outcome().has_value();
        const bool isOpen = far.offer && !far.offer->declined;
        if (isOver &&
            (far.seat ? rematchWantedAfter == news.gamesBegun && news.isRematchDeclined() && !table.isAsking()
                      : news.isRematchDeclined() || far.present == PerSeat<bool>{})) {
            throw Quit{};
        }
        const bool isTurn = table.match().seatToMove() == far.seat;
        const bool isDue = isOpen ? far.offer->from != far.seat : isOver || isTurn;
        const bool waits = !isDue || far.awaitsGuest;
        if (!far.seat || table.isAsking() || (waits && (!questions.isWatched() || input.hasUnread()))) {
            input.sleep(input.patience);
        } else if (waits) {
            questions.ask(text::ASK_WHILE_WAITING(), [&](const std::string& answer) {
                if (!takeWord(answer) && !answer.empty()) {
                    input.unread(answer);
                }
            });
        } else if (isOver) {
            askForRematch();
        } else if (isOpen) {
            questions.ask(text::ASK_TAKE_BACK(), [&](const std::string& answer) {
                if (!takeWord(answer)) {
                    ask(isYes(answer) ? Request(request::Accept{}) : Request(request::Decline{}));
                }
            });
        } else {
            questions.ask(askForColumn(table.match()), [&](const std::string& answer) { takeTurn(answer); });
        }
    }

    void askForRematch() {
        questions.ask(text::ASK_PLAY_AGAIN(), [&](const std::string& answer) {
            if (answer == "explain") {
                Solver solver(shippedBook);
                printStory(storyOf(solver, table.match()));
                return;
            }
            if (takeWord(answer)) {
                return;
            }
            if (!isYes(answer) ||
                table.check(request::PlayAgain{}) == Refusal{Refusal::Reason::ALREADY_DECLINED}) {
                throw Quit{};
            }
            ask(request::PlayAgain{});
            rematchWantedAfter = news.gamesBegun;
        });
    }

    void takeTurn(const std::string& answer) {
        if (answer == "swap") {
            ask(request::Swap{});
        } else if (answer == "redo") {
            ask(request::Redo{});
        } else if (answer == "hint") {
            obey(session, command::AskHint{});
        } else if (!takeWord(answer)) {
            obey(session, command::Drop{columnIn(answer, table.game().rules())});
        }
    }

    /// Carries out `answer` if it is one of the words for any time.
    bool takeWord(const std::string& answer) {
        static const std::map<std::string, Request> REQUESTS{{"resign", request::Resign{}},
                                                             {"undo", request::TakeBack{}},
                                                             {"withdraw", request::Withdraw{}},
                                                             {"call-off", request::CallOff{}},
                                                             {"free", request::FreeSeat{}}};
        const std::string word = answer.substr(0, answer.find(' '));
        const std::string rest(trim(answer.substr(word.size())));
        if (const auto known = REQUESTS.find(rest.empty() ? word : word + '-' + rest);
            known != REQUESTS.end()) {
            ask(known->second);
        } else if (word == "say") {
            obey(session, command::Say{remarkIn(rest)});
        } else if (answer == "seat") {
            news.tellLink(text::KEEP_PRIVATE() + '\n' + far.seatLink, far.seatLink);
        } else if (word == "moves") {
            showFinishedGame(rest);
        } else {
            return false;
        }
        return true;
    }

    void showFinishedGame(const std::string& moveNumber) {
        const std::optional<Match> finished =
            table.match().outcome() ? table.match() : session.topAs<DistantPresenter>()->lastGame();
        if (!finished) {
            throw BadAnswer(text::NO_FINISHED_GAME());
        }
        const int last = finished->game.moveCount();
        const int shown = moveNumber.empty() ? last : parseInteger(moveNumber).value_or(-1);
        if (shown < 0 || shown > last) {
            throw BadAnswer(text::NOT_A_MOVE_NUMBER(last, asFound(moveNumber)));
        }
        std::cout << boardText(finished->lineup, finished->game.after(shown), wantsColour())
                  << text::MOVES_LINE(writeRecord(finished->game)) << '\n';
    }

    void ask(const Request& request) { obey(session, command::Ask{request}); }

    WakefulInput input{[this] {
        if (listen()) {
            throw Interrupted{};
        }
    }};
    std::istream stream{&input};
    Questions questions{stream};
    ToldArchive archive;
    Worker worker;
    Session session{archive, worker, TERMINAL_PREFERENCES, [] { return 0; }};
    std::shared_ptr<DistantTable> joined;
    /// Only read here: every change goes through the session.
    const DistantTable& table = *joined;
    const net::Distance& far = table.distance();
    DistantNews news{session, table, questions, archive};
    /// DistantNews::gamesBegun when the player last asked for a rematch.
    int rematchWantedAfter = -1;
};

} // namespace

void playAtADistance(const net::Destination& destination, const std::string& name) {
    DistantGame game(destination, name);
    try {
        game.run(name, std::holds_alternative<net::Invitation>(destination));
    } catch (const Quit&) {
        game.takeLeave();
    }
}

} // namespace connectx
