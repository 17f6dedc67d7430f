// History: the stored games, each player's results, and the backup.
import { chooseFile } from "./files.js";
import { actionRow, button, header, line, spoken, thumbnail } from "./parts.js";
import { h } from "./preact.js";
import { label, send } from "./state.js";

/** @import {GameSummary, HistoryView} from "./views.js" */

/** @param {GameSummary} game */
export function summary({ picture, pairing, result, study, rulesAndDate }) {
    const words = h(
        "div",
        null,
        h("h2", null, pairing),
        line(result),
        line(study),
        line(rulesAndDate, "quiet"),
    );
    return h("div", { class: "tile" }, thumbnail(picture), words);
}

/** @param {{view: HistoryView}} props */
export function HistoryScreen({ view }) {
    const games = view.games.map((game) =>
        h("section", { class: "card" }, summary(game), actionRow(game.actions, "minor")),
    );
    const pairings = view.pairings.map(({ players, results, aided }) =>
        h("section", { class: "card" }, h("h2", null, players), line(results), line(aided, "quiet")),
    );
    return h(
        "div",
        { class: "page" },
        header(label("history")),
        spoken(view.skipped, "card warning"),
        actionRow(view.tabs, "tabs"),
        actionRow(view.filters, "minor"),
        spoken(view.nothing, "card quiet"),
        spoken(view.caption, "quiet"),
        h("div", { class: "cards" }, ...games, ...pairings),
        actionRow(view.pages, "minor"),
        h(
            "div",
            { class: "actions minor" },
            button(label("saveBackup"), () => send({ type: "backup" })),
            button(label("openBackup"), () => chooseFile("openBackup")),
        ),
    );
}
