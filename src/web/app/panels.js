// What each activity puts around its board.
import { SEATS, other } from "../protocol.js";
import {
    actionButton,
    actionRow,
    disc,
    dots,
    ghostSteps,
    glimpses,
    icon,
    line,
    passage,
    spoken,
    stepButtons,
} from "./parts.js";
import { h } from "./preact.js";
import { command, label } from "./state.js";

/** @import {Seat} from "../protocol.js" */
/** @import {Action, BoardView, ExercisePanel, Graph, Overview, PlayPanel, RetryPanel, StudyPanel} from "./views.js" */
/** @import {ComponentChildren} from "./preact.js" */

/**
 * Above the board; the cards that scroll; the next steps, which stay in view; and the bar of tools.
 * @typedef {{top?: ComponentChildren, cards: ComponentChildren, dock: Action[], tools?: ComponentChildren}} Parts
 */

/** @type {Record<string, string>} For the tools that have no picture in the window. */
const TOOL_ICONS = { analysis: "review", threats: "mark-1", pause: "play" };

/** @param {BoardView} view */
const toolsOf = (view) =>
    view.actions.flat().map((tool) => actionButton(tool, tool.icon || TOOL_ICONS[tool.id]));

/** @param {BoardView} view @param {PlayPanel} panel @returns {Parts} */
function playParts(view, { seats, result, offer }) {
    const seatCards = SEATS.map((seat) => {
        const { name, role, wins, isActive, portrait } = seats[seat === 1 ? 0 : 1];
        return h(
            "div",
            { class: `seat card ${isActive ? "active" : ""}` },
            h("span", { class: "badge" }, portrait && icon(portrait), disc(seat)),
            h(
                "div",
                { class: "who" },
                h("strong", null, h("bdi", null, name)),
                h("span", { class: "quiet" }, role),
            ),
            h("span", { class: "wins" }, wins),
        );
    });
    const card =
        result &&
        h(
            "div",
            { class: `card result ${result.mood === "won" ? "good" : ""}` },
            result.face ? icon(`face-${result.face}`) : result.mood === "won" && icon("star"),
            h(
                "div",
                null,
                h("h2", { "data-spoken": true }, result.greeting),
                spoken(result.ending),
                spoken(result.score, "unseen"),
            ),
        );
    return {
        top: h("div", { class: "seats" }, ...seatCards),
        cards: [card, actionRow(result?.nextLevel ?? []), offer && spoken(offer.text, "card")],
        dock: result?.actions[0] ?? offer?.answers ?? [],
        tools: toolsOf(view),
    };
}

/** Up where the starter is ahead. A proof is a solid bar, and an estimate a thin, faint one. @param {BoardView} view @param {Graph} graph */
function chart(view, { first, points }) {
    const bars = points.map(({ expected, isProven }, index) => {
        const lead = ((expected ?? 50) - 50) / (isProven ? 50 : 60);
        const seat = lead > 0 ? view.starter : other(view.starter);
        const [x, width] = isProven ? [index, 1.02] : [index + 0.25, 0.5];
        return h("rect", {
            x,
            width,
            y: Math.min(-lead, 0),
            height: Math.abs(lead),
            "data-seat": seat,
            class: isProven ? "" : "guess",
        });
    });
    const onClick = (/** @type {MouseEvent} */ { clientX, currentTarget }) => {
        const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
        command("lookAt", first + Math.floor(((clientX - left) / width) * points.length));
    };
    return h(
        "div",
        { class: "chart", "aria-hidden": true, onClick },
        h("svg", { viewBox: `0 -1 ${points.length} 2`, preserveAspectRatio: "none" }, ...bars),
        h("i", { style: { "--place": (view.selectedMove - first + 0.5) / points.length } }),
    );
}

/** @param {BoardView} view @param {Overview | null} overview */
function overviewStrip(view, overview) {
    const graph = overview?.graph;
    const accuracy = (/** @type {Seat} */ seat) =>
        h(
            "p",
            null,
            disc(seat),
            h("bdi", null, view.names[seat - 1]),
            " ",
            h("b", null, graph?.accuracy[seat - 1]),
        );
    return (
        graph &&
        h(
            "div",
            { class: "card overview", style: { "--progress": overview.progress ?? 0 } },
            actionRow(overview.lead),
            h("div", null, accuracy(view.starter), accuracy(other(view.starter))),
            chart(view, graph),
        )
    );
}

/** @param {BoardView} view @param {StudyPanel} panel @param {Overview | null} overview @returns {Parts} */
function studyParts(view, { review, inVariation, comment, variations }, overview) {
    const move = review?.move;
    const summary = review?.overview?.summary ?? [];
    const steps = stepButtons(
        { first: view.firstMove, shown: view.selectedMove, last: view.lastMove },
        "lookAt",
    );
    const listed = variations.map(({ show, depth }) =>
        h("div", { style: { "--depth": Math.min(depth, 4) } }, actionButton(show)),
    );
    const cards = [
        !review &&
            h("div", { class: "card" }, h("h2", null, label("study")), line(label("howToStudy"), "quiet")),
        move &&
            h(
                "div",
                { class: "card" },
                glimpses(move.glimpses),
                passage(move.words),
                actionRow(move.lines),
                ghostSteps(move.ghosts),
                actionRow(move.links),
            ),
        summary.length > 0 && h("div", { class: "card" }, ...summary.map((one) => spoken(one))),
        actionRow(review?.overview?.links ?? []),
        spoken(comment, "card comment"),
        listed.length > 0 &&
            h(
                "div",
                { class: "card variations" },
                h("h2", { class: "quiet" }, label("variations")),
                ...listed,
            ),
        view.actions.map((actions) => actionRow(actions, "minor")),
    ];
    const tools = review
        ? [actionButton(review.mistakes[0]), steps[1], steps[2], actionButton(review.mistakes[1])]
        : steps;
    // On a phone the two small boards need the strip's room.
    const top = review && !move?.glimpses.length && overviewStrip(view, overview);
    return { top, cards, dock: move?.actions ?? inVariation, tools };
}

/** @param {BoardView} view @param {RetryPanel} panel @returns {Parts} */
function retryParts(view, { caption, words, next, actions }) {
    const cards = [
        h("div", { class: "card" }, line(caption, "quiet"), passage(words)),
        next.length > 0 && actionRow(actions),
    ];
    return { cards, dock: next.length > 0 ? next : actions, tools: toolsOf(view) };
}

/** @param {BoardView} view @param {ExercisePanel} panel @returns {Parts} */
function exerciseParts(view, { title, marks, place, teaching, facts, note, aside, verdict }) {
    const isGood = verdict?.kind === "hint" || verdict?.kind === "solution";
    const words = [
        ...teaching.map((one) => spoken(one)),
        ...facts.map((one) => spoken(one, "fact")),
        spoken(note),
        line(aside, "quiet"),
    ];
    const cards = [
        verdict &&
            h(
                "div",
                { class: `card ${isGood ? "good" : ""}` },
                passage(verdict.words),
                glimpses(verdict.glimpses),
                ghostSteps(verdict.ghosts),
            ),
        words.some(Boolean) && h("div", { class: "card" }, ...words),
    ];
    const top = h("div", { class: "topic" }, h("h2", { "data-spoken": true }, title), dots(marks, place));
    return { top, cards, dock: view.actions[0] ?? [] };
}

/** @param {BoardView} view @param {Overview | null} overview The review's latest. @returns {Parts} */
export function partsOf(view, overview) {
    const { panel } = view;
    switch (panel.kind) {
        case "play":
            return playParts(view, panel);
        case "study":
            return studyParts(view, panel, overview);
        case "retry":
            return retryParts(view, panel);
        default:
            return exerciseParts(view, panel);
    }
}
