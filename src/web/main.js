// Puts the words into the page, and opens the screen that the address asks for.

import { HOME, IS_SERVER_BARRED, addressOf, readAddress } from "./addresses.js";
import { drawCode, drawSecret, secretIn } from "./codes.js";
import { CONFIG } from "./config.js";
import { find, make, showScreen } from "./dom.js";
import { GameScreen } from "./game.js";
import { LANGUAGE } from "./language.js";
import { recall } from "./memory.js";
import { showDeadEnd, showNotice } from "./notice.js";
import { USUAL_TIMES, levelOf } from "./protocol.js";
import * as text from "./text.js";

/** @import {Request} from "./app/app.js" */
/** @import {FrontPage, Ways} from "./front.js" */
/** @import {Creation, Ticket} from "./protocol.js" */
/** @import {Choice} from "./setup.js" */

/** @type {GameScreen | null} It stays until the page is left. */
let game = null;
/** @type {Promise<void> | null} */
let watching = null;
/** Whether the player has asked for the server's games, since the app would not open. */
let isWithoutApp = !CONFIG.hasApp;

/** @type {Promise<FrontPage> | null} Fetched when first shown, since a guest has no use for it. */
let front = null;

/** @type {Ways} */
const ways = {
    start,
    open: (request) => enterApp(request, showFront),
    join(code) {
        history.pushState(null, "", addressOf(code));
        openGame(code);
    },
    warmUp: () => import("./app/app.js").then((app) => app.warmUp()).catch(() => {}),
};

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

/** This also fetches the whole site for use offline, which a guest who only plays a friend is spared. */
function keepUpToDate() {
    if (CONFIG.hasApp) {
        watching ??= import("./updates.js")
            .then(({ watchForUpdates }) => watchForUpdates(() => !find("setup").hidden))
            .catch(() => {});
    }
}

async function showFront() {
    front ??= import("./front.js").then((module) => new module.FrontPage(ways));
    const page = await front.catch(() =>
        showDeadEnd(text.APP_NOT_LOADED, { retry: () => location.reload() }),
    );
    if (!page) {
        return;
    }
    await page.prepare(!isWithoutApp);
    // The address may have changed meanwhile.
    if (!readAddress()) {
        document.title = text.PRODUCT;
        showScreen("setup");
        keepUpToDate();
    }
}

/** @param {Request} request @param {() => void} leave Shows what comes after it. */
async function enterApp(request, leave) {
    showNotice(text.LOADING);
    try {
        const { openApp } = await import("./app/app.js").catch(() => {
            throw new Error(text.APP_NOT_LOADED);
        });
        const visit = openApp(request);
        keepUpToDate();
        await visit;
        leave();
    } catch (error) {
        if (error instanceof RangeError) {
            showDeadEnd(error.message, { retry: null });
        } else {
            showFailure(error instanceof Error ? error.message : text.APP_NOT_LOADED, request, leave);
        }
    }
}

/** @param {string} sentence @param {Request} request @param {() => void} leave */
function showFailure(sentence, request, leave) {
    const playOnServer = () => {
        isWithoutApp = true;
        history.replaceState(null, "", HOME);
        showFront();
    };
    const fallback = game
        ? { label: text.BACK_TO_GAME, take: leave }
        : { label: text.PLAY_ON_SERVER, take: playOnServer };
    showDeadEnd(sentence, {
        otherWay: CONFIG.server === null ? undefined : fallback,
        // A module that has failed to load is only fetched again by a new page.
        retry() {
            if (!game) {
                history.replaceState({ retry: request }, "", HOME);
            }
            location.reload();
        },
    });
}

/** @param {Choice} choice @param {string} name @param {string} secondName For two at one screen. */
function start({ opponent, starter, time, ...rules }, name, secondName) {
    if (isWithoutApp || opponent === "friend") {
        const code = drawCode();
        /** @type {Creation} */
        const create = {
            ...rules,
            starter,
            clock: opponent === "friend" ? USUAL_TIMES[time] : null,
            opponent: levelOf(opponent) ?? (opponent === "screen" ? opponent : "friend"),
        };
        // Loading the link instead would count as a wrong guess, since the game does not exist yet.
        history.pushState(null, "", addressOf(code));
        openGame(code, { secret: drawSecret(), name, create });
    } else {
        const who = ["human", opponent === "screen" ? "human" : opponent];
        enterApp(
            { start: { ...rules, who, names: [name, secondName === name ? "" : secondName], starter } },
            showFront,
        );
    }
}

/** @param {string} code @param {Ticket} ticket */
function openGame(code, ticket = recall(`game:${code}`) ?? { secret: drawSecret() }, isPrivate = false) {
    history.replaceState(null, "", addressOf(code));
    /** @param {Request} request @param {() => void} comeBack */
    const review = (request, comeBack) =>
        enterApp(request, () => {
            history.replaceState(null, "", addressOf(code));
            comeBack();
        });
    if (IS_SERVER_BARRED) {
        showDeadEnd(text.PLAIN_SERVER);
    } else {
        game = new GameScreen(code, ticket, review, isPrivate);
    }
}

function route() {
    const asked = readAddress();
    const { resume, retry } = history.state ?? {};
    if (game) {
        if (!asked || !("code" in asked) || asked.code !== game.code || asked.seat !== null) {
            location.reload();
        }
    } else if (!asked) {
        const request = retry ?? (resume && { resume });
        request && CONFIG.hasApp ? enterApp(request, showFront) : showFront();
    } else if ("link" in asked) {
        CONFIG.hasApp ? enterApp(asked, showFront) : showDeadEnd(text.NO_APP);
    } else if (CONFIG.server === null) {
        showDeadEnd(text.NO_SERVER);
    } else if (!find("app").hidden) {
        location.reload();
    } else if (!asked.code) {
        showDeadEnd(text.BAD_CODE);
    } else if (asked.seat === null) {
        openGame(asked.code);
    } else {
        const secret = secretIn(asked.seat);
        history.replaceState(null, "", addressOf(asked.code));
        secret ? openGame(asked.code, { secret }, true) : showDeadEnd(text.BAD_SEAT_LINK);
    }
}

if (CONFIG.hasApp) {
    document.head.append(make("link", { rel: "manifest", href: "manifest.webmanifest" }));
}
fillInLabels();
// A new fragment causes this event too.
addEventListener("popstate", route);
route();
