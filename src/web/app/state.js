// All that the app shows, and the ways in which its parts act.
import { Speaker } from "../sounds.js";

/** @import {Engine} from "./engine.js" */
/** @import {CommandName, Dialog, Frame, Message} from "./views.js" */

export const state = {
    /** @type {Engine | null} */
    engine: null,
    /** @type {Frame | null} Null while the app loads. */
    frame: null,
    /** @type {Record<string, string>} */
    labels: {},
    /** @type {Dialog | null} */
    dialog: null,
    /** @type {{text: string, isWarning: boolean} | null} */
    notice: null,
    /** Grows with each new activity, whose parts then start afresh. */
    scene: 0,
    speaker: new Speaker(),
    redraw() {},
};

let noticeTimer = 0;

/** @param {string} key */
export const label = (key) => state.labels[key] ?? "";

/** @param {Message} message */
export const send = (message) => state.engine?.send(message);

/** @param {CommandName} name @param {number} [number] */
export const command = (name, number) => send({ type: "command", name, number });

/** It stays long enough for a slow reader. An empty one clears the last. @param {string} text */
export function tell(text, isWarning = false) {
    state.notice = text ? { text, isWarning } : null;
    clearTimeout(noticeTimer);
    noticeTimer = text ? setTimeout(() => tell(""), 2000 + 80 * text.length) : 0;
    state.redraw();
}

/**
 * The computer's disc waits while a dialog is open. Closing it withdraws its question, unless that has been
 * answered, since the answer may have brought the next one.
 * @param {Dialog | null} dialog
 */
export function showDialog(dialog, isAnswered = false) {
    if (Boolean(dialog) !== Boolean(state.dialog)) {
        send({ type: "cover", isOn: dialog !== null, withdraws: !dialog && !isAnswered });
    }
    state.dialog = dialog;
    state.redraw();
}

/** What Back and Escape do. */
export function goBack() {
    const view = state.frame?.view;
    const panel = view?.kind === "board" ? view.panel.kind : "";
    if (state.dialog) {
        showDialog(null);
    } else {
        command(panel === "play" ? "home" : panel === "retry" ? "review" : "back");
    }
}
