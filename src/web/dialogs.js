// The dialogs of a game: a name, resigning, the phrases, the menu and the links.

import { HOME, fragmentOf } from "./addresses.js";
import { actingSeat } from "./client.js";
import { CONFIG } from "./config.js";
import { find, findAs, make, makeShape, write } from "./dom.js";
import { showLink } from "./invitation.js";
import { recall, remember } from "./memory.js";
import { nameIn, offerName } from "./names.js";
import { occupantOf } from "./protocol.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";

/** @import {Client} from "./client.js" */
/** @import {Seat} from "./protocol.js" */
/** @import {Replay} from "./replay.js" */

/** @param {string} id */
export function openDialog(id) {
    const dialog = findAs(id, HTMLDialogElement);
    dialog.onclick = ({ target }) => {
        if (target instanceof HTMLElement && "closes" in target.dataset) {
            dialog.close();
        }
        if (target instanceof HTMLButtonElement) {
            shieldFromTaps();
        }
    };
    dialog.showModal();
    shieldFromTaps();
}

/** @param {Client} client @param {Seat} seat */
export function askForName(client, seat) {
    const field = findAs("name", HTMLInputElement);
    find("name-label").textContent = text.nameField(seat);
    offerName(field, client.view ? occupantOf(client.view.state, seat).name : "");
    find("name-form").onsubmit = () => {
        client.rename(seat, nameIn(field));
        if (seat === client.view?.seats[0]) {
            remember("name", nameIn(field));
        }
    };
    openDialog("name-dialog");
    field.select();
}

/** @param {Client} client */
function askToResign(client) {
    const { view } = client;
    const seat = view && view.seats.length > 1 && actingSeat(view, "resign");
    write(
        find("resign-question"),
        seat ? text.ABOUT.resignQuestion(text.nameOf(view.state, seat)) : text.RESIGN_QUESTION,
    );
    openDialog("resign-dialog");
}

/** Draws the private link's QR code. @param {string[]} rows */
export function showCode(rows) {
    const cells = rows.flatMap((row, y) =>
        [...row].map((cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const picture = { viewBox: `0 0 ${rows.length} ${rows.length}`, "aria-hidden": "true" };
    find("seat-code").replaceChildren(makeShape("svg", picture, makeShape("path", { d: cells.join("") })));
}

/** @param {Client} client @param {Replay} replay */
function connectMenu(client, replay) {
    const menu = findAs("menu-dialog", HTMLDialogElement);
    find("open-menu").onclick = () => openDialog("menu-dialog");
    find("share-game").onclick = find("share-position").onclick = () => {
        if (replay.game) {
            showLink(find("position-link"), `${HOME}#${fragmentOf(replay.game)}`);
            menu.close();
            openDialog("position-dialog");
        }
    };
    find("share-game").hidden = find("share-position").hidden = !CONFIG.hasApp;
    find("last-game").onclick = () => replay.showPrevious();
    find("menu-free").onclick = () => client.act("free");
    find("another-device").onclick = () => {
        showLink(find("seat-link"), client.seatLink);
        if (!find("seat-code").hasChildNodes()) {
            client.drawCode(client.seatLink);
        }
        menu.close();
        openDialog("seat-dialog");
    };
}

/** @param {Client} client @param {Replay} replay */
export function connectDialogs(client, replay) {
    const name = findAs("join-name", HTMLInputElement);
    offerName(name, recall("name") ?? "");
    find("join-form").onsubmit = (event) => {
        event.preventDefault();
        remember("name", nameIn(name));
        client.join(nameIn(name));
        shieldFromTaps();
    };

    find("resign").onclick = () => askToResign(client);
    find("confirm-resign").onclick = () => client.act("resign");

    find("say").onclick = () => openDialog("say-dialog");
    for (const [phrase, words] of Object.entries(text.PHRASES)) {
        const button = make("button", { "data-closes": "" }, words);
        button.onclick = () => client.say(phrase);
        find("phrases").append(button);
    }

    connectMenu(client, replay);
}
