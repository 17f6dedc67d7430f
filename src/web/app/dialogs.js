// The presenters' questions, and the app's own dialogs: the menu, sharing and pasting.
import { find } from "../dom.js";
import { copy, showLink } from "../invitation.js";
import { LIMITS, SEATS } from "../protocol.js";
import { shieldFromTaps } from "../taps.js";
import { chooseFile, saveFile } from "./files.js";
import { summary } from "./history.js";
import { actionRow, button, disc, icon, line } from "./parts.js";
import { profile } from "./people.js";
import { h } from "./preact.js";
import { label, send, showDialog, state, tell } from "./state.js";

/** @import {Action, CommandName, Dialog, Message, Sharing} from "./views.js" */
/** @import {ComponentChildren} from "./preact.js" */

/** @param {Message} message */
function closeWith(message) {
    send(message);
    showDialog(null, true);
}

/** @param {string} key */
const closeButton = (key = "cancel") => button(label(key), () => showDialog(null), { id: "close" });

/** @param {Action} action */
const answerButton = (action) =>
    button(
        [action.icon && icon(action.icon), action.label],
        () => closeWith({ type: "act", id: action.id }),
        action,
    );

/** @param {ComponentChildren[]} buttons */
const row = (...buttons) => h("div", { class: "actions" }, ...buttons);

/** @param {string} words */
const title = (words) => h("h2", { id: "app-question" }, words);

/** @param {(text: string) => void} submit @param {ComponentChildren[]} children One is the field named "text". */
function form(submit, ...children) {
    const onSubmit = (/** @type {SubmitEvent} */ event) => {
        event.preventDefault();
        submit(String(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("text")));
    };
    return h("form", { onSubmit }, ...children);
}

function menu() {
    const view = state.frame?.view;
    const board = view?.kind === "board" ? view : null;
    /** @param {string} key @param {CommandName} name */
    const item = (key, name, picture = "") =>
        button([picture && icon(picture), label(key)], () => closeWith({ type: "command", name }), {
            id: name,
        });
    /** @param {ComponentChildren} content @param {boolean} isOn @param {() => void} toggle */
    const checkbox = (content, isOn, toggle) =>
        h(
            "label",
            { class: "switch" },
            h("input", { type: "checkbox", checked: isOn, onChange: toggle }),
            content,
        );
    const profiles = SEATS.map((seat) =>
        button(
            [disc(seat), h("bdi", null, board?.profiles[seat - 1])],
            () => send({ type: "profile", seat }),
            { id: `profile-${seat}` },
        ),
    );
    return [
        title(label("menu")),
        row(
            item("newGame", "home", "star"),
            board?.isGame && [
                item("restart", "restart", "again"),
                item("review", "review", "review"),
                item("study", "study"),
            ],
            board && button([icon("link"), label("share")], () => send({ type: "share" })),
            item("practice", "practice", "practice"),
            item("history", "history", "history"),
            item("people", "people", "person"),
            item("editor", "editor"),
            button(label("paste"), () => showDialog({ kind: "paste", text: "" })),
        ),
        board?.panel.kind === "play" && row(...profiles),
        checkbox(label("sound"), !state.speaker.muted, () => state.speaker.toggle()),
        closeButton("close"),
    ];
}

/** @param {Sharing} sharing */
function share({ position, game, chat, file }) {
    /** @param {string} key @param {string} fragment */
    const link = (key, fragment) => {
        const fill = (/** @type {HTMLElement | null} */ holder) => {
            if (holder && !holder.hasChildNodes()) {
                showLink(holder, new URL(`#${fragment}`, document.baseURI).href);
            }
        };
        return [line(label(key), "quiet"), h("div", { ref: fill })];
    };
    const copyBoard = async () => (await copy(find("chat-board"))) && tell(label("boardCopied"));
    return [
        title(label("share")),
        link("gameLink", game),
        position !== game && link("positionLink", position),
        h("pre", { id: "chat-board", class: "unseen", "aria-hidden": true }, chat),
        button(label("copyBoard"), copyBoard),
        button(label("saveGame"), () => saveFile("connectx.txt", file)),
        closeButton("close"),
    ];
}

/** It stays, with all that was typed, until a game has opened. */
function paste() {
    return form(
        (text) => send({ type: "command", name: "openText", text }),
        title(label("paste")),
        h("textarea", {
            name: "text",
            rows: 8,
            placeholder: label("pasteHere"),
            "aria-label": label("pasteHere"),
            spellcheck: false,
        }),
        button(label("openFile"), () => chooseFile("openText")),
        row(closeButton(), h("button", { class: "primary" }, label("open"))),
    );
}

/** @param {Dialog} dialog @returns {ComponentChildren} */
function contentOf(dialog) {
    switch (dialog.kind) {
        case "choice":
            return [title(dialog.title), row(...dialog.answers.map(answerButton)), closeButton()];
        case "delete":
            return [
                title(label("askToDelete")),
                summary(dialog.game),
                row(closeButton("keep"), answerButton(dialog.confirm)),
            ];
        case "seats":
            return [
                title(label("playFromHere")),
                line(dialog.status, "quiet"),
                SEATS.map((seat) => [
                    h("p", { class: "turn" }, disc(seat), h("bdi", null, dialog.names[seat - 1])),
                    actionRow(dialog.choices[seat - 1] ?? [], "minor"),
                ]),
                row(closeButton(), answerButton(dialog.start)),
            ];
        case "text": {
            const { hint, offered, mostLetters } = dialog;
            const field = {
                name: "text",
                dir: /** @type {const} */ ("auto"),
                defaultValue: offered,
                placeholder: hint,
            };
            return form(
                (text) => closeWith({ type: "answer", text }),
                title(dialog.title),
                h("input", {
                    ...field,
                    type: "text",
                    "aria-label": hint,
                    maxLength: mostLetters ?? LIMITS.nameLetters,
                }),
                row(closeButton(), h("button", { class: "primary" }, dialog.confirmation)),
            );
        }
        case "profile":
            return [title(dialog.title), profile(dialog), closeButton("close")];
        case "share":
            return share(dialog);
        default:
            return dialog.kind === "menu" ? menu() : paste();
    }
}

/** @param {HTMLDialogElement | null} element */
function openModal(element) {
    if (element && !element.open) {
        element.showModal();
        const { dialog } = state;
        const id =
            dialog?.kind === "choice" ? dialog.suggested || "close" : dialog?.kind === "seats" && "start";
        /** @type {HTMLElement | null} */ (element.querySelector(`[data-id="${id}"]`))?.focus();
        shieldFromTaps();
    }
}

export function Dialogs() {
    const { dialog, notice, frame } = state;
    const attributes = {
        key: dialog?.kind,
        // Not at once, since the element is not in the document yet.
        ref: (/** @type {HTMLDialogElement | null} */ element) => queueMicrotask(() => openModal(element)),
        "aria-labelledby": "app-question",
        onClose: () => showDialog(null),
        onClick: (/** @type {MouseEvent} */ event) =>
            event.target === event.currentTarget && showDialog(null),
    };
    const told =
        notice &&
        h("p", { class: `card ${notice.isWarning ? "warning" : "good"}`, role: "alert" }, notice.text);
    return dialog && frame && h("dialog", attributes, h("div", null, contentOf(dialog), told));
}
