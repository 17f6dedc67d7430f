// One visit to a game: takes a seat if asked to, follows the state, and repeats the requests that a lost line swallowed.

import { invitationTo, socketOf } from "./addresses.js";
import { Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { FIRST_VERSION, VERSION, occupantOf } from "./protocol.js";

/** @import {Action, Closed, Naming, Play, Seat, ServerMessage, State, Ticket} from "./protocol.js" */

/**
 * @typedef {{state: State, seats: Seat[], online: boolean}} View The game as this browser knows it.
 * @typedef {object} Listener
 * @property {(view: View) => void} changed
 * @property {(closed: Closed | null) => void} lost It keeps trying. `closed` is the server's reason, if it gave one.
 * @property {(closed: Closed) => void} ended It has given up.
 * @property {(reason: string, play: Play | null) => void} refused
 * @property {(seat: Seat, phrase: string) => void} said
 * @property {() => void} invited An old server shows no game before `join`.
 * @property {() => void} forgetful The browser will not store the seat.
 * @property {(rows: string[]) => void} drawn The answer to `drawCode`.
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
    /** A resignation waits behind the request that was made before it. */
    #resignsNext = false;
    #version = VERSION;
    #joins = false;
    #isPrivate;

    /**
     * @param {string} code @param {Ticket} ticket @param {Listener} listener
     * @param {boolean} isPrivate The secret is from a private link.
     */
    constructor(code, ticket, listener, isPrivate) {
        this.#isPrivate = isPrivate;
        this.#code = code;
        this.#ticket = ticket;
        this.#listener = listener;
        this.#line = new Line(socketOf(code), invitationTo(code), {
            opened: () =>
                this.#line.send({
                    type: "hello",
                    version: this.#version,
                    join: this.#joins,
                    ...this.#ticket,
                }),
            received: (message) => this.#receive(message),
            lost: () => this.#lose(),
        });
        if (ticket.create) {
            this.#keepTicket();
        }
    }

    /** Whoever opens this has this browser's seat. */
    get seatLink() {
        return `${invitationTo(this.#code)}#seat=${this.#ticket.secret}`;
    }

    /** @param {string} name */
    join(name) {
        // Another tab may have joined meanwhile.
        this.#ticket = { secret: recall(`game:${this.#code}`)?.secret ?? this.#ticket.secret, name };
        this.#joins = true;
        this.#keepTicket();
        this.#line.restart();
    }

    /** Before the hello: a seat that was taken with a forgotten secret would be lost for good. */
    #keepTicket() {
        if (!remember(`game:${this.#code}`, this.#ticket)) {
            this.#listener.forgetful();
        }
    }

    /** @param {string} text */
    drawCode(text) {
        if (this.#version > FIRST_VERSION) {
            this.#line.send({ type: "qr", text });
        }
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
        // Only another column takes the place of a request that is waiting to be sent.
        const waiting = this.#unansweredPlay?.type;
        if (action === "resign" && waiting && waiting !== "resign") {
            this.#resignsNext = true;
            return;
        }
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
                this.#sitDown(message.seats);
                break;
            case "qr":
                this.#listener.drawn(message.rows);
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
                if (message.reason === "bad-version" && this.#version > FIRST_VERSION) {
                    this.#fallBack();
                } else if (!message.retry) {
                    this.#end(message);
                }
                break;
        }
    }

    /** @param {Closed | string} reason */
    #end(reason) {
        this.#line.end();
        this.#listener.ended(typeof reason === "string" ? { type: "closed", reason, retry: false } : reason);
    }

    /** @param {Seat[]} seats */
    #sitDown(seats) {
        if (seats.length === 0 && (this.#isPrivate || this.#seats.length > 0)) {
            this.#end(this.#isPrivate ? "bad-seat-link" : "seat-freed");
            return;
        }
        this.#seats = seats;
        this.#joins = this.#isPrivate = false;
        const { secret } = this.#ticket;
        this.#ticket = { secret };
        // A private link must not cost this browser its own seat in the game.
        const holdsOther = recall(`game:${this.#code}`)?.secret !== secret && recall(`visit:${this.#code}`);
        if (seats.length > 0 && !holdsOther) {
            this.#keepTicket();
        }
    }

    /** The first version has no clocks and no swap, and its hello takes any free seat. */
    #fallBack() {
        const { create } = this.#ticket;
        this.#closingReason = null;
        this.#version = FIRST_VERSION;
        if (create?.clock || create?.swap) {
            this.#end("old-server");
        } else if (create || this.#joins || this.#isPrivate || recall(`game:${this.#code}`)) {
            this.#line.restart();
        } else {
            this.#line.end();
            this.#listener.invited();
        }
    }

    /** @param {State} state */
    #follow(state) {
        const isBack = !this.view?.online;
        const before = this.view?.state;
        const { cause } = state;
        const play = this.#unansweredPlay;
        const isAnswered = play && cause?.type === play.type && cause.seat === play.seat;
        const isOvertaken = play && !isAnswered && state.number !== play.after;
        // A resignation holds whatever has been played meanwhile.
        const isRenewed =
            isOvertaken && play.type === "resign" && state.round === before?.round && !state.outcome;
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
        // A socket that had died unnoticed swallowed it.
        const isMissing =
            isBack &&
            play?.type === "drop" &&
            state.round === before?.round &&
            state.discs[before.discs.length]?.[0] !== play.column;
        if (isOvertaken && !isRenewed && (this.#isUnsent || isMissing)) {
            this.#listener.refused("overtaken", null);
        }
        this.#isUnsent = false;
        this.#resignIfDue();
    }

    #resignIfDue() {
        if (this.#resignsNext && !this.#unansweredPlay) {
            this.#resignsNext = false;
            this.act("resign");
        }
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
        this.#resignIfDue();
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
