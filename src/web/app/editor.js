// Setting up a position.
import { actionRow, button, header, line, rulesSteppers, spoken } from "./parts.js";
import { h } from "./preact.js";
import { Stage } from "./stage.js";
import { command, label, send } from "./state.js";

/** @import {EditorView} from "./views.js" */

/** @param {{view: EditorView}} props */
export function EditorScreen({ view }) {
    return h(
        "div",
        { class: "screen editor" },
        header(label("editor")),
        h(Stage, {
            picture: view.picture,
            columnNames: view.columnNames,
            mover: view.next,
            kind: "unplayed",
            drop: (number, row) => send({ type: "command", name: "touch", number, row }),
        }),
        h(
            "div",
            { class: "panel" },
            spoken(view.refusal, "card warning"),
            h(
                "div",
                { class: "card" },
                actionRow(view.brushes),
                line(label("howToPlace"), "quiet"),
                actionRow(view.edits),
                h("h2", { class: "quiet" }, label("whoMovesNext")),
                actionRow(view.movers),
                ...rulesSteppers(view.rules),
            ),
        ),
        h(
            "div",
            { class: "dock actions" },
            button(label("done"), () => command("done"), { look: "primary" }),
        ),
    );
}
