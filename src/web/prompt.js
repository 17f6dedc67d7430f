// Chooses the one sentence that tells a visitor what is going on, or what to do.

import { may } from "./client.js";
import { awaitsFriend, occupantOf, openerOf, other, visibleName } from "./protocol.js";
import * as text from "./text.js";

/** @import {View} from "./client.js" */
/** @import {Outcome, State} from "./protocol.js" */

/** @param {State} state @param {Outcome} outcome */
export function describeEnding(state, outcome) {
    const loser = outcome.winner && text.nameOf(state, other(outcome.winner));
    if (loser && (outcome.reason === "resignation" || outcome.reason === "timeout")) {
        return outcome.reason === "timeout" ? text.ABOUT.outOfTime(loser) : text.ABOUT.resigned(loser);
    }
    return text.ending(state, outcome);
}

/** The heading while the second seat is free. @param {View} view */
export function describeWait({ state, seats }) {
    if (seats.length > 0) {
        return text.WAITING;
    }
    return visibleName(state.seats[0].name) ? text.ABOUT.invites(text.nameOf(state, 1)) : text.INVITED;
}

/** What granting the offer would do. An old server does not count the discs. @param {State} state */
function effectOfOffer(state) {
    const discs = state.offer?.discs;
    if (state.offer?.what === "rematch") {
        return text.ABOUT.wouldStart(text.nameOf(state, other(openerOf(state))));
    }
    return discs === undefined ? "" : text.discsWouldGo(discs);
}

/** Null if there is no offer, or if this visitor has just declined it. @param {View} view */
export function describeOffer({ state, seats }) {
    if (!state.offer || !(state.offer.what in text.OFFERS)) {
        return null;
    }
    const { what, seat, declined } = state.offer;
    const [asker, asked] = [text.nameOf(state, seat), text.nameOf(state, other(seat))];
    if (seats.includes(other(seat))) {
        return declined ? null : `${text.OFFERS[what].question(asker)} ${effectOfOffer(state)}`.trim();
    }
    if (declined) {
        return text.OFFERS[what].declined(asked);
    }
    const sentence = seats.includes(seat) ? text.ABOUT.answerAwaited(asked) : text.OFFERS[what].asked(asker);
    return [sentence, effectOfOffer(state)].filter(Boolean).join(" · ");
}

/** @param {View} view */
function describeTurn(view) {
    const { state, seats } = view;
    if (seats[0] && may(view, "call-off")) {
        return text.ABOUT.gone(text.nameOf(state, other(seats[0])));
    }
    if (state.turn && may(view, "swap")) {
        return text.ABOUT.maySwap(text.nameOf(state, state.turn));
    }
    if (may(view, "drop")) {
        return seats.length > 1 ? text.CHOOSE : text.YOUR_TURN;
    }
    if (seats.length === 0 || !state.turn) {
        return `${text.WATCHING} · ${text.HOW_TO_RETURN}`;
    }
    const name = text.nameOf(state, state.turn);
    return occupantOf(state, state.turn).present || state.running
        ? text.ABOUT.awaited(name)
        : text.ABOUT.away(name);
}

/** @param {View} view */
export function promptFor(view) {
    const { state } = view;
    if (!view.online) {
        return text.LOST;
    }
    if (awaitsFriend(state)) {
        return view.seats.length > 0 ? text.INVITE : text.describeTerms(state);
    }
    return describeOffer(view) ?? (state.outcome ? describeEnding(state, state.outcome) : describeTurn(view));
}
