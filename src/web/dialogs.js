// The dialogs of a game: a name, resigning, the phrases, the menu and a position link.

import { HOME, fragmentOf } from "./addresses.js";
import { actingSeat } from "./client.js";
import { CONFIG } from "./config.js";
import { find, findAs, make, write } from "./dom.js";
import { showLink } from "./invitation.js";
import { remember } from "./memory.js";
import { nameIn, offerName } from "./names.js";
import { occupantOf } from "./protocol.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";

/** @import {Client} from "./client.js" */
/** @import {Seat} from "./protocol.js" */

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

/** @param {Client} client */
export function connectDialogs(client) {
    find("resign").onclick = () => askToResign(client);
    find("confirm-resign").onclick = () => client.act("resign");

    find("say").onclick = () => openDialog("say-dialog");
    for (const [phrase, words] of Object.entries(text.PHRASES)) {
        const button = make("button", { "data-closes": "" }, words);
        button.onclick = () => client.say(phrase);
        find("phrases").append(button);
    }

    find("open-menu").onclick = () => openDialog("menu-dialog");
    find("share-position").hidden = !CONFIG.hasApp;
    find("share-position").onclick = () => {
        if (client.view) {
            showLink(find("position-link"), `${HOME}#${fragmentOf(client.view.state)}`);
            findAs("menu-dialog", HTMLDialogElement).close();
            openDialog("position-dialog");
        }
    };
}
