// Tells a screen reader what has changed. It compares states, so moves made during a lost connection are told too.

import { find, make, write } from "./dom.js";
import { describeEnding, describeOffer, describeWait, promptFor } from "./prompt.js";
import { SEATS, awaitsFriend, occupantOf, sharedDiscs } from "./protocol.js";
import * as text from "./text.js";

/** @import {View} from "./client.js" */
/** @import {Disc, State} from "./protocol.js" */

/** Enough for a reader that has fallen a whole game behind. */
const KEPT_SENTENCES = 250;

/** @param {View} view @param {string} action */
const mayNow = ({ state, seats }, action) =>
    seats.some((seat) => occupantOf(state, seat).may.some((word) => word === action));

/** Each sentence is added to a log, so that a quick reply does not cut off the move before. @param {string[]} sentences */
export function announce(...sentences) {
    const log = find("news");
    log.append(...sentences.map((sentence) => write(make("p"), sentence)));
    [...log.children].slice(0, -KEPT_SENTENCES).forEach((old) => old.remove());
}

/** @param {State} before @param {View} view */
function* newsOfPeople(before, { state, seats }) {
    for (const seat of SEATS) {
        const [was, is] = [occupantOf(before, seat), occupantOf(state, seat)];
        const name = text.nameOf(state, seat);
        if (was.taken && was.name !== is.name) {
            yield text.renamed({ before: text.nameOf(before, seat), name });
        }
        if (was.present !== is.present && !seats.includes(seat)) {
            yield is.present ? text.ABOUT.arrived(name) : text.ABOUT.left(name);
        }
    }
}

/** @param {State} before @param {State} state */
function* newsOfBoard(before, state) {
    const isNewRound = state.round !== before.round;
    // A swap changes the first disc's colour, and moves none.
    const columnsOf = (/** @type {State} */ { discs }) =>
        discs.map(([column, row]) => /** @type {Disc} */ ([column, row, 1]));
    const kept = isNewRound ? 0 : sharedDiscs(columnsOf(before), columnsOf(state));
    if (isNewRound) {
        yield text.NEW_ROUND;
    } else if (kept < before.discs.length) {
        yield text.takenBack(before.discs.length - kept);
    }
    for (const [column, row, seat] of state.discs.slice(kept)) {
        yield text.dropped({ name: text.nameOf(state, seat), column: column + 1, row: row + 1 });
    }
    if (state.outcome) {
        yield describeEnding(state, state.outcome);
    }
    if (state.outcome?.reason !== "line") {
        yield text.status(state);
    }
}

/**
 * What a change tells that the board does not make plain: how a request has ended, a swap, or a freed seat.
 * @param {State} before @param {State} state
 */
export function fateOfOffer(before, state) {
    if (state.round !== before.round) {
        return null;
    }
    if (awaitsFriend(state) && !awaitsFriend(before)) {
        return text.SEAT_IS_FREE;
    }
    if (state.swap === "taken" && before.swap !== "taken") {
        return text.ABOUT.swapped(text.nameOf(state, state.starter));
    }
    if (!before.offer || before.offer.declined || state.offer) {
        return null;
    }
    if (state.number === before.number) {
        return text.ABOUT.withdrew(text.nameOf(state, before.offer.seat));
    }
    const isGranted = state.discs.length < before.discs.length || state.swap !== before.swap;
    return isGranted ? text.TAKEN_BACK : text.OFFER_LAPSED;
}

/** @param {View | null} before @param {View} view @returns {Generator<string>} */
export function* newsBetween(before, view) {
    const { state } = view;
    if (!before) {
        yield* [awaitsFriend(state) ? describeWait(view) : text.status(state), promptFor(view)];
        return;
    }
    if (before.online !== view.online) {
        yield view.online ? text.BACK : text.LOST;
    }
    yield* newsOfPeople(before.state, view);
    if (state.number !== before.state.number || awaitsFriend(state) !== awaitsFriend(before.state)) {
        yield* newsOfBoard(before.state, state);
    }
    const fate = fateOfOffer(before.state, state);
    if (fate && fate !== text.TAKEN_BACK) {
        yield fate;
    }
    if (["call-off", "swap"].some((action) => mayNow(view, action) && !mayNow(before, action))) {
        yield promptFor(view);
    }
    const offer = describeOffer(view);
    if (offer && offer !== describeOffer(before)) {
        yield offer;
    }
}
