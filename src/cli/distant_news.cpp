// Turns the presenter's effects, and the changes in who is there, into lines.
#include "cli/distant_news.hpp"

#include "cli/board_text.hpp"
#include "notation/record.hpp"
#include "system/clock.hpp"
#include "text/distance.hpp"
#include "text/game.hpp"
#include "text/published.hpp"
#include "text/window.hpp"

namespace connectx {

void DistantNews::tell(const std::string& line, std::ostream& output) {
    questions.endPrompt();
    output << line << std::endl;
    hasTold = true;
}

void DistantNews::tellLink(const std::string& line, const std::string& link) {
    tell(line);
    if (wantsColour()) {
        tell(qrText(QrCode(link)));
    }
}

void DistantNews::introduce(bool invites) {
    if (far.awaitsGuest) {
        tellLink(text::published::invitation(far.link), far.link);
    } else if (invites) {
        tell(text::published::invitation(far.link));
    }
    if (far.seat == Seat::TWO && table.game().moveCount() < 2) {
        tell(text::AS_LINE(text::INVITES_YOU(text::nameOf(lineup(), Seat::ONE))));
    }
    tell(far.seat ? text::HOW_TO_TYPE_AT_A_DISTANCE(text::terms(table.match(), far.clocks))
                  : text::YOU_WATCH());
    tell(far.seat ? text::YOU_ARE(text::nameOf(lineup(), *far.seat)) : text::HOW_TO_RETURN());
    if (far.awaitsGuest) {
        tell(text::WAITING_FOR_FRIEND());
    } else {
        showPosition(table.match());
    }
    if (far.offer) {
        tellOffer(*far.offer);
    }
    known = far;
    known.connection = net::Distance::Connection::CONNECTED;
}

void DistantNews::showPosition(const Match& match) {
    questions.endPrompt();
    printPosition(match);
    hasTold = true;
    if (match.outcome()) {
        tell(text::MOVES_LINE(writeRecord(match.game)));
    } else if (far.clocks) {
        const auto timeOf = [&](Seat seat) {
            return text::TIME_OF(text::nameOf(lineup(), seat),
                                 text::clockFace(session.topAs<DistantPresenter>()->timeLeft(seat)));
        };
        tell(text::SIDE_BY_SIDE(timeOf(Seat::ONE), timeOf(Seat::TWO)));
    }
    archive.report();
    archive.tidy();
}

void DistantNews::tellOffer(const Offer& offer) {
    if (far.seat != (offer.declined ? other(offer.from) : offer.from)) {
        tell(text::describe(offer, table.match()));
    } else if (!offer.declined) {
        tell(text::effectOf(offer, table.match()));
    }
}

void DistantNews::follow(const std::vector<Event>& events, const Match& match) {
    for (const Event& event : events) {
        if (const auto* dropped = event.as<event::Dropped>();
            dropped != nullptr && dropped->seat != far.seat) {
            tell(text::PLAYS_COLUMN(text::nameOf(match.lineup, dropped->seat), dropped->cell.column + 1));
        } else if (event.as<event::Began>() != nullptr) {
            ++gamesBegun;
        }
    }
    if (events.front().as<event::Offered>() == nullptr && events.front().as<event::Withdrawn>() == nullptr &&
        !far.awaitsGuest) {
        showPosition(match);
    }
    if (const auto* offered = events.back().as<event::Offered>();
        offered != nullptr && far.offer == offered->offer) {
        tellOffer(offered->offer);
    }
}

bool DistantNews::listen() {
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
    if (far.connection == net::Distance::Connection::FAILED) {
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

void DistantNews::tellChanges() {
    if (far.fault && far.connection != known.connection) {
        tell(text::tryingAgain(*far.fault));
    }
    for (const Seat seat : SEATS) {
        if (far.present[seat] != known.present[seat] && !far.awaitsGuest) {
            tell((far.present[seat] ? text::IS_HERE : text::IS_AWAY)(text::nameOf(lineup(), seat)));
        }
    }
    if (far.watchers != known.watchers && !far.awaitsGuest && !known.awaitsGuest) {
        tell(text::watching(far.watchers));
    }
    const bool wasTold = std::exchange(mayCallOff, !table.check(request::CallOff{}));
    if (mayCallOff && !wasTold) {
        tell(text::IS_GONE(text::nameOf(lineup(), other(far.seat.value()))) + ' ' +
             text::OFFER_TO_CALL_OFF());
    }
}

} // namespace connectx
