// The commands of a game at a distance, and the server's news. distant_view.cpp says what is shown of it.
#include "presenters/distant.hpp"

#include "presenters/replay.hpp"
#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/invitation.hpp"
#include "text/window.hpp"

namespace connectx {

DistantPresenter::DistantPresenter(Session& owner, const std::shared_ptr<DistantTable>& joined)
    : PlayPresenter(owner, std::shared_ptr<BoardModel>()), table(*joined) {
    // Before the board follows the table, so that a take-back is told before the position that it leaves.
    table.addFollower(
        [this](const std::vector<Event>& events, const Match& match) { follow(events, match); });
    current = std::make_shared<BoardModel>(session, joined);
}

void DistantPresenter::follow(const std::vector<Event>& events, const Match& match) {
    const Event& first = events.front();
    const auto* offered = events.back().as<event::Offered>();
    if (first.as<event::Stepped>() != nullptr) {
        session.tell(text::TAKEN_BACK());
    } else if (const auto* withdrawn = first.as<event::Withdrawn>()) {
        session.tell(text::WITHDREW(text::nameOf(match.lineup, withdrawn->offer.from)));
    } else if (isOfferOpen && first.as<event::Offered>() == nullptr && first.as<event::Began>() == nullptr) {
        session.tell(text::OFFER_LAPSED());
    }
    isOfferOpen = offered != nullptr && !offered->offer.declined;
    if (&session.top() != this) { // the board and its cards are out of sight
        session.tell(offered != nullptr ? text::describe(offered->offer, match)
                                        : text::IN_GAME_BENEATH(text::status(match)));
    }
}

bool DistantPresenter::apply(const Command& command) {
    using namespace command;
    const bool isOwn = command.handle(
        [&](AskToResign) {
            session.emit(
                effect::Choice{text::ASK_TO_RESIGN(), {{"give-up", text::RESIGN(), Ask{request::Resign{}}}}});
        },
        [&](AskWhatToSay) {
            effect::Choice question{text::SAY_SOMETHING(), {}};
            for (const net::Remark remark : net::REMARKS) {
                question.answers.push_back({wordFor(remark), text::describe(remark), Say{remark}});
            }
            session.emit(question);
        },
        [&](Say say) { current->report(table.say(say.remark)); },
        [&](Read wanted) {
            PlayPresenter::apply(wanted);
            if (wanted.part == Read::Part::MOVE && distance().clocks) {
                for (const Seat seat : SEATS) {
                    session.emit(effect::Announce{text::TIME_OF(text::nameOf(table.match().lineup, seat),
                                                                text::clockFace(timeLeft(seat)))});
                }
            }
        },
        [&](ShowLastGame) {
            if (const std::optional<Match> last = lastGame()) {
                session.open<ReplayPresenter>(*last);
            }
        },
        [&](AskToGoOnHere) {
            Match copy = Match::from(table.match().lineup.asPeople(), table.game());
            copy.earlierGames = table.match().earlierGames;
            copy.swapRule = table.match().swapRule;
            session.emit(effect::Choice{text::ASK_TO_GO_ON_HERE(),
                                        {{"copy-here", text::PLAY_ON_HERE(), StartMatch{copy}}}});
        });
    return isOwn || applyToSeat(command) || PlayPresenter::apply(command);
}

bool DistantPresenter::applyToSeat(const Command& command) {
    using namespace command;
    const Lineup& lineup = table.match().lineup;
    return command.handle(
        [&](AskName) { askName(typedName(lineup.occupants[distance().seat.value_or(Seat::ONE)])); },
        [&](const Rename& wanted) {
            if (!current->report(table.rename(wanted.name))) {
                askName(wanted.name);
            }
        },
        [&](AskToJoin) { askName(session.lastSetup.names.one, true); },
        [&](const Join& wanted) {
            if (!current->report(table.join(wanted.name))) {
                askName(wanted.name, true);
            }
        },
        [&](AskToFreeSeat) {
            session.emit(effect::Choice{text::ASK_TO_FREE_SEAT(text::nameOf(lineup, Seat::TWO)),
                                        {{"free", text::FREE_SEAT(), Ask{request::FreeSeat{}}}}});
        });
}

void DistantPresenter::askName(const std::string& offered, bool isForJoining) {
    session.emit(
        effect::TextQuestion{text::YOUR_NAME(), text::NAME(), isForJoining ? text::JOIN() : text::DONE(),
                             offered, [isForJoining](const std::string& name) {
                                 return isForJoining ? Command(command::Join{name}) : command::Rename{name};
                             }});
}

std::optional<Match> DistantPresenter::lastGame() const {
    std::optional<Match> last = distance().lastGame;
    if (last) {
        last->lineup.occupants = table.match().lineup.asPeople().occupants;
    }
    return last;
}

void DistantPresenter::keepUp() {
    using enum net::Distance::Connection;
    const net::Distance& far = distance();
    const std::pair shown(showsBoard(), far.mayJoin);
    const bool wasLost = far.connection == LOST;
    const bool hadGuest = far.hasGame && !far.awaitsGuest;
    bool isRefused = false;
    for (const DistantTable::Message& message : table.deliver()) {
        if (const auto* said = std::get_if<net::Said>(&message)) {
            session.tell(text::said(table.match().lineup, *said));
        } else {
            current->report(std::get<Refusal>(message));
            isRefused = true;
        }
    }
    if (!isRefused && wasLost && far.connection == CONNECTED) {
        session.tell(text::CONNECTED_AGAIN());
    }
    if (hadGuest && far.awaitsGuest) {
        session.tell(text::SEAT_IS_FREE());
    }
    if (shown != std::pair(showsBoard(), far.mayJoin)) {
        session.emit(effect::Refocus{});
    }
    watchClock();
}

void DistantPresenter::watchClock() {
    const net::Distance& far = distance();
    if (std::exchange(statesSeen, far.states) != far.states) {
        stateCameAt = session.now();
    }
    if (!far.clocks || !far.seat) {
        return;
    }
    const int left = timeLeft(*far.seat);
    if (left > far.clocks->control.warning()) {
        isWarnedOfTime = false;
    } else if (net::seatOnClock(table.match()) == far.seat && !std::exchange(isWarnedOfTime, true)) {
        session.warn(text::SHORT_OF_TIME(text::clockFace(left)));
        session.emit(Sound::REFUSED);
    }
}

int DistantPresenter::timeLeft(Seat seat) const {
    const double spent = net::seatOnClock(table.match()) == seat ? (session.now() - stateCameAt) * 1000 : 0;
    return static_cast<int>(std::max(0.0, distance().clocks.value().left[seat] - spent));
}

std::optional<double> DistantPresenter::nextChange() const {
    const std::optional<Seat> seat = distance().clocks ? net::seatOnClock(table.match()) : std::nullopt;
    const int left = seat ? timeLeft(*seat) : 0;
    return earlier(PlayPresenter::nextChange(),
                   left > 0 ? std::optional(session.now() + ((left - 1) % 1000 + 2) / 1000.0) : std::nullopt);
}

bool DistantPresenter::showsBoard() const {
    // A stored game shows while its server is away.
    return distance().hasGame ? !distance().awaitsGuest : table.game().moveCount() > 0;
}

const Match* DistantPresenter::titledMatch() const {
    return distance().hasGame || showsBoard() ? &table.match() : nullptr;
}

} // namespace connectx
