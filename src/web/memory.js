// What this browser remembers between visits.

/** @import {Person} from "./people.js" */
/** @import {Ticket} from "./protocol.js" */
/** @import {Choice, Level} from "./setup.js" */
/** @import {Visit} from "./visits.js" */

/**
 * A visit is false once there is nothing to go on with.
 * @typedef {{name: string, muted: boolean, language: string, setup: Choice, level: Level, lastGame: string | null}
 *     & {people: Person[], secondName: string}
 *     & Record<`game:${string}`, Ticket> & Record<`visit:${string}`, Visit | false>} Memory
 */

const PREFIX = "connectx:";

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @returns {Memory[Key] | null}
 */
export function recall(key) {
    try {
        return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    } catch {
        return null;
    }
}

/** The codes of the games for which it has a secret. */
export function rememberedCodes() {
    const start = `${PREFIX}game:`;
    try {
        return Object.keys(localStorage).flatMap((key) =>
            key.startsWith(start) ? key.slice(start.length) : [],
        );
    } catch {
        return [];
    }
}

/**
 * False if the browser refuses: its storage is blocked or full.
 * @template {keyof Memory} Key
 * @param {Key} key @param {Memory[Key]} value
 */
export function remember(key, value) {
    try {
        localStorage.setItem(PREFIX + key, JSON.stringify(value));
        return true;
    } catch {
        return false;
    }
}
