// What the coach draws on a board. Every mark has a shape of its own, so none depends on colour.
import { other } from "../protocol.js";
import { disc, icon } from "./parts.js";
import { h } from "./preact.js";

/** @import {Cell} from "../protocol.js" */
/** @import {BoardView} from "./views.js" */
/** @import {ComponentChildren} from "./preact.js" */

const CONFETTI = 36;

/** @param {string} kind @param {Cell} cell @param {ComponentChildren[]} children */
function at(kind, [column, row], ...children) {
    return h("div", { class: `piece ${kind}`, style: { "--column": column, "--row": row } }, ...children);
}

/** @param {BoardView} view */
function threatMarks({ overlay, picture, starter }) {
    const taken = new Set(
        [...picture.discs.map((one) => one.slice(0, 2)), ...overlay.ghosts.map(({ cell }) => cell)].map(
            String,
        ),
    );
    const all = [...overlay.threats, ...overlay.lines].filter(({ cell }) => !taken.has(String(cell)));
    return all.map(({ cell, player }) => {
        const seat = player === 1 ? starter : other(starter);
        const isShared = all.some((one) => String(one.cell) === String(cell) && one.player !== player);
        return at(
            `threat ${isShared ? "shared" : ""}`,
            cell,
            h("span", { "data-seat": seat }, icon(`mark-${seat}`)),
        );
    });
}

/** Three dots across the edge between each cell and the next, which leaves the cells' middles readable. @param {BoardView} view */
function dottedLines({ overlay, picture: { rows, columns } }) {
    const dots = overlay.lines.flatMap(({ line }) =>
        line.slice(1).flatMap(([column, row], index) => {
            const [fromColumn, fromRow] = line[index] ?? [column, row];
            return [0.35, 0.5, 0.65].map((share) => {
                const cx = fromColumn + (column - fromColumn) * share + 0.5;
                return h("circle", { cx, cy: rows - 0.5 - fromRow - (row - fromRow) * share, r: 0.055 });
            });
        }),
    );
    return h("svg", { class: "dotted", viewBox: `0 0 ${columns} ${rows}` }, ...dots);
}

/** @param {BoardView} view */
function scores({ analysis }) {
    const isNarrow = analysis.length > 8 || analysis.some(({ word }) => word.length > 6);
    return analysis.map(({ kind, isBest, moves, word, initial }, column) =>
        at(
            `score ${kind} ${isBest ? "best" : ""}`,
            [column, 0],
            h("span", null, isNarrow ? initial : word),
            moves > 0 && h("span", null, moves),
        ),
    );
}

function confetti() {
    // Steps of the golden ratio scatter evenly, and the same way in every frame.
    const scrap = (/** @type {unknown} */ _, /** @type {number} */ index) =>
        h("i", {
            style: { "--across": (index * 0.618) % 1, "--lag": (index * 0.382) % 0.9, "--hue": index * 47 },
        });
    return h("div", { class: "confetti" }, ...Array.from({ length: CONFETTI }, scrap));
}

/** @param {BoardView} view */
export function marksFor(view) {
    const { overlay, picture, starter } = view;
    const { rows } = picture;
    const heightOf = (/** @type {number} */ column) =>
        picture.discs.filter((one) => one[0] === column).length;
    const rowNumbers = Array.from({ length: overlay.lines.length > 0 ? rows : 0 }, (_, row) =>
        at("row-number", [0, row], row + 1),
    );
    return [
        overlay.ghosts.map(({ cell, player, label }) =>
            at("ghost", cell, disc(player === 1 ? starter : other(starter)), h("b", null, label)),
        ),
        threatMarks(view),
        overlay.goodColumns.map((column) => [
            at("good", [column, heightOf(column)], icon("ring")),
            at("sign right", [column, rows], icon("chevron")),
        ]),
        overlay.rightColumns.map((column) => at("sign right", [column, rows], icon("tick"))),
        overlay.wrongColumns.map((column) => at("sign wrong", [column, rows], icon("cross"))),
        dottedLines(view),
        rowNumbers,
        scores(view),
        view.shakes && h("div", { class: "refused", style: { "--column": view.chosenColumn } }),
        view.waiting && h("p", { class: `pondering ${view.isThinking ? "thinking" : ""}` }, view.waiting),
        view.celebrates && confetti(),
    ];
}
