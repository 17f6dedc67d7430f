// The keyboard: the window's keys for a board, and where the focus goes when the actions on offer change.
import { find } from "../dom.js";
import { command, goBack, send, state } from "./state.js";

/** @import {BoardView, View} from "./views.js" */

let usesKeys = false;

/** @param {BoardView} view @returns {Record<string, () => void>} */
function keysFor(view) {
    const act = (/** @type {string} */ id) => () => send({ type: "act", id });
    return {
        "Ctrl+z": () => command("undo"),
        "Ctrl+y": () => command("redo"),
        PageUp: () => command("lookAt", view.selectedMove - 1),
        PageDown: () => command("lookAt", view.selectedMove + 1),
        Home: () => command("lookAt", 0),
        End: () => command("lookAt", view.lastMove),
        ",": () => command("ghosts", view.ghostCount - 1),
        ".": () => command("ghosts", view.ghostCount + 1),
        a: act("analysis"),
        b: act("previous-mistake"),
        h: act("hint"),
        m: () => state.speaker.toggle(),
        n: act("next-mistake"),
        p: act("pause"),
        r: () => command("review"),
        s: () => command("study"),
        t: act("threats"),
    };
}

export function listenToKeys() {
    addEventListener("pointerdown", () => (usesKeys = false));
    addEventListener("keydown", (event) => {
        usesKeys = true;
        const view = state.frame?.view;
        if (!view || state.dialog || event.altKey || event.defaultPrevented) {
            return;
        }
        const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
        const keys = { Escape: goBack, ...(view.kind === "board" ? keysFor(view) : {}) };
        const action = new Map(Object.entries(keys)).get(
            event.ctrlKey || event.metaKey ? `Ctrl+${key}` : key,
        );
        if (action) {
            event.preventDefault();
            action();
        }
    });
}

/** To the obvious next step, or else the board or the heading. A finger or a mouse needs no focus. @param {View} view */
export function focusNextStep(view) {
    const app = find("app");
    const hasLostFocus = !app.contains(document.activeElement);
    const suggested = "suggested" in view && view.suggested;
    const columns = usesKeys ? [...app.querySelectorAll(".columns button")] : [];
    if (
        state.dialog ||
        !(hasLostFocus || usesKeys) ||
        (!suggested && columns.some((at) => at.matches(":focus")))
    ) {
        return;
    }
    const next = suggested
        ? app.querySelector(`[data-id="${suggested}"]`)
        : columns[Math.floor(columns.length / 2)];
    const target = (usesKeys && next) || app.querySelector("h1");
    if (target instanceof HTMLElement) {
        target.focus({ preventScroll: true });
    }
}
