// Practice: the course, the puzzles, training, and one player's progress.
import {
    actionButton,
    actionRow,
    button,
    dots,
    glimpses,
    header,
    line,
    rulesSteppers,
    thumbnail,
} from "./parts.js";
import { h } from "./preact.js";
import { label, send } from "./state.js";

/** @import {Rules} from "../protocol.js" */
/** @import {CourseTab, Offer, PracticeView, ProgressTab, PuzzlesTab, TrainingTab, Tree} from "./views.js" */

/** @param {CourseTab} course @param {string} suggested */
function courseTab({ lessons }, suggested) {
    return lessons.map(({ open, marks, doneWords, picture }) => {
        const words = h(
            "span",
            null,
            h("strong", null, open.label),
            dots(marks),
            h("span", { class: "unseen" }, doneWords),
        );
        const kind = `card tile ${open.id === suggested ? "next" : ""}`;
        return button([thumbnail(picture), words], () => send({ type: "act", id: open.id }), {
            id: open.id,
            kind,
        });
    });
}

/** @param {Offer} offer */
const offerCard = ({ title, summary, actions }) =>
    h(
        "section",
        { class: "card offer" },
        h("div", null, h("h2", null, title), line(summary, "quiet")),
        actionRow(actions),
    );

/** @param {string} title @param {Rules} rules */
const rulesCard = (title, rules) =>
    h("section", { class: "card" }, h("h2", { class: "quiet" }, title), ...rulesSteppers(rules));

/** @param {PuzzlesTab} puzzles */
function puzzlesTab({ rated, others, rules }) {
    return [...[rated, ...others].map(offerCard), rulesCard(label("puzzleBoard"), rules)];
}

/** The branches at `depth` that start the list, each with those under it. @param {Tree["branches"]} branches @param {number} depth @returns {ReturnType<typeof h> | false} */
function branchList(branches, depth) {
    const end = branches.findIndex((branch) => branch.depth < depth);
    const items = branches
        .slice(0, end < 0 ? undefined : end)
        .flatMap(({ show, mark, note, depth: own }, place) =>
            own === depth
                ? h(
                      "li",
                      null,
                      h("div", null, dots([mark]), actionButton(show), h("small", { class: "quiet" }, note)),
                      branchList(branches.slice(place + 1), depth + 1),
                  )
                : [],
        );
    return items.length > 0 && h("ul", null, ...items);
}

/** @param {TrainingTab} training */
function trainingTab({ offers, tree, rules }) {
    return [
        ...offers.map(offerCard),
        tree &&
            h(
                "section",
                { class: "card tree" },
                h("div", null, h("h2", null, tree.title), line(tree.record, "quiet")),
                glimpses([tree.chosen]),
                branchList(tree.branches, 0),
                actionRow(tree.actions),
            ),
        rulesCard(label("trainingBoard"), rules),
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
function progressTab({ rating, ratings, puzzles, lessons, feats, noMistakes, mistakes }) {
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
        h("section", { class: "card" }, h("h2", null, lessons), ...feats.map((feat) => line(feat))),
    ];
}

/** @param {{view: PracticeView}} props */
export function PracticeScreen({ view: { who, tabs, tab, suggested } }) {
    const cards =
        tab.kind === "course"
            ? courseTab(tab, suggested)
            : tab.kind === "puzzles"
              ? puzzlesTab(tab)
              : tab.kind === "training"
                ? trainingTab(tab)
                : progressTab(tab);
    return h(
        "div",
        { class: "page" },
        header(label("practice"), actionButton(who)),
        actionRow(tabs, "tabs"),
        h("div", { class: "cards", key: tab.kind }, ...cards),
    );
}
