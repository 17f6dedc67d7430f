// The front page's form: who plays, and on what board.

import { Board } from "./board.js";
import { CONFIG } from "./config.js";
import { find, findAs, make, makePortrait } from "./dom.js";
import { recall, remember } from "./memory.js";
import { nameIn, offerName } from "./names.js";
import { PeoplePicker } from "./people.js";
import { LIMITS, SEATS, USUAL_TIMES, levelOf } from "./protocol.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";

/** @import {Ways} from "./front.js" */
/** @import {Cell, Disc, Rules, Seat} from "./protocol.js" */

/**
 * @typedef {keyof typeof text.LEVELS} Level
 * @typedef {Rules & {starter: Seat, swap: boolean, time: number}} Terms `time` is a place in USUAL_TIMES.
 * @typedef {Terms & {opponent: "friend" | "screen" | Level}} Choice
 * @typedef {Terms & {against: keyof typeof text.OPPONENTS, level: Level}} Draft
 * @typedef {(draft: Draft) => void} Show Brings a control up to date.
 * @typedef {(change: Partial<Draft>) => void} Change
 */

const LEVELS = /** @type {Level[]} */ (Object.keys(text.LEVELS));
const CLASSIC = { rows: 6, columns: 7, win: 4 };

const PRESETS = [
    { label: text.PRESETS.classic, sets: CLASSIC },
    { label: text.PRESETS.small, sets: { rows: 5, columns: 6, win: 4 } },
    { label: text.PRESETS.five, sets: { rows: 8, columns: 9, win: 5 } },
];

/** @param {Seat[]} seats @param {string} between */
function picture(seats, between) {
    const discs = seats.map((seat) => make("span", { class: "disc", "data-seat": String(seat) }));
    return make("span", { class: `picture ${between}` }, ...discs);
}

/** @param {Draft} draft @param {Partial<Draft>} fields */
function holds(draft, fields) {
    return Object.entries(fields).every(
        ([field, value]) => draft[/** @type {keyof Draft} */ (field)] === value,
    );
}

/**
 * A row of radio buttons, each of which sets some fields of the draft.
 * @param {string} id @param {Change} change
 * @param {{label: string, sets: Partial<Draft>, picture?: Node}[]} choices
 * @returns {Show[]}
 */
function addChoices(id, change, choices) {
    return choices.map((choice) => {
        const radio = make("input", { type: "radio", name: id, value: String(Object.values(choice.sets)) });
        radio.onchange = () => change(choice.sets);
        find(id).append(make("label", {}, radio, choice.picture ?? "", choice.label));
        return (draft) => (radio.checked = holds(draft, choice.sets));
    });
}

/** @param {keyof Rules} field @param {Rules} rules */
function rangeOf(field, rules) {
    return field === "win"
        ? { least: LIMITS.shortestLine, most: Math.max(rules.rows, rules.columns) }
        : { least: LIMITS.shortestSide, most: LIMITS.longestSide };
}

/** @param {keyof Rules} field @param {Change} change @returns {Show} */
function addStepper(field, change) {
    const words = text.STEPPERS[field];
    const less = make("button", { type: "button", class: "icon", "aria-label": words.less }, "−");
    const more = make("button", { type: "button", class: "icon", "aria-label": words.more }, "+");
    const value = make("strong");
    find("steppers").append(
        make("div", { class: "stepper" }, make("span", {}, words.label), less, value, more),
    );
    return (draft) => {
        const { least, most } = rangeOf(field, draft);
        value.textContent = String(draft[field]);
        less.setAttribute("aria-disabled", String(draft[field] <= least));
        more.setAttribute("aria-disabled", String(draft[field] >= most));
        less.onclick = () => change({ [field]: Math.max(draft[field] - 1, least) });
        more.onclick = () => change({ [field]: Math.min(draft[field] + 1, most) });
    };
}

/** A board with a line on it, to show what wins. @param {Rules} rules */
function example({ rows, columns, win }) {
    const liesFlat = win <= columns;
    const left = Math.floor((columns - (liesFlat ? win : 2)) / 2);
    /** @type {Cell[]} */
    const line = Array.from({ length: win }, (_, step) => (liesFlat ? [left + step, 0] : [left, step]));
    /** @type {Disc[]} */
    const replies = line
        .slice(0, -1)
        .map(([column, row]) => (liesFlat ? [column, 1, 2] : [column + 1, row, 2]));
    /** @type {Disc[]} */
    const winners = line.map(([column, row]) => [column, row, 1]);
    return { rows, columns, discs: [...replies, ...winners], line };
}

/** @param {Change} change @returns {Show[]} */
function addControls(change) {
    return [
        ...addChoices("opponents", change, [
            { label: text.OPPONENTS.friend, sets: { against: "friend" }, picture: picture([1, 2], "apart") },
            {
                label: text.OPPONENTS.screen,
                sets: { against: "screen" },
                picture: picture([1, 2], "together"),
            },
            {
                label: text.OPPONENTS.computer,
                sets: { against: "computer" },
                picture: picture([2], "machine"),
            },
        ]),
        ...addChoices(
            "levels",
            change,
            LEVELS.map((level) => ({
                label: text.LEVELS[level].choice,
                sets: { level },
                picture: makePortrait(`face-${level}`),
            })),
        ),
        ...addChoices("presets", change, PRESETS),
        ...addChoices(
            "starters",
            change,
            SEATS.map((starter) => ({ label: text.STARTERS[starter], sets: { starter } })),
        ),
        ...addChoices("swaps", change, [
            { label: text.OFF, sets: { swap: false } },
            { label: text.ON, sets: { swap: true } },
        ]),
        ...addChoices(
            "times",
            change,
            USUAL_TIMES.map((control, time) => ({ label: text.describeTime(control), sets: { time } })),
        ),
        addStepper("rows", change),
        addStepper("columns", change),
        addStepper("win", change),
    ];
}

/** @param {string} value @param {boolean} isOffered */
function offerChoice(value, isOffered) {
    find("setup-form")
        .querySelector(`[value="${value}"]`)
        ?.parentElement?.toggleAttribute("hidden", !isOffered);
}

/** The last game's choices, as far as they are on offer. @param {boolean} withApp @returns {Draft} */
function firstDraft(withApp) {
    const { opponent = "friend", ...rest } = recall("setup") ?? {};
    const level =
        LEVELS.find((each) => each === opponent) ?? LEVELS.find((each) => each === recall("level")) ?? "easy";
    const isHuman = opponent === "screen" || (opponent === "friend" && CONFIG.server !== null);
    return {
        ...CLASSIC,
        starter: 1,
        swap: false,
        time: 0,
        ...rest,
        against: isHuman ? opponent : "computer",
        level: withApp ? level : (levelOf(level) ?? "hard"),
    };
}

export class SetupForm {
    #draft = firstDraft(false);
    #preview = new Board(find("preview"), { above: 0, below: 0 });
    #name = findAs("setup-name", HTMLInputElement);
    #controls;
    #withApp = false;
    /** @type {PeoplePicker | null} */
    #people = null;

    /** @param {Ways} ways */
    constructor(ways) {
        this.#controls = addControls((fields) => {
            const hadLevels = this.#draft.against === "computer";
            this.#change(fields);
            if (hadLevels !== (this.#draft.against === "computer")) {
                shieldFromTaps();
            }
            if (this.#withApp && this.#draft.against !== "friend") {
                ways.warmUp();
            }
        });
        find("setup-form").onsubmit = (event) => {
            event.preventDefault();
            const { against, level, ...rest } = this.#draft;
            const choice = { ...rest, opponent: against === "computer" ? level : against };
            remember("setup", choice);
            remember("level", level);
            remember("name", nameIn(this.#name));
            ways.start(choice, nameIn(this.#name), this.#people?.secondName ?? "");
        };
    }

    /** @param {boolean} withApp Without it there are only the server's levels. */
    offer(withApp) {
        this.#withApp = withApp;
        offerChoice("friend", CONFIG.server !== null);
        LEVELS.forEach((level) => offerChoice(level, withApp || levelOf(level) !== undefined));
        find("levels").classList.toggle("six", withApp);
        offerName(this.#name, recall("name") ?? "");
        const suggest = (/** @type {string} */ level) =>
            this.#change({ level: /** @type {Level} */ (level) });
        this.#people = withApp ? new PeoplePicker(suggest) : null;
        const draft = firstDraft(withApp);
        this.#change(draft);
        findAs("more-choices", HTMLDetailsElement).open =
            draft.starter === 2 ||
            draft.swap ||
            draft.time > 0 ||
            !PRESETS.some(({ sets }) => holds(draft, sets));
    }

    /** @param {Partial<Draft>} fields */
    #change(fields) {
        const draft = Object.assign(this.#draft, fields);
        draft.win = Math.min(draft.win, rangeOf("win", draft).most);
        this.#controls.forEach((show) => show(draft));
        find("level-choice").hidden = draft.against !== "computer";
        find("second-choice").hidden = draft.against !== "screen";
        find("clock-choice").hidden = draft.against !== "friend";
        find("level-summary").textContent = text.LEVELS[draft.level].summary;
        find("preview-rules").textContent = text.describeRules(draft);
        this.#preview.show(example(draft), false);
        // Beside Start, since the controls may be folded away or out of view.
        find("unusual").textContent = [
            ...(holds(draft, CLASSIC) ? [] : [text.describeRules(draft)]),
            ...(draft.starter === 2 ? [text.OTHER_STARTS] : []),
            ...text.describeExtras(draft.against === "friend" ? USUAL_TIMES[draft.time] : null, draft.swap),
        ].join(" · ");
    }
}
