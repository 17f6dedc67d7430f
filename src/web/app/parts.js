// The small parts that the app's screens are made of.
import { LIMITS } from "../protocol.js";
import { STEPPERS } from "../text.js";
import { h } from "./preact.js";
import { command, goBack, label, send, showDialog } from "./state.js";

/** @import {Disc, Rules, Seat} from "../protocol.js" */
/** @import {Action, Glimpse, Look, Mark, Passage, Picture, Steps} from "./views.js" */
/** @import {ComponentChildren} from "./preact.js" */

/** @param {string} name */
export const spriteAt = (name) => new URL(`../../sprites/${name}.svg`, import.meta.url).href;

/** A face or a portrait, or else a white sprite in the colour of the text around it. @param {string} name */
export const icon = (name) =>
    /^(face|portrait)-/.test(name)
        ? h("img", { class: "portrait", src: spriteAt(name), alt: "" })
        : h("span", { class: "glyph", style: { "--glyph": `url("${spriteAt(name)}")` } });

/** @param {Seat} seat */
export const disc = (seat) => h("span", { class: "disc", "data-seat": seat });

/** A paragraph, unless it is empty. @param {string} words */
export const line = (words, kind = "") => words && h("p", { class: kind }, words);

/** The same, which a screen reader is told when it appears. @param {string} words */
export const spoken = (words, kind = "") => words && h("p", { class: kind, "data-spoken": true }, words);

/**
 * A disabled button keeps the focus, so that the focus does not jump away under the keys.
 * @param {ComponentChildren} content @param {() => void} press
 * @param {{look?: Look, enabled?: boolean, id?: string, name?: string, kind?: string}} options
 */
export function button(content, press, { look = "plain", enabled = true, id, name, kind = "" } = {}) {
    const attributes = {
        key: id,
        type: /** @type {const} */ ("button"),
        class: `${look} ${kind}`,
        "data-id": id,
        "aria-label": name,
        "aria-disabled": !enabled || undefined,
        "aria-pressed": look === "chosen" || undefined,
        onClick: () => enabled && press(),
    };
    return h("button", attributes, content);
}

/** @param {Action} action */
export function actionButton(action, picture = action.icon) {
    const content = [picture && icon(picture), h("span", null, action.label)];
    return button(content, () => send({ type: "act", id: action.id }), action);
}

/** A row of buttons, unless there are none. @param {Action[]} actions */
export function actionRow(actions, kind = "") {
    return (
        actions.length > 0 &&
        h("div", { class: `actions ${kind}` }, ...actions.map((one) => actionButton(one)))
    );
}

/** @param {Passage} passage */
export function passage({ headline, sentences, definitions }) {
    return [
        headline && h("h2", { "data-spoken": true }, headline),
        ...sentences.map((sentence) => spoken(sentence)),
        ...definitions.map((definition) => spoken(definition, "quiet")),
    ];
}

/** @param {Omit<Steps, "caption">} steps @param {"lookAt" | "ghosts"} name */
export function stepButtons({ first, shown, last }, name) {
    /** @param {string} sign @param {string} key @param {number} place @param {boolean} enabled */
    const step = (sign, key, place, enabled) =>
        button(sign, () => command(name, place), {
            enabled,
            id: `${name}-${key}`,
            name: label(key),
            kind: "step",
        });
    return [
        step("«", "firstStep", first, shown > first),
        step("‹", "stepBack", shown - 1, shown > first),
        step("›", "stepOn", shown + 1, shown < last),
        step("»", "lastStep", last, shown < last),
    ];
}

/** @param {Steps | null} steps */
export function ghostSteps(steps) {
    return (
        steps && h("div", { class: "steps" }, line(steps.caption, "quiet"), ...stepButtons(steps, "ghosts"))
    );
}

/** @param {ComponentChildren} title @param {ComponentChildren} [more] At the right, in place of the menu. */
export function header(title, more) {
    const menu = () => showDialog({ kind: "menu" });
    return h(
        "header",
        null,
        button(icon("chevron"), goBack, { name: label("back"), kind: "icon back" }),
        h("h1", { tabIndex: -1 }, title),
        more ?? button(icon("menu"), menu, { name: label("menu"), kind: "icon" }),
    );
}

/** A dot for each exercise. @param {Mark[]} marks */
export function dots(marks, shown = -1) {
    const dot = (/** @type {Mark} */ mark, /** @type {number} */ place) =>
        h(
            "span",
            { class: `${mark} ${place === shown ? "shown" : ""}` },
            mark && icon(mark === "starred" ? "star" : "tick"),
        );
    return marks.length > 0 && h("span", { class: "dots", "aria-hidden": true }, ...marks.map(dot));
}

/** A small picture of a board. @param {Picture} picture @param {Disc[]} threats */
export function thumbnail({ rows, columns, discs, line: winning }, threats = []) {
    const seats = new Map(discs.map(([column, row, seat]) => [`${column},${row}`, seat]));
    const holes = Array.from({ length: rows * columns }, (_, cell) => {
        const [column, row] = [cell % columns, Math.floor(cell / columns)];
        const wins = winning.some((at) => at[0] === column && at[1] === row);
        const seat = seats.get(`${column},${row}`);
        return h("circle", {
            cx: column + 0.5,
            cy: rows - row - 0.5,
            r: 0.4,
            "data-seat": seat,
            class: wins ? "wins" : "",
        });
    });
    return h(
        "svg",
        { class: "thumbnail", viewBox: `-0.15 -0.15 ${columns + 0.3} ${rows + 0.3}`, "aria-hidden": true },
        h("rect", { x: -0.15, y: -0.15, width: columns + 0.3, height: rows + 0.3, rx: 0.35 }),
        ...holes,
        ...threats.map(([column, row, seat]) =>
            h("path", {
                d: `M${column + 0.5} ${rows - row - 0.92}l.42 .42l-.42 .42l-.42 -.42z`,
                "data-seat": seat,
                class: "threatens",
            }),
        ),
    );
}

/** Small boards side by side. @param {Glimpse[]} all */
export function glimpses(all) {
    const figure = (/** @type {Glimpse} */ { caption, picture, threats }) =>
        h("figure", null, thumbnail(picture, threats), caption && h("figcaption", null, caption));
    return all.length > 0 && h("div", { class: "glimpses" }, ...all.map(figure));
}

/** @param {Rules} rules */
export function rulesSteppers(rules) {
    return /** @type {const} */ (["rows", "columns", "win"]).map((field) => {
        const words = STEPPERS[field];
        const least = field === "win" ? LIMITS.shortestLine : LIMITS.shortestSide;
        const most = field === "win" ? Math.max(rules.rows, rules.columns) : LIMITS.longestSide;
        /** @param {string} sign @param {string} name @param {number} value */
        const step = (sign, name, value) =>
            button(
                sign,
                () => send({ type: "command", name: "rules", rules: { ...rules, [field]: value } }),
                {
                    name,
                    enabled: value >= least && value <= most,
                    kind: "icon",
                },
            );
        return h(
            "div",
            { class: "stepper" },
            h("span", null, words.label),
            step("−", words.less, rules[field] - 1),
            h("strong", { "aria-live": "polite" }, rules[field]),
            step("+", words.more, rules[field] + 1),
        );
    });
}
