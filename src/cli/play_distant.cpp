// Prints what the server tells, and reads a line only when one is due, so that a game can be piped in.
#include "cli/play_distant.hpp"

#include "base/strings.hpp"
#include "cli/board_text.hpp"
#include "cli/play_input.hpp"
#include "cli/play_lines.hpp"
#include "cli/questions.hpp"
#include "cli/terminal.hpp"
#include "net/client/joining.hpp"
#include "presenters/distant.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"
#include "system/paths.hpp"
#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/published.hpp"

namespace connectx {
namespace {

using Connection = net::Distance::Connection;

constexpr double SECONDS_TO_TAKE_LEAVE = 2;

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
        questions.help = text::HELP_AT_A_DISTANCE();
        introduce(invites);
        if (far.seat && !name.empty() && name != typedName(lineup().occupants[*far.seat])) {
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

    [[nodiscard]] const Lineup& lineup() const { return table.match().lineup; }

    [[nodiscard]] bool isRematchDeclined() const {
        return far.offer && far.offer->kind == Offer::Kind::REMATCH && far.offer->declined;
    }

    void tell(const std::string& line, std::ostream& output = std::cout) {
        questions.endPrompt();
        output << line << std::endl;
        hasTold = true;
    }

    void introduce(bool invites) {
        if (invites || far.awaitsGuest) {
            tell(text::published::invitation(far.link));
        }
        if (far.awaitsGuest && wantsColour()) {
            tell(qrText(QrCode(far.link)));
        }
        tell(far.seat ? text::HOW_TO_TYPE_AT_A_DISTANCE(text::describe(table.game().rules()))
                      : text::YOU_WATCH());
        if (far.seat) {
            tell(text::YOU_ARE(text::nameOf(lineup(), *far.seat)));
        }
        if (far.awaitsGuest) {
            tell(text::WAITING_FOR_FRIEND());
        } else {
            showPosition(table.match());
        }
        if (far.offer) {
            tellOffer(*far.offer);
        }
        known = far;
        known.connection = Connection::CONNECTED;
    }

    void showPosition(const Match& match) {
        questions.endPrompt();
        printPosition(match);
        hasTold = true;
        archive.report();
        archive.tidy();
    }

    void tellOffer(const Offer& offer) {
        if (far.seat != (offer.declined ? other(offer.from) : offer.from)) {
            tell(text::describe(offer, lineup()));
        }
    }

    void follow(const std::vector<Event>& events, const Match& match) {
        for (const Event& event : events) {
            if (const auto* dropped = event.as<event::Dropped>();
                dropped != nullptr && dropped->seat != far.seat) {
                tell(text::PLAYS_COLUMN(text::nameOf(match.lineup, dropped->seat), dropped->cell.column + 1));
            } else if (event.as<event::Began>() != nullptr) {
                wantsRematch = false;
            }
        }
        if (events.front().as<event::Offered>() == nullptr) {
            showPosition(match);
        }
        if (const auto* offered = events.back().as<event::Offered>()) {
            tellOffer(offered->offer);
        }
    }

    /// Tells all that has happened since the last call, and returns whether there was anything.
    bool listen() {
        hasTold = false;
        const int movesBefore = table.game().moveCount();
        session.advance(steadySeconds());
        for (const Effect& effect : session.takeEffects()) {
            const auto* notice = std::get_if<effect::Notice>(&effect);
            if (const auto* played = std::get_if<effect::Played>(&effect)) {
                follow(played->events, played->match);
            } else if (notice != nullptr && notice->refusal) {
                tell(text::AS_LINE(notice->text), std::cerr);
            } else if (notice != nullptr && !notice->text.empty()) {
                tell(notice->text);
            }
        }
        if (far.connection == Connection::FAILED) {
            throw net::NetError(far.fault.value());
        }
        if (!isRematchDeclined()) {
            tellChanges();
        }
        if (known.awaitsGuest && !far.awaitsGuest && table.game().moveCount() == movesBefore &&
            !table.match().outcome()) {
            showPosition(table.match());
        }
        known = far;
        return hasTold;
    }

    void tellChanges() {
        if (far.fault && far.connection != known.connection) {
            tell(text::tryingAgain(*far.fault));
        }
        for (const Seat seat : SEATS) {
            if (far.present[seat] != known.present[seat]) {
                tell((far.present[seat] ? text::IS_HERE : text::IS_AWAY)(text::nameOf(lineup(), seat)));
            }
        }
        if (far.watchers != known.watchers) {
            tell(text::watching(far.watchers));
        }
    }

    /// Asks the question that is due, or else waits for news.
    void act() {
        const bool isOver = table.match().outcome().has_value();
        const bool isOpen = far.offer && !far.offer->declined;
        if (isOver && (far.seat ? wantsRematch && isRematchDeclined() && !table.isAsking()
                                : isRematchDeclined() || far.present == PerSeat<bool>{})) {
            throw Quit{};
        }
        const bool isTurn = table.match().seatToMove() == far.seat;
        const bool isDue = isOpen ? far.offer->from != far.seat : isOver || isTurn;
        if (!isDue || !far.seat || far.awaitsGuest || table.isAsking()) {
            input.sleep();
        } else if (isOver) {
            askForRematch();
        } else if (isOpen) {
            questions.ask(text::ASK_TAKE_BACK(), [&](const std::string& answer) {
                ask(isYes(answer) ? Request(request::Accept{}) : Request(request::Decline{}));
            });
        } else {
            questions.ask(text::ASK_COLUMN(table.game().rules().columns()),
                          [&](const std::string& answer) { takeTurn(answer); });
        }
    }

    void askForRematch() {
        questions.ask(text::ASK_PLAY_AGAIN(), [&](const std::string& answer) {
            if (answer == "explain") {
                Solver solver(shippedBook);
                printStory(storyOf(solver, table.match()));
                return;
            }
            if (hasSaid(answer)) {
                return;
            }
            if (!isYes(answer) ||
                table.check(request::PlayAgain{}) == Refusal{Refusal::Reason::ALREADY_DECLINED}) {
                throw Quit{};
            }
            ask(request::PlayAgain{});
            wantsRematch = true;
        });
    }

    void takeTurn(const std::string& answer) {
        if (answer == "resign") {
            ask(request::Resign{});
        } else if (answer == "undo") {
            ask(request::TakeBack{});
        } else if (answer == "redo") {
            ask(request::Redo{});
        } else if (answer == "hint") {
            obey(session, command::AskHint{});
        } else if (!hasSaid(answer)) {
            obey(session, command::Drop{columnIn(answer, table.game().rules())});
        }
    }

    /// Carries out `answer` if it is "say" and a phrase.
    bool hasSaid(const std::string& answer) {
        const bool says = answer == "say" || answer.starts_with("say ");
        if (says) {
            obey(session, command::Say{remarkIn(answer.substr(3))});
        }
        return says;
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
    /// As it was last told.
    net::Distance known;
    bool hasTold = false;
    bool wantsRematch = false;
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
