// Practice: the course, the puzzles, and one player's progress.
import { actionButton, actionRow, button, dots, header, line, rulesSteppers, thumbnail } from "./parts.js";
import { h } from "./preact.js";
import { label, send } from "./state.js";

/** @import {CourseTab, Offer, PracticeView, ProgressTab, PuzzlesTab} from "./views.js" */

/** @param {CourseTab} course @param {string} suggested */
function courseTab({ lessons }, suggested) {
    return lessons.map(({ open, done, doneWords, picture }) => {
        const words = h(
            "span",
            null,
            h("strong", null, open.label),
            dots(done),
            h("span", { class: "unseen" }, doneWords),
        );
        const kind = `card tile ${open.id === suggested ? "next" : ""}`;
        return button([thumbnail(picture), words], () => send({ type: "act", id: open.id }), {
            id: open.id,
            kind,
        });
    });
}

/** @param {PuzzlesTab} puzzles */
function puzzlesTab({ rated, others, rules }) {
    /** @param {Offer} offer */
    const card = ({ title, summary, actions }) =>
        h(
            "section",
            { class: "card offer" },
            h("div", null, h("h2", null, title), line(summary, "quiet")),
            actionRow(actions),
        );
    return [
        ...[rated, ...others].map(card),
        h(
            "section",
            { class: "card" },
            h("h2", { class: "quiet" }, label("puzzleBoard")),
            ...rulesSteppers(rules),
        ),
    ];
}

/** @param {ProgressTab["ratings"]} ratings */
function ratingChart(ratings) {
    const values = ratings.map(({ value }) => value);
    const low = Math.floor(Math.min(...values) / 100) * 100;
    const high = Math.max(Math.ceil(Math.max(...values) / 100) * 100, low + 100);
    const heights = (values.length > 1 ? values : [...values, ...values]).map((value) => high - value);
    const points = heights.map((height, index) => `${index},${height}`).join(" ");
    return h(
        "div",
        { class: "ratings quiet", "aria-hidden": true },
        h("span", null, high),
        h(
            "svg",
            { viewBox: `0 0 ${heights.length - 1} ${high - low}`, preserveAspectRatio: "none" },
            h("polyline", { points }),
        ),
        h("span", null, low),
        h("p", null, h("span", null, ratings[0]?.day), h("span", null, ratings.at(-1)?.day)),
    );
}

/** @param {ProgressTab} progress */
function progressTab({ rating, ratings, puzzles, lessons, noMistakes, mistakes }) {
    return [
        h(
            "section",
            { class: "card" },
            h("h2", null, rating),
            ratings.length > 0 && ratingChart(ratings),
            line(puzzles, "quiet"),
        ),
        h(
            "section",
            { class: "card" },
            h("h2", null, label("commonMistakes")),
            line(noMistakes, "quiet"),
            ...mistakes.map(([count, lesson]) =>
                h("div", { class: "offer" }, line(count), actionRow([lesson])),
            ),
        ),
        h("section", { class: "card" }, h("h2", null, lessons)),
    ];
}

/** @param {{view: PracticeView}} props */
export function PracticeScreen({ view: { who, tabs, tab, suggested } }) {
    const cards =
        tab.kind === "course"
            ? courseTab(tab, suggested)
            : tab.kind === "puzzles"
              ? puzzlesTab(tab)
              : progressTab(tab);
    return h(
        "div",
        { class: "page" },
        header(label("practice"), actionButton(who)),
        actionRow(tabs, "tabs"),
        h("div", { class: "cards", key: tab.kind }, ...cards),
    );
}
