// One visit to a game: takes the seat, follows the state, and repeats the requests that a lost line swallowed.

import { invitationTo, socketOf } from "./addresses.js";
import { Line } from "./line.js";
import { remember } from "./memory.js";
import { VERSION, occupantOf } from "./protocol.js";

/** @import {Action, Closed, Naming, Play, Seat, ServerMessage, State, Ticket} from "./protocol.js" */

/**
 * @typedef {{state: State, seats: Seat[], online: boolean}} View The game as this browser knows it.
 * @typedef {object} Listener
 * @property {(view: View) => void} changed
 * @property {(closed: Closed | null) => void} lost It keeps trying. `closed` is the server's reason, if it gave one.
 * @property {(closed: Closed) => void} ended It has given up.
 * @property {(reason: string, play: Play | null) => void} refused
 * @property {(seat: Seat, phrase: string) => void} said
 */

/**
 * Which of this browser's seats acts. At one screen that is the mover, but a take-back is for whoever just moved.
 * @param {View} view @param {Action} action
 * @returns {Seat | undefined} Nothing for a watcher.
 */
export function actingSeat({ state, seats }, action) {
    const likeliest = action === "take-back" ? state.discs.at(-1)?.[2] : state.turn;
    return seats.find((seat) => seat === likeliest) ?? seats[0];
}

/** @param {View} view @param {Action} action */
export function may(view, action) {
    const seat = actingSeat(view, action);
    return seat !== undefined && occupantOf(view.state, seat).may.includes(action);
}

export class Client {
    /** @type {View | null} */
    view = null;
    #code;
    #ticket;
    #listener;
    #line;
    /** @type {Seat[]} */
    #seats = [];
    /** @type {Closed | null} */
    #closingReason = null;
    /** @type {Play | null} */
    #unansweredPlay = null;
    #isUnsent = false;
    /** @type {Map<Seat, Naming>} */
    #unansweredNames = new Map();
    /** @type {number[]} At one screen, columns chosen while the move before was on its way. */
    #nextColumns = [];

    /** @param {string} code @param {Ticket} ticket @param {Listener} listener */
    constructor(code, ticket, listener) {
        this.#code = code;
        this.#ticket = ticket;
        this.#listener = listener;
        this.#line = new Line(socketOf(code), invitationTo(code), {
            opened: () => this.#line.send({ type: "hello", version: VERSION, ...this.#ticket }),
            received: (message) => this.#receive(message),
            lost: () => this.#lose(),
        });
    }

    /** The column of a drop that the server has not answered yet. */
    get pendingColumn() {
        return this.#unansweredPlay?.type === "drop" ? this.#unansweredPlay.column : null;
    }

    /** @param {number} column */
    drop(column) {
        if (this.view?.online && this.#seats.length > 1 && this.pendingColumn !== null) {
            this.#nextColumns.push(column);
        } else {
            this.#play("drop", (from) => ({ type: "drop", column, ...from }));
        }
    }

    /** @param {Exclude<Action, "drop">} action */
    act(action) {
        const isOffer = action === "take-back" || action === "rematch";
        this.#play(action, (from) =>
            isOffer ? { type: "offer", what: action, ...from } : { type: action, ...from },
        );
    }

    /** @param {Seat} seat @param {string} name */
    rename(seat, name) {
        this.#unansweredNames.set(seat, { type: "name", seat, name });
        this.#line.send({ type: "name", seat, name });
    }

    /** @param {string} phrase */
    say(phrase) {
        if (!this.#line.send({ type: "say", seat: this.#seats[0] ?? 1, phrase })) {
            this.#listener.refused("offline", null);
        }
    }

    /** @param {Action} action @param {(from: {seat: Seat, after: number}) => Play} request */
    #play(action, request) {
        const seat = this.view && actingSeat(this.view, action);
        if (!this.view || !seat) {
            this.#listener.refused("not-your-seat", null);
            return;
        }
        // Only another column or a resignation takes the place of a request that is waiting to be sent.
        const waiting = this.#unansweredPlay?.type;
        const yields = action === "resign" || (waiting === "drop" && action === "drop");
        if (waiting && !yields && (waiting === "resign" || !this.view.online)) {
            this.#listener.refused("offline", null);
            return;
        }
        this.#unansweredPlay = request({ seat, after: this.view.state.number });
        this.#isUnsent = !this.view.online || !this.#line.send(this.#unansweredPlay);
    }

    /** @param {ServerMessage} message */
    #receive(message) {
        switch (message.type) {
            case "welcome":
                this.#seats = message.seats;
                this.#ticket = { secret: this.#ticket.secret };
                remember(`game:${this.#code}`, this.#ticket);
                break;
            case "state":
                this.#follow(message);
                break;
            case "said":
                this.#listener.said(message.seat, message.phrase);
                break;
            case "refused":
                this.#takeRefusal(message.reason);
                break;
            case "closed":
                this.#closingReason = message;
                if (!message.retry) {
                    this.#line.end();
                    this.#listener.ended(message);
                }
                break;
        }
    }

    /** @param {State} state */
    #follow(state) {
        const isBack = !this.view?.online;
        const { cause } = state;
        const play = this.#unansweredPlay;
        const isAnswered = play && cause?.type === play.type && cause.seat === play.seat;
        const isOvertaken = play && !isAnswered && state.number !== play.after;
        // A resignation holds whatever has been played meanwhile.
        const isRenewed =
            isOvertaken && play.type === "resign" && state.round === this.view?.state.round && !state.outcome;
        if (isAnswered || isOvertaken) {
            this.#unansweredPlay = isRenewed ? { ...play, after: state.number } : null;
        }
        if (cause?.type === "name") {
            this.#unansweredNames.delete(cause.seat);
        }
        this.view = { state, seats: this.#seats, online: true };
        if (isBack || isRenewed) {
            for (const request of [this.#unansweredPlay ?? [], ...this.#unansweredNames.values()].flat()) {
                this.#line.send(request);
            }
        }
        const next = this.#unansweredPlay ? undefined : this.#nextColumns.shift();
        if (next !== undefined) {
            this.drop(next);
        }
        this.#listener.changed(this.view);
        if (isOvertaken && !isRenewed && this.#isUnsent) {
            this.#listener.refused("overtaken", null);
        }
        this.#isUnsent = false;
    }

    /** @param {string} reason */
    #takeRefusal(reason) {
        if (reason === "stale") {
            return; // The newer state has come, and has settled that request.
        }
        const play = this.#unansweredPlay;
        if (reason === "name-too-long") {
            this.#unansweredNames.clear();
        } else if (reason !== "too-many-phrases") {
            this.#unansweredPlay = null;
            this.#nextColumns = [];
        }
        this.#listener.refused(reason, play);
    }

    #lose() {
        // Further taps on a board that did not answer were impatience, not moves.
        this.#nextColumns = [];
        if (this.view?.online) {
            this.view = { ...this.view, online: false };
            this.#listener.changed(this.view);
        }
        this.#listener.lost(this.#closingReason);
        this.#closingReason = null;
    }
}
