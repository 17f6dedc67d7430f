// Counts the clocks down between the server's states, and warns a player whose time is short.

import { SEATS, occupantOf } from "./protocol.js";

/** @import {View} from "./client.js" */
/** @import {Seat, TimeControl} from "./protocol.js" */

const TICK_MS = 200;

/** With less than this left, time is short. @param {TimeControl} control */
const warningOf = ({ initial }) => Math.min(Math.max(initial / 8, 10_000), 60_000, initial / 2);

/** "2:58", rounded up. @param {number} ms */
function faceOf(ms) {
    const seconds = Math.ceil(ms / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Clocks {
    #listener;
    /** @type {View | null} */
    #view = null;
    #cameAt = 0;
    #timer = 0;
    #isWarned = false;

    /** @param {{show(seat: Seat, face: string, isShort: boolean): void, warn(face: string): void}} listener */
    constructor(listener) {
        this.#listener = listener;
    }

    /** @param {View} view */
    follow(view) {
        if (view.state !== this.#view?.state) {
            this.#cameAt = performance.now();
        }
        this.#view = view;
        clearInterval(this.#timer);
        this.#tick(view);
        if (view.state.running) {
            this.#timer = setInterval(() => this.#tick(view), TICK_MS);
        }
    }

    /** @param {View} view */
    #tick({ state, seats }) {
        for (const seat of state.clock ? SEATS : []) {
            const spent = seat === state.running ? performance.now() - this.#cameAt : 0;
            const left = Math.max(0, (occupantOf(state, seat).time ?? 0) - spent);
            const isShort = Boolean(state.clock && left <= warningOf(state.clock));
            this.#listener.show(seat, occupantOf(state, seat).taken ? faceOf(left) : "", isShort);
            if (seats.includes(seat)) {
                const warns = isShort && seat === state.running && !this.#isWarned;
                this.#isWarned = isShort && (warns || this.#isWarned);
                if (warns) {
                    this.#listener.warn(faceOf(left));
                }
            }
        }
    }
}
