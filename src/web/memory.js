// What this browser remembers between visits.

/** @import {Creation, Ticket} from "./protocol.js" */

/**
 * @typedef {{name: string, muted: boolean, language: string, setup: Creation, lastGame: string | null}
 *     & Record<`game:${string}`, Ticket>} Memory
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
