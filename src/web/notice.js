// The screen for when there is no game to show: not yet, or not at all.

import { find, showScreen } from "./dom.js";
import { shieldFromTaps } from "./taps.js";
import { PRODUCT } from "./text.js";

/** @param {string} sentence */
export function showNotice(sentence) {
    showScreen("notice");
    document.title = PRODUCT;
    find("ways-on").hidden = true;
    if (find("notice-text").textContent !== sentence) {
        find("notice-text").textContent = sentence;
    }
}

/**
 * A notice that will not pass by itself, so it offers ways on.
 * @param {string} sentence @param {{retry?: (() => void) | null, otherWay?: {label: string, take(): void}}} ways
 */
export function showDeadEnd(sentence, { retry = () => location.reload(), otherWay } = {}) {
    showNotice(sentence);
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    find("ways-on").hidden = false;
    shieldFromTaps();
    Object.assign(find("retry"), { hidden: !retry, onclick: retry });
    Object.assign(find("other-way"), {
        hidden: !otherWay,
        textContent: otherWay?.label,
        onclick: otherWay?.take,
    });
    // A link to the present address would keep the state, and open the same thing again.
    find("go-home").onclick = () => history.replaceState(null, "");
}
