// The messages, words and limits of docs/protocol.md.

/**
 * @typedef {1 | 2} Seat
 * @typedef {typeof LEVELS[number]} Level
 * @typedef {"friend" | "screen" | Level} Opponent
 * @typedef {{rows: number, columns: number, win: number}} Rules
 * @typedef {{initial: number, increment: number}} TimeControl In milliseconds.
 * @typedef {Rules & {opponent: Opponent, starter: Seat, clock?: TimeControl | null}} Terms
 * @typedef {Terms & {swap?: boolean}} Creation
 * @typedef {[column: number, row: number]} Cell
 * @typedef {[column: number, row: number, seat: Seat]} Disc
 * @typedef {"drop" | "resign" | "take-back" | "rematch" | "accept" | "decline" | "swap" | "withdraw"
 *     | "call-off" | "free"} Action
 * @typedef {{name: string, taken: boolean, present: boolean, wins: number, may: Action[],
 *     time?: number | null}} Occupant
 * @typedef {{reason: string, winner: Seat | null, cells: Cell[], tie?: boolean}} Outcome
 * @typedef {{what: "take-back" | "rematch", seat: Seat, declined: boolean, discs?: number}} Offer
 */

/**
 * The optional fields are those that a server of the first version lacks.
 * @typedef {Terms & {
 *     type: "state", number: number, cause: {type: string, seat: Seat} | null, round: number,
 *     discs: Disc[], landing: (number | null)[], turn: Seat | null, outcome: Outcome | null,
 *     offer: Offer | null, ties: number, watchers: number, seats: [Occupant, Occupant],
 *     swap?: "allowed" | "taken" | null, running?: Seat | null,
 *     previous?: {starter: Seat, columns: number[], outcome: Outcome} | null
 * }} State
 * @typedef {{type: "closed", reason: string, retry: boolean, wait?: number}} Closed
 * @typedef {State | {type: "welcome", seats: Seat[]} | {type: "said", seat: Seat, phrase: string}
 *     | {type: "refused", reason: string} | Closed | {type: "pong"} | {type: "qr", rows: string[]}} ServerMessage
 */

/**
 * @typedef {{secret: string, name?: string, create?: Creation}} Ticket What a hello carries.
 * @typedef {{seat: Seat, after: number} & ({type: "drop", column: number}
 *     | {type: "offer", what: Offer["what"]} | {type: Exclude<Action, "drop" | Offer["what"]>})} Play
 * @typedef {{type: "name", seat: Seat, name: string}} Naming
 * @typedef {Play | Naming | {type: "say", seat: Seat, phrase: string} | {type: "ping"}
 *     | {type: "qr", text: string} | {type: "hello", version: number, join: boolean} & Ticket} ClientMessage
 */

export const FIRST_VERSION = 1;
export const VERSION = 2;
/** The first is no clock. @type {(TimeControl | null)[]} */
export const USUAL_TIMES = [
    null,
    { initial: 60_000, increment: 2_000 },
    { initial: 180_000, increment: 2_000 },
    { initial: 600_000, increment: 5_000 },
];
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

/** A game without a winner is a tie, or else has no result. @param {Outcome} outcome */
export function isTie({ reason, tie }) {
    return tie ?? reason === "full-board";
}

/** The seat that dropped the first disc. @param {State} state */
export function openerOf({ starter, swap }) {
    return swap === "taken" ? other(starter) : starter;
}

/**
 * How many discs two lists have in common from their start.
 * @param {Disc[]} before @param {Disc[]} after
 */
export function sharedDiscs(before, after) {
    const first = after.findIndex((disc, index) => String(disc) !== String(before[index]));
    return first < 0 ? after.length : first;
}
