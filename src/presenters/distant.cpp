// The commands of a game at a distance, and what the server's news shows.
#include "presenters/distant.hpp"

#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/invitation.hpp"
#include "text/opening.hpp"
#include "text/window.hpp"

namespace connectx {

using Connection = net::Distance::Connection;

DistantPresenter::DistantPresenter(Session& owner, const std::shared_ptr<DistantTable>& joined)
    : PlayPresenter(owner, std::shared_ptr<BoardModel>()), table(*joined) {
    // Before the board follows the table, so that a take-back is told before the position that it leaves.
    table.addFollower([this](const std::vector<Event>& events, const Match& match) {
        if (events.front().as<event::Stepped>() != nullptr) {
            session.tell(text::TAKEN_BACK());
        }
        if (&session.top() != this) { // the board and its cards are out of sight
            const auto* offered = events.back().as<event::Offered>();
            session.tell(offered != nullptr ? text::describe(offered->offer, match.lineup)
                                            : text::IN_GAME_BENEATH(text::status(match)));
        }
    });
    current = std::make_shared<BoardModel>(session, joined);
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
        [&](AskName) {
            askName(typedName(table.match().lineup.occupants[distance().seat.value_or(Seat::ONE)]));
        },
        [&](const Rename& wanted) {
            if (!current->report(table.rename(wanted.name))) {
                askName(wanted.name);
            }
        },
        [&](AskToGoOnHere) {
            session.emit(
                effect::Choice{text::ASK_TO_GO_ON_HERE(),
                               {{"copy-here", text::PLAY_ON_HERE(), StartMatch{copyForThisScreen()}}}});
        });
    return isOwn || PlayPresenter::apply(command);
}

void DistantPresenter::askName(const std::string& offered) {
    session.emit(effect::TextQuestion{text::YOUR_NAME(), text::NAME(), text::DONE(), offered,
                                      [](const std::string& name) { return command::Rename{name}; }});
}

Match DistantPresenter::copyForThisScreen() const {
    Match copy = Match::from(table.match().lineup.asPeople(), table.game());
    copy.earlierGames = table.match().earlierGames;
    return copy;
}

void DistantPresenter::keepUp() {
    const bool hadBoard = showsBoard();
    const bool wasLost = distance().connection == Connection::LOST;
    for (const DistantTable::Message& message : table.deliver()) {
        if (const auto* said = std::get_if<net::Said>(&message)) {
            session.tell(text::said(table.match().lineup, *said));
        } else {
            current->report(std::get<Refusal>(message));
        }
    }
    if (wasLost && distance().connection == Connection::CONNECTED) {
        session.tell(text::CONNECTED_AGAIN());
    }
    if (hadBoard != showsBoard()) {
        session.emit(effect::Refocus{});
    }
}

bool DistantPresenter::showsBoard() const {
    // A stored game shows while its server is away.
    return distance().hasGame ? !distance().awaitsGuest : table.game().moveCount() > 0;
}

const Match* DistantPresenter::titledMatch() const {
    return distance().hasGame || showsBoard() ? &table.match() : nullptr;
}

View DistantPresenter::view() const {
    const net::Distance& far = distance();
    if (!showsBoard()) {
        const std::string title = far.hasGame ? text::INVITE_FRIEND() : text::CONNECTING();
        return InvitationView{connectionCard(), far.connection == Connection::FAILED ? "" : title,
                              far.hasGame ? far.link : ""};
    }
    BoardView view = playView();
    auto& panel = std::get<PlayPanel>(view.panel);
    if (!far.seat) {
        panel.result.reset();
        view.suggested.clear();
    }
    panel.link = far.link;
    panel.connection = connectionCard();
    panel.offer = offerCard();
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
    if (!far.offer) {
        return std::nullopt;
    }
    const bool isMine = far.offer->from == far.seat && !far.offer->declined;
    OfferCard card{isMine ? text::AWAITING_ANSWER() : text::describe(*far.offer, table.match().lineup)};
    if (far.seat && far.offer->awaits(*far.seat)) {
        card.answers = {{"accept", text::AGREE(), command::Ask{request::Accept{}}, Look::PRIMARY},
                        {"decline", text::DISAGREE(), command::Ask{request::Decline{}}}};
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
    }
    return notes;
}

std::vector<Actions> DistantPresenter::distantActions() const {
    using namespace command;
    const auto may = [&](const Request& request) { return !table.check(request); };
    std::vector<Actions> groups;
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
