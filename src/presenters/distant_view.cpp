// What a game at a distance shows: the invitation, or the board with its clocks, offers and connection.
#include "presenters/distant.hpp"
#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/invitation.hpp"
#include "text/opening.hpp"
#include "text/window.hpp"

namespace connectx {

using Connection = net::Distance::Connection;

InvitationView DistantPresenter::invitation() const {
    using namespace command;
    const net::Distance& far = distance();
    InvitationView view{connectionCard(), far.connection == Connection::FAILED ? "" : text::CONNECTING(), "",
                        far.hasGame ? text::terms(table.match(), far.clocks) : ""};
    if (far.connection == Connection::FAILED) {
        return view;
    }
    if (far.seat) {
        view.title = text::INVITE_FRIEND();
        view.link = far.link;
        view.actions = {{"rename", text::YOUR_NAME(), AskName{}}};
    } else if (far.mayJoin) {
        const Lineup& lineup = table.match().lineup;
        view.title = typedName(lineup.occupants.one).empty()
                         ? text::YOU_ARE_INVITED()
                         : text::INVITES_YOU(text::nameOf(lineup, Seat::ONE));
        view.actions = {{"join", text::JOIN(), Join{session.lastSetup.names.one}, Look::PRIMARY},
                        {"join-by-name", text::JOIN_BY_NAME(), AskToJoin{}}};
    }
    return view;
}

View DistantPresenter::view() const {
    const net::Distance& far = distance();
    if (!showsBoard()) {
        return invitation();
    }
    BoardView view = playView();
    auto& panel = std::get<PlayPanel>(view.panel);
    if (!far.seat) {
        panel.result.reset();
        view.suggested.clear();
    }
    panel.link = far.link;
    panel.seatLink = far.seatLink;
    panel.connection = connectionCard();
    if (const std::optional<OfferCard> card = offerCard()) {
        panel.offer = card;
    }
    for (const Seat seat : SEATS) {
        if (far.clocks) {
            panel.seats[seat].time = text::clockFace(timeLeft(seat));
            panel.seats[seat].isShortOfTime = timeLeft(seat) <= far.clocks->control.warning();
        }
    }
    panel.presence = presence();
    view.actions = distantActions();
    return view;
}

ConnectionCard DistantPresenter::connectionCard() const {
    const net::Distance& far = distance();
    ConnectionCard card;
    if (far.connection == Connection::LOST) {
        card.trouble = text::tryingAgain(far.fault.value());
    } else if (far.connection == Connection::FAILED) {
        card.trouble = showsBoard() ? text::cannotGoOn(far.fault.value())
                                    : text::CANNOT_OPEN_GAME(text::describe(far.fault.value()));
    }
    if (far.fault && showsBoard() && !table.match().outcome()) {
        card.actions = {{"go-on-here", text::PLAY_ON_HERE(), command::AskToGoOnHere{}}};
    }
    return card;
}

std::optional<OfferCard> DistantPresenter::offerCard() const {
    const net::Distance& far = distance();
    const Match& match = table.match();
    if (far.seat && !table.check(request::CallOff{})) {
        return OfferCard{text::IS_GONE(text::nameOf(match.lineup, other(*far.seat))),
                         {{"call-off", text::CALL_OFF(), command::Ask{request::CallOff{}}}}};
    }
    if (!far.offer || (far.offer->declined && match.maySwap())) {
        return std::nullopt;
    }
    OfferCard card{text::describe(*far.offer, match)};
    if (far.seat && far.offer->awaits(*far.seat)) {
        card.isUrgent = true;
        card.answers = {{"accept", text::AGREE(), command::Ask{request::Accept{}}, Look::PRIMARY},
                        {"decline", text::DISAGREE(), command::Ask{request::Decline{}}}};
    } else if (far.seat == far.offer->from && !far.offer->declined) {
        card.text = text::AWAITING_ANSWER() + ' ' + text::effectOf(*far.offer, match);
        card.answers = {{"withdraw", text::WITHDRAW(), command::Ask{request::Withdraw{}}}};
    }
    return card;
}

std::vector<std::string> DistantPresenter::presence() const {
    const net::Distance& far = distance();
    std::vector<std::string> notes;
    if (far.connection == Connection::CONNECTING) {
        notes.push_back(text::CONNECTING());
    } else if (far.connection == Connection::CONNECTED) {
        for (const Seat seat : SEATS) {
            if (!far.present[seat]) {
                notes.push_back(text::IS_AWAY(text::nameOf(table.match().lineup, seat)));
            }
        }
        if (!far.seat || far.watchers > 0) {
            notes.push_back(far.seat ? text::watching(far.watchers) : text::YOU_WATCH());
        }
        if (!far.seat) {
            notes.push_back(text::HOW_TO_RETURN());
        }
    }
    return notes;
}

std::vector<Actions> DistantPresenter::distantActions() const {
    using namespace command;
    const auto may = [&](const Request& request) { return !table.check(request); };
    // The buttons are stacked from the bottom, so those that come and go are first, and the rest stay in
    // place.
    Actions passing;
    if (may(request::FreeSeat{})) {
        passing.push_back({"free-seat", text::FREE_SEAT(), AskToFreeSeat{}});
    }
    if (distance().lastGame) {
        passing.push_back({"last-game", text::LAST_GAME(), ShowLastGame{}});
    }
    std::vector<Actions> groups(passing.empty() ? 0 : 1, passing);
    if (distance().seat && !table.match().outcome()) {
        groups.push_back(
            {{"take-back", text::TAKE_BACK(), Undo{}, Look::PLAIN, may(request::TakeBack{}), Icon::UNDO},
             {"resign", text::RESIGN(), AskToResign{}, Look::PLAIN, may(request::Resign{})}});
    } else if (!table.checkAids()) {
        groups.push_back(aidSwitches());
    }
    if (distance().seat) {
        groups.push_back({{"say", text::SAY(), AskWhatToSay{}}, {"rename", text::YOUR_NAME(), AskName{}}});
    }
    return groups;
}

} // namespace connectx
