// A screen with a board: the board large, a few words beneath or beside it, and one obvious next step.
import { other } from "../protocol.js";
import { shieldFromTaps } from "../taps.js";
import { marksFor } from "./marks.js";
import { partsOf } from "./panels.js";
import {
    actionButton,
    actionRow,
    button,
    disc,
    header,
    icon,
    line,
    passage,
    spoken,
    stepButtons,
} from "./parts.js";
import { Component, createRef, h } from "./preact.js";
import { Stage } from "./stage.js";
import { command, label } from "./state.js";

/** @import {BoardView, MoveEntry, Overview} from "./views.js" */

/** @param {BoardView} view @param {MoveEntry} move */
function moveItem(view, move) {
    const content = [
        h("span", { class: "number" }, move.isVariation ? `(${move.number})` : `${move.number}.`),
        disc(move.number % 2 === 1 ? view.starter : other(view.starter)),
        h("span", { class: move.hasComment ? "commented" : "" }, ` ${move.column + 1} `),
        h("small", { class: move.fault }, move.note),
    ];
    const look = move.number === view.selectedMove ? "chosen" : "choice";
    return h(
        "li",
        null,
        button(content, () => command("lookAt", move.number), { look, enabled: !move.isUndone }),
    );
}

/** @param {BoardView} view */
function moveList(view) {
    const steps = { first: view.firstMove, shown: view.selectedMove, last: view.lastMove };
    return h(
        "section",
        { class: "card moves" },
        h(
            "div",
            { class: "steps" },
            h("h2", { class: "quiet" }, label("moves")),
            view.panel.kind !== "study" && stepButtons(steps, "lookAt"),
        ),
        h("ol", null, ...view.moves.map((move) => moveItem(view, move))),
    );
}

/** @param {BoardView} view */
function legend({ analysisLegend, analysisActions, threatLegend }) {
    const threats = threatLegend.map((words, index) =>
        h("p", { class: "quiet" }, h("span", { "data-seat": index + 1 }, icon(`mark-${index + 1}`)), words),
    );
    return (
        (analysisLegend || threats.length > 0) &&
        h("div", { class: "legend" }, line(analysisLegend, "quiet"), actionRow(analysisActions), ...threats)
    );
}

/** @extends {Component<{view: BoardView}>} */
export class BoardScreen extends Component {
    /** @type {Overview | null} The review's graph stays while a reason is on show, so that the board does not move. */
    #overview = null;
    #dock = createRef();
    #panel = createRef();
    #docked = "";
    #words = "";

    componentDidUpdate() {
        const docked = [...this.#dock.current.children].map((one) => one.dataset.id).join();
        if (docked !== this.#docked) {
            this.#docked = docked;
            shieldFromTaps(this.#dock.current);
        }
        const words = this.#panel.current.querySelector(".card:not(.moves)")?.textContent ?? "";
        if (words !== this.#words) {
            this.#words = words;
            this.#panel.current.scrollTop = 0;
        }
    }

    render() {
        const { view } = this.props;
        const { hint, panel, headingSeat } = view;
        this.#overview = (panel.kind === "study" && panel.review?.overview) || this.#overview;
        const parts = partsOf(view, this.#overview);
        const title = [
            h("span", { class: "turn" }, ...(headingSeat ? [disc(headingSeat)] : [disc(1), disc(2)])),
            h("span", { "data-spoken": true }, view.heading),
        ];
        return h(
            "div",
            { class: `screen ${panel.kind}` },
            header(title),
            h("div", { class: "top" }, parts.top),
            h(Stage, {
                ...view,
                kind: view.showsLastMove ? "" : "unplayed",
                drop: (column) => command("drop", column),
                marks: marksFor(view),
            }),
            h(
                "div",
                { class: "panel", ref: this.#panel, tabIndex: 0, role: "region", "aria-label": view.heading },
                view.failures.map(({ cause, waysOn }) =>
                    h("div", { class: "card warning" }, spoken(cause), actionRow(waysOn)),
                ),
                hint &&
                    h(
                        "div",
                        { class: "card good hint" },
                        h("div", null, passage(hint.words)),
                        actionRow(hint.more),
                    ),
                parts.cards,
                legend(view),
                view.moves.length > 0 && moveList(view),
                h(
                    "div",
                    { class: "unseen" },
                    [view.spoken, ...view.ghostWords].map((words) => spoken(words)),
                ),
            ),
            h(
                "div",
                { class: "dock actions", ref: this.#dock },
                ...parts.dock.map((action) => actionButton(action)),
            ),
            h("div", { class: "tools" }, parts.tools),
        );
    }
}
