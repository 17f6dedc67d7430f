// Steps through a finished game at a distance: the one on the board, or the one before a rematch.

import { find } from "./dom.js";
import { other } from "./protocol.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";

/** @import {Cell, Disc, Rules, State} from "./protocol.js" */
/** @typedef {Rules & {discs: Disc[], line: Cell[]}} Picture */

/** @param {State} state @returns {Picture} */
const pictureOf = (state) => ({ ...state, line: state.outcome?.cells ?? [] });

/** @param {State} state @returns {Picture | null} */
function previousOf({ rows, columns, win, previous }) {
    if (!previous) {
        return null;
    }
    const discs = previous.columns.map((column, index) => {
        const row = previous.columns.slice(0, index).filter((earlier) => earlier === column).length;
        return /** @type {Disc} */ ([
            column,
            row,
            index % 2 === 0 ? previous.starter : other(previous.starter),
        ]);
    });
    return { rows, columns, win, discs, line: previous.outcome.cells };
}

export class Replay {
    /** @type {State | null} */
    #state = null;
    /** @type {{game: Picture, moves: number} | null} What is on show in place of the game as it stands. */
    #looking = null;
    #changed;

    /** @param {() => void} changed */
    constructor(changed) {
        this.#changed = changed;
        find("step-back").onclick = () => this.step(-1);
        find("step-on").onclick = () => this.step(1);
        find("leave-replay").onclick = () => this.leave();
    }

    /** Whether another game, or an earlier position, hides the game as it stands. */
    get isLooking() {
        return this.#looking !== null;
    }

    /** The whole game that is on show. */
    get game() {
        return this.#looking?.game ?? (this.#state && pictureOf(this.#state));
    }

    /** Brings the controls up to date, and returns what the board is to show. @param {State} state @returns {Picture} */
    pictureFor(state) {
        this.#state = state;
        const { game, moves } = this.#looking ?? { game: pictureOf(state), moves: state.discs.length };
        const isOffered = this.isLooking || (state.outcome !== null && moves > 0);
        if (isOffered && find("replay").hidden) {
            shieldFromTaps(find("play"));
        }
        find("replay").hidden = !isOffered;
        find("leave-replay").hidden = !this.isLooking || state.outcome !== null;
        find("last-game").hidden = !state.previous;
        find("replay-place").textContent = text.place(moves, game.discs.length);
        find("step-back").setAttribute("aria-disabled", String(moves === 0));
        find("step-on").setAttribute("aria-disabled", String(moves === game.discs.length));
        return moves === game.discs.length ? game : { ...game, discs: game.discs.slice(0, moves), line: [] };
    }

    /** Returns false if there is no finished game on show. @param {number} by */
    step(by) {
        const { game } = this;
        if (!game || find("replay").hidden) {
            return false;
        }
        const moves = Math.min(
            Math.max((this.#looking?.moves ?? game.discs.length) + by, 0),
            game.discs.length,
        );
        const isLatest = moves === game.discs.length && String(game.discs) === String(this.#state?.discs);
        this.#looking = isLatest && this.#state?.outcome ? null : { game, moves };
        this.#changed();
        return true;
    }

    showPrevious() {
        const game = this.#state && previousOf(this.#state);
        this.#looking = game && { game, moves: game.discs.length };
        this.#changed();
    }

    leave() {
        this.#looking = null;
        shieldFromTaps();
        this.#changed();
    }
}
