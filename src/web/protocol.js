// The messages, words and limits of docs/protocol.md.

/**
 * @typedef {1 | 2} Seat
 * @typedef {typeof LEVELS[number]} Level
 * @typedef {"friend" | "screen" | Level} Opponent
 * @typedef {{rows: number, columns: number, win: number}} Rules
 * @typedef {Rules & {opponent: Opponent, starter: Seat}} Creation
 * @typedef {[column: number, row: number]} Cell
 * @typedef {[column: number, row: number, seat: Seat]} Disc
 * @typedef {"drop" | "resign" | "take-back" | "rematch" | "accept" | "decline"} Action
 * @typedef {{name: string, taken: boolean, present: boolean, wins: number, may: Action[]}} Occupant
 * @typedef {{reason: string, winner: Seat | null, cells: Cell[]}} Outcome
 * @typedef {{what: "take-back" | "rematch", seat: Seat, declined: boolean}} Offer
 */

/**
 * @typedef {Creation & {
 *     type: "state", number: number, cause: {type: string, seat: Seat} | null, round: number,
 *     discs: Disc[], landing: (number | null)[], turn: Seat | null, outcome: Outcome | null,
 *     offer: Offer | null, ties: number, watchers: number, seats: [Occupant, Occupant]
 * }} State
 * @typedef {{type: "closed", reason: string, retry: boolean, wait?: number}} Closed
 * @typedef {State | {type: "welcome", seats: Seat[]} | {type: "said", seat: Seat, phrase: string}
 *     | {type: "refused", reason: string} | Closed | {type: "pong"}} ServerMessage
 */

/**
 * @typedef {{secret: string, name?: string, create?: Creation}} Ticket What a hello carries.
 * @typedef {{seat: Seat, after: number} & ({type: "drop", column: number}
 *     | {type: "offer", what: Offer["what"]} | {type: "resign" | "accept" | "decline"})} Play
 * @typedef {{type: "name", seat: Seat, name: string}} Naming
 * @typedef {Play | Naming | {type: "say", seat: Seat, phrase: string} | {type: "ping"}
 *     | {type: "hello", version: number} & Ticket} ClientMessage
 */

export const VERSION = 1;
export const SEATS = /** @type {const} */ ([1, 2]);
export const LEVELS = /** @type {const} */ (["beginner", "easy", "medium", "hard"]);
export const LIMITS = { shortestSide: 4, longestSide: 10, shortestLine: 3, nameLetters: 40 };

/** @param {Seat} seat @returns {Seat} */
export function other(seat) {
    return seat === 1 ? 2 : 1;
}

/** @param {State} state @param {Seat} seat */
export function occupantOf(state, seat) {
    return state.seats[seat === 1 ? 0 : 1];
}

/** The level, if it is one that the server plays. @param {string} opponent */
export function levelOf(opponent) {
    return LEVELS.find((level) => level === opponent);
}

/** The name, or nothing if none of it can be seen. @param {string} name */
export function visibleName(name) {
    return /[^\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cc}\p{M}\u2800\ufff9-\ufffc]/u.test(name)
        ? name
        : "";
}

/** @param {State} state */
export function awaitsFriend(state) {
    return !occupantOf(state, 2).taken;
}

/**
 * How many discs two lists have in common from their start.
 * @param {Disc[]} before @param {Disc[]} after
 */
export function sharedDiscs(before, after) {
    const first = after.findIndex((disc, index) => String(disc) !== String(before[index]));
    return first < 0 ? after.length : first;
}
