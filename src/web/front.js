// The front page: a new game, the unfinished ones, and the ways to everything else.

import { openDialog } from "./dialogs.js";
import { find, flash, make } from "./dom.js";
import { LANGUAGE, offeredLanguages } from "./language.js";
import { remember } from "./memory.js";
import { SetupForm } from "./setup.js";
import * as text from "./text.js";
import { UnfinishedGames } from "./unfinished.js";

/** @import {Request} from "./app/app.js" */
/** @import {Choice} from "./setup.js" */

/**
 * @typedef {object} Ways
 * @property {(choice: Choice, name: string, secondName: string) => void} start
 * @property {(request: Request) => void} open Opens the app.
 * @property {(code: string) => void} join Returns to a game on the server.
 * @property {() => void} warmUp The app is likely to be opened soon.
 */

async function askForLanguage() {
    const buttons = (await offeredLanguages()).map(({ code, tag, name }) => {
        const button = make("button", { lang: tag, "aria-current": String(tag === LANGUAGE) }, name);
        button.autofocus = tag === LANGUAGE;
        button.onclick = () =>
            remember("language", code)
                ? location.reload()
                : flash(find("language-trouble"), text.LANGUAGE_NOT_KEPT);
        return button;
    });
    find("languages").replaceChildren(...buttons);
    openDialog("language-dialog");
}

export class FrontPage {
    #unfinished;
    #form;

    /** @param {Ways} ways */
    constructor(ways) {
        this.#form = new SetupForm(ways);
        this.#unfinished = new UnfinishedGames(ways);
        for (const show of /** @type {const} */ (["practice", "history", "people", "editor", "paste"])) {
            find(`open-${show}`).onclick = () => ways.open({ show });
        }
        find("open-languages").onclick = askForLanguage;
        document.addEventListener("visibilitychange", () => {
            if (!document.hidden && !find("setup").hidden) {
                this.#unfinished.refresh(!find("places").hidden);
            }
        });
    }

    /** @param {boolean} withApp Without it, the server runs every game. */
    async prepare(withApp) {
        for (const id of ["places", "open-people", "open-editor", "open-paste"]) {
            find(id).hidden = !withApp;
        }
        this.#form.offer(withApp);
        await this.#unfinished.refresh(withApp);
    }
}
