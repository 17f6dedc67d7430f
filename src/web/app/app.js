// The app: games, the coach, practice and History, as the presenters in the worker show them. The front page and
// games with friends are the page's own, and load none of this.
import { find, make, showScreen } from "../dom.js";
import { announce } from "../news.js";
import { shieldFromTaps } from "../taps.js";
import { BoardScreen } from "./board_screen.js";
import { Dialogs } from "./dialogs.js";
import { EditorScreen } from "./editor.js";
import { Engine } from "./engine.js";
import { saveFile } from "./files.js";
import { HistoryScreen } from "./history.js";
import { focusNextStep, listenToKeys } from "./keys.js";
import { PeopleScreen, followPeople } from "./people.js";
import { PracticeScreen } from "./practice.js";
import { h, render } from "./preact.js";
import { goBack, send, showDialog, state, tell } from "./state.js";
import * as text from "./text.js";

/** @import {Rules, Seat} from "../protocol.js" */
/** @import {Effect, Frame, View} from "./views.js" */

/**
 * @typedef {{start: Rules & {who: string[], names: string[], starter: Seat, swap: boolean}} | {link: string} | {resume: string}
 *     | {review: string} | {show: "practice" | "history" | "people" | "editor" | "paste"}} Request
 */

/** @type {{serial: number, resolve(): void, reject(error: Error): void} | null} The call of openApp that is open. */
let visit = null;
/** @type {Promise<unknown> | null} */
let styled = null;

/** @param {{view: View}} props */
function Screen({ view }) {
    switch (view.kind) {
        case "board":
            return h(BoardScreen, { view });
        case "editor":
            return h(EditorScreen, { view });
        case "practice":
            return h(PracticeScreen, { view });
        case "history":
            return h(HistoryScreen, { view });
        case "people":
            return h(PeopleScreen, { view });
        default:
            return null;
    }
}

function draw() {
    const { frame, notice, engine, scene } = state;
    const parts = visit && [
        engine?.hasUnstored && h("p", { class: "unsaved", role: "alert" }, text.NOT_SAVING),
        frame
            ? h(Screen, { view: frame.view, key: scene })
            : h("p", { class: "loading", role: "status" }, text.LOADING),
        notice &&
            !state.dialog &&
            h("p", { class: `toast ${notice.isWarning ? "warning" : ""}` }, notice.text),
        h(Dialogs, null),
    ];
    render(parts, find("app"));
}

/** @param {Error} [error] */
function leave(error) {
    const ended = visit;
    visit = null;
    Object.assign(state, { frame: null, dialog: null, notice: null });
    draw();
    history.replaceState(null, "", location.pathname + location.search);
    document.title = "ConnectX";
    error ? ended?.reject(error) : ended?.resolve();
}

/** @param {Effect} effect */
function carryOut(effect) {
    if (effect.kind === "sound") {
        effect.name && state.speaker.play(effect.name);
    } else if (effect.kind === "notice") {
        tell(effect.text, effect.isWarning);
        effect.text && announce(effect.text);
    } else if (effect.kind === "announce") {
        announce(effect.text);
    } else if (effect.kind === "join") {
        location.assign(effect.link);
    } else if (effect.kind === "switched") {
        state.scene += 1;
        showDialog(null, true);
    } else if (effect.kind !== "refocus") {
        showDialog(effect);
    }
}

/** The sentences that a screen reader is told of when they appear. @param {Frame | null} frame */
function sentencesIn(frame) {
    const spoken = frame ? [...find("app").querySelectorAll("[data-spoken]")] : [];
    return spoken.map((element) => element.textContent ?? "").filter(Boolean);
}

/** @param {Frame} frame */
function show(frame) {
    state.labels = frame.labels ?? state.labels;
    followPeople(frame);
    // What comes before the answer to the request is about an earlier visit.
    if (!visit || (!state.frame && frame.answers !== visit.serial)) {
        return;
    }
    const [isFirst, before, scene] = [!state.frame, sentencesIn(state.frame), state.scene];
    const pasting = state.dialog?.kind === "paste" ? state.dialog : null;
    state.redraw = () => {};
    state.frame = frame;
    frame.effects.forEach(carryOut);
    if (frame.sharing) {
        showDialog({ kind: "share", ...frame.sharing });
    }
    if (frame.backup) {
        saveFile(`connectx-backup-${new Date().toISOString().slice(0, 10)}.json`, frame.backup);
    }
    state.redraw = draw;
    if (isFirst && pasting) {
        showDialog(pasting);
    }
    if (frame.view.kind === "home" && !state.dialog) {
        leave(isFirst && state.notice ? new RangeError(state.notice.text) : undefined);
        return;
    }

    draw();
    document.title = frame.title;
    const resume = frame.gameId === null ? undefined : String(frame.gameId);
    if (history.state?.resume !== resume) {
        history.replaceState({ resume }, "");
    }
    announce(...sentencesIn(frame).filter((sentence) => !before.includes(sentence)));
    if (scene !== state.scene) {
        scrollTo(0, 0);
        shieldFromTaps();
    }
    if (frame.effects.some(({ kind }) => kind === "refocus" || kind === "switched")) {
        focusNextStep(frame.view);
    }
}

/** @param {string} sentence */
function fail(sentence) {
    state.engine = null;
    if (visit) {
        leave(new Error(sentence));
    }
}

function start() {
    styled ??= Promise.all(
        ["app.css", "screen.css", "marks.css", "pages.css", "people.css"].map((name) => {
            const sheet = make("link", { rel: "stylesheet", href: new URL(name, import.meta.url).href });
            document.head.append(sheet);
            return new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
        }),
    );
    return (state.engine ??= new Engine({ show, fail }));
}

/** Starts the download and the worker ahead of need. Whatever fails is told by openApp. */
export function warmUp() {
    try {
        start();
    } catch {
        return;
    }
}

/** @param {Request} request */
function forWorker(request) {
    if ("link" in request) {
        return { link: [...new URLSearchParams(request.link)] };
    }
    if ("resume" in request || "review" in request) {
        return {
            game: Number("resume" in request ? request.resume : request.review),
            forReview: "review" in request,
        };
    }
    return "show" in request && request.show === "paste" ? {} : request;
}

/**
 * Shows the app until the player leaves it for the front page. Rejects with a sentence if it cannot run, and with a
 * RangeError if it cannot open what was asked for. A call that is still open never ends.
 * @param {Request} request @returns {Promise<void>}
 */
export async function openApp(request) {
    const engine = start();
    await styled;
    history.replaceState(null, "", location.pathname + location.search);
    if (!visit) {
        history.pushState({}, "");
    }
    return new Promise((resolve, reject) => {
        visit = { serial: engine.send({ type: "open", request: forWorker(request) }), resolve, reject };
        Object.assign(state, { frame: null, notice: null, redraw: draw });
        state.dialog = "show" in request && request.show === "paste" ? { kind: "paste", text: "" } : null;
        showScreen("app");
        draw();
    });
}

// Back goes one step inside the app. A fragment that is typed in is for main.js.
addEventListener(
    "popstate",
    (event) => {
        if (visit && !location.hash) {
            event.stopImmediatePropagation();
            history.pushState({}, "");
            goBack();
        }
    },
    { capture: true },
);
addEventListener("beforeunload", (event) => state.engine?.hasUnstored && event.preventDefault());
addEventListener("paste", ({ clipboardData }) => {
    if (visit && !state.dialog) {
        send({ type: "command", name: "openText", text: clipboardData?.getData("text") ?? "" });
    }
});
listenToKeys();
