// What this browser knows of its games on the server, for the front page and for History.

import { invitationTo, socketOf } from "./addresses.js";
import { recall, remember, rememberedCodes } from "./memory.js";
import { FIRST_VERSION, VERSION, awaitsFriend } from "./protocol.js";
import { keepDistantGame } from "./store.js";

/** @import {Opponent, Seat, ServerMessage, State} from "./protocol.js" */

/**
 * @typedef {{opponent: Opponent, names: string[], seats: Seat[], turn: Seat | null,
 *     number: number, playedAt: number}} Visit An unfinished game, as last seen. Nobody has the turn while it
 *     waits for the friend. The time is in seconds.
 */

/** Asking after a game that has expired counts as a wrong guess, of which a network has only so many. */
const MOST_ASKED = 20;
const ANSWER_MS = 10_000;

/**
 * Notes how a game stands. Returns its key in History, if it is a finished one of this browser's with a friend.
 * @param {string} code @param {{state: State, seats: Seat[]}} view @param {boolean} isPlayed Not just asked after.
 */
export async function noteVisit(code, { state, seats }, isPlayed) {
    const { opponent, turn, number, offer } = state;
    // A rematch that this browser has asked for can begin without it.
    const awaitsRematch = !turn && offer !== null && !offer.declined && seats.includes(offer.seat);
    if (seats.length > 0 && (turn || awaitsRematch)) {
        const before = recall(`visit:${code}`) || { number, playedAt: recall("lastGame") === code ? 1 : 0 };
        remember(`visit:${code}`, {
            ...{ opponent, number, seats },
            names: state.seats.map(({ name }) => name),
            turn: awaitsFriend(state) ? null : turn,
            playedAt: isPlayed || number !== before.number ? Date.now() / 1000 : before.playedAt,
        });
    } else if (seats.length > 0 || !isPlayed) {
        forgetVisit(code);
    }
    const isKept = !turn && seats.length > 0 && opponent === "friend";
    return isKept ? keepDistantGame(state, invitationTo(code)) : null;
}

/** The game is no longer listed. Its seat is kept. @param {string} code */
export function forgetVisit(code) {
    remember(`visit:${code}`, false);
}

/** Newest first. `visit` is null for a seat that was stored without one, until the server has told of it. */
export function openVisits() {
    const isWelcomed = (/** @type {string} */ code) =>
        String(Object.keys(recall(`game:${code}`) ?? {})) === "secret";
    const timeOf = (/** @type {{code: string, visit: Visit | null}} */ { code, visit }) =>
        visit?.playedAt ?? Number(recall("lastGame") === code);
    return rememberedCodes()
        .filter(isWelcomed)
        .flatMap((code) => {
            const visit = recall(`visit:${code}`);
            return visit === false ? [] : [{ code, visit }];
        })
        .sort((one, other) => timeOf(other) - timeOf(one));
}

/** Peeks at the state. False if the server did not tell. @param {string} code @returns {Promise<boolean>} */
function askAfter(code, version = VERSION) {
    return new Promise((resolve) => {
        const socket = new WebSocket(socketOf(code));
        /** @param {boolean | Promise<boolean>} isAnswered */
        const end = (isAnswered) => {
            socket.onmessage = socket.onclose = null;
            socket.close();
            resolve(isAnswered);
        };
        /** @type {Seat[]} */
        let seats = [];
        socket.onopen = () =>
            socket.send(JSON.stringify({ type: "hello", version, peek: true, ...recall(`game:${code}`) }));
        socket.onclose = () => end(false);
        socket.onmessage = ({ data }) => {
            /** @type {ServerMessage} */
            const message = JSON.parse(data);
            if (message.type === "welcome") {
                seats = message.seats;
            } else if (message.type === "state") {
                noteVisit(code, { state: message, seats }, false);
                end(true);
            } else if (
                message.type === "closed" &&
                message.reason === "bad-version" &&
                version > FIRST_VERSION
            ) {
                end(askAfter(code, FIRST_VERSION));
            } else if (
                message.type === "closed" &&
                ["no-such-game", "too-many-watchers"].includes(message.reason)
            ) {
                forgetVisit(code);
                end(true);
            }
        };
        setTimeout(end, ANSWER_MS, false);
    });
}

/** Brings the visits up to date, for as long as the server answers and `goesOn` holds. @param {() => boolean} goesOn */
export async function askAfterVisits(goesOn) {
    for (const { code } of openVisits().slice(0, MOST_ASKED)) {
        if (!(await askAfter(code).catch(() => false)) || !goesOn()) {
            return;
        }
    }
}
