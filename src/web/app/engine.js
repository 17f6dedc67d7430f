// The page's end of the worker: sends it messages, stores what changes, and only then hands each frame on.
import { IS_LANGUAGE_CHOSEN, LANGUAGE_CODE } from "../language.js";
import { readAll, watch, write } from "../store.js";
import * as text from "./text.js";

/** @import {Changes} from "../store.js" */
/** @import {Frame, Message} from "./views.js" */

/** The smallest module that uses both 128-bit vectors and exceptions: a tag, and a function with a v128 result. */
// prettier-ignore
const PROBE = Uint8Array.of(
    0, 97, 115, 109, 1, 0, 0, 0, 1, 8, 2, 96, 0, 0, 96, 0, 1, 123, 3, 2, 1, 1, 13, 3, 1, 0, 0,
    10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
);

export class Engine {
    /** Whether something waits for the browser's storage to work again. */
    hasUnstored = false;

    #worker;
    #listener;
    #signal = "";
    #serial = 0;
    /** @type {Changes[]} */
    #backlog = [];
    /** Messages wait for the stored records to be read, and frames for their changes to be stored. */
    #sent;
    #shown = Promise.resolve();
    #channel;

    /**
     * Throws an Error with a sentence if this browser cannot run it.
     * @param {{show(frame: Frame): void, fail(sentence: string): void}} listener
     */
    constructor(listener) {
        if (typeof WebAssembly !== "object" || !WebAssembly.validate(PROBE)) {
            throw new Error(text.TOO_OLD);
        }
        this.#listener = listener;
        this.#worker = new Worker(new URL("worker.js", import.meta.url));
        this.#worker.onerror = (event) => {
            event.preventDefault();
            this.#fail(text.NO_DOWNLOAD);
        };
        this.#worker.onmessage = ({ data }) => {
            if (data.fault) {
                console.warn(data.detail);
                this.#fail(data.fault === "download" ? text.NO_DOWNLOAD : text.CRASHED);
            } else {
                this.#shown = this.#shown.then(() => this.#store(data)).then(() => listener.show(data));
            }
        };

        /** @type {Set<string | number>} A change made during the first read may be heard as well as read. */
        const known = new Set();
        const isNew = (/** @type {{key: string | number}} */ row) => !known.has(row.key);
        this.#channel = watch(async (changes) => {
            await this.#sent;
            const fresh = { games: changes.games?.filter(isNew), practice: changes.practice?.filter(isNew) };
            this.send({ type: "stored", changes: { ...changes, ...fresh } });
        });
        this.#sent = readAll()
            .catch(() => ({ games: [], practice: [], settings: {} }))
            .then((records) => {
                [...records.games, ...records.practice].forEach((row) => known.add(row.key));
                this.#post({
                    type: "start",
                    records,
                    seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
                    language: LANGUAGE_CODE,
                    isLanguageChosen: IS_LANGUAGE_CHOSEN,
                    isAnimated: !matchMedia("(prefers-reduced-motion: reduce)").matches,
                });
            });
    }

    /** Returns the number that the frame which answers it has. @param {Message} message */
    send(message) {
        const serial = ++this.#serial;
        this.#sent = this.#sent.then(() => this.#post({ ...message, serial }));
        return serial;
    }

    /** @param {object} message */
    #post(message) {
        const earlier = this.#signal;
        this.#signal = URL.createObjectURL(new Blob(["."]));
        this.#worker.postMessage({ ...message, signal: this.#signal });
        URL.revokeObjectURL(earlier);
    }

    /** What could not be stored is tried again with each later change. @param {Frame} frame */
    async #store({ changes }) {
        if (changes) {
            this.#backlog.push(changes);
            await write(this.#backlog, this.#channel).then(
                () => (this.#backlog = []),
                () => {},
            );
            this.hasUnstored = this.#backlog.length > 0;
        }
    }

    /** @param {string} sentence */
    #fail(sentence) {
        this.#worker.terminate();
        this.#channel.close();
        this.#listener.fail(sentence);
    }
}
