// A button over each column, for finger, pointer, keyboard and screen reader alike.

import { make } from "./dom.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";

/** @import {State} from "./protocol.js" */

/** The columns' keys, from the left. */
const DIGITS = "1234567890";

export class Columns {
    element = make("div", { class: "columns", role: "group", "aria-label": text.LABELS.board });
    /** @type {number | null} The column that the mouse or the keyboard is at. A finger leaves none behind. */
    aimed = null;
    /** @type {HTMLButtonElement[]} */
    #buttons = [];
    #listener;

    /** @param {{drop(column: number): void, aim(): void, leave(): void}} listener */
    constructor(listener) {
        this.#listener = listener;
        this.element.onpointerleave = () => this.#aim(null);
    }

    /** Sets the number of columns, and what a screen reader calls each. @param {string[]} names */
    label(names) {
        if (this.aimed !== null && this.aimed >= names.length) {
            this.aimed = null;
        }
        this.#buttons.splice(names.length).forEach((button) => button.remove());
        while (this.#buttons.length < names.length) {
            this.#addButton(this.#buttons.length);
        }
        names.forEach((name, column) => this.#buttons[column]?.setAttribute("aria-label", name));
    }

    /** Labels each column with its discs. @param {Pick<State, "discs" | "landing">} state */
    show({ discs, landing }) {
        this.label(
            landing.map((row, column) => {
                const colours = discs
                    .filter((disc) => disc[0] === column)
                    .map((disc) => text.COLOURS[disc[2]]);
                return text.columnName({ column: column + 1, colours, isFull: row === null });
            }),
        );
    }

    focus() {
        this.#buttons[this.aimed ?? Math.floor(this.#buttons.length / 2)]?.focus({ preventScroll: true });
    }

    /**
     * True if the key was one of the board's. A key that is held down drops one disc only.
     * @param {KeyboardEvent} event
     */
    press({ key, repeat }) {
        const focused = this.#buttons.findIndex((button) => button === document.activeElement);
        const dropsHere = focused >= 0 && ["Enter", " ", "ArrowDown"].includes(key);
        const column = dropsHere ? focused : [...DIGITS].indexOf(key);
        if (column >= 0) {
            this.#moveTo(column);
            if (!repeat) {
                this.#listener.drop(column);
            }
        } else if (key === "ArrowLeft" || key === "ArrowRight") {
            const step = key === "ArrowLeft" ? -1 : 1;
            this.#moveTo(focused >= 0 ? focused + step : Math.floor(this.#buttons.length / 2));
        } else if (key === "ArrowUp" && focused >= 0) {
            this.#listener.leave();
        } else {
            return false;
        }
        return true;
    }

    /** @param {number} column */
    #addButton(column) {
        const button = make("button", {}, make("span", {}, String(column + 1)));
        button.onclick = ({ detail: clicks }) => {
            this.#listener.drop(column);
            if (clicks > 0) {
                shieldFromTaps(); // The next turn has appeared beneath the finger.
            }
        };
        button.onpointerenter = button.onpointermove = (event) =>
            event.pointerType === "touch" || this.#aim(column);
        button.onfocus = () => button.matches(":focus-visible") && this.#aim(column);
        button.onblur = () => button.matches(":hover") || (this.aimed === column && this.#aim(null));
        this.#buttons.push(button);
        this.element.append(button);
    }

    /** @param {number} column Past an edge, nothing moves. */
    #moveTo(column) {
        const button = this.#buttons[column];
        if (button) {
            button.focus();
            this.#aim(column);
        }
    }

    /** @param {number | null} column */
    #aim(column) {
        if (column !== this.aimed) {
            this.aimed = column;
            this.#listener.aim();
        }
    }
}
