// Puts the words into the page, and opens the screen that the address asks for.

import { codeIn, drawCode, drawSecret, pathOf } from "./codes.js";
import { CONFIG } from "./config.js";
import { find, make } from "./dom.js";
import { GameScreen } from "./game.js";
import { LANGUAGE } from "./language.js";
import { recall } from "./memory.js";
import { showDeadEnd } from "./notice.js";
import { showSetup } from "./setup.js";
import * as text from "./text.js";

/** @import {Creation} from "./protocol.js" */

function fillInLabels() {
    document.documentElement.lang = LANGUAGE;
    find("translation").hidden = LANGUAGE === "en";
    for (const [key, label] of Object.entries(text.LABELS)) {
        for (const element of document.querySelectorAll(`[data-text="${key}"]`)) {
            element.textContent = label;
        }
        for (const element of document.querySelectorAll(`[data-label="${key}"]`)) {
            element.setAttribute("aria-label", label);
        }
    }
}

/** @param {Creation} create @param {string} name */
function startGame(create, name) {
    const code = drawCode();
    // Loading the link instead would count as a wrong guess, since the game does not exist yet.
    history.pushState(null, "", pathOf(code));
    new GameScreen(code, { secret: drawSecret(), name, create });
}

/** @param {string} code */
function joinGame(code) {
    history.replaceState(null, "", pathOf(code));
    new GameScreen(code, recall(`game:${code}`) ?? { secret: drawSecret(), name: recall("name") ?? "" });
}

let isInApp = false;

/** @param {object} request */
async function enterApp(request) {
    if (!CONFIG.hasApp) {
        showDeadEnd(text.NO_APP);
        return;
    }
    isInApp = true;
    try {
        // @ts-ignore
        const { openApp } = await import("./app/app.js");
        await openApp(request);
        showSetup(startGame);
    } catch (error) {
        showDeadEnd(error instanceof Error ? error.message : text.APP_NOT_LOADED);
    }
    isInApp = false;
}

if (CONFIG.hasApp) {
    document.head.append(make("link", { rel: "manifest", href: "manifest.webmanifest" }));
}
fillInLabels();
addEventListener("popstate", () => isInApp || location.reload());

const linkedCode = codeIn(location.pathname);
if (location.pathname.replace(/index\.html$/, "") === new URL(document.baseURI).pathname) {
    if (location.hash.includes("=")) {
        enterApp({ link: location.hash.slice(1) });
    } else if (CONFIG.hasApp && history.state?.resume) {
        enterApp({ resume: history.state.resume });
    } else {
        showSetup(startGame);
    }
} else if (linkedCode) {
    joinGame(linkedCode);
} else {
    showDeadEnd(text.BAD_CODE);
}
