// Where the page, its server and its games are, and what an address asks for.

import { codeIn } from "./codes.js";
import { CONFIG } from "./config.js";

/** @import {Disc, Rules} from "./protocol.js" */

/** The front page. */
export const HOME = new URL(".", document.baseURI);
const SERVER = new URL((CONFIG.server ?? ".").replace(/\/?$/, "/"), HOME);

// A relative base might follow the address into /g/.
document.querySelector("base")?.setAttribute("href", HOME.href);

/** The link that a friend is sent. @param {string} code */
export function invitationTo(code) {
    return new URL(`g/${code}`, SERVER).href;
}

/** @param {string} code */
export function socketOf(code) {
    return `${invitationTo(code).replace(/^http/, "ws")}/socket`;
}

/** A browser lets an https page reach no plain server, unless that is on the same computer. */
export const IS_SERVER_BARRED =
    HOME.protocol === "https:" && SERVER.protocol === "http:" && !isLoopback(SERVER.hostname);

/** @param {string} hostname */
export function isLoopback(hostname) {
    return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** Where this page shows that game. @param {string} code */
export function addressOf(code) {
    return SERVER.href === HOME.href ? invitationTo(code) : `${HOME}#game=${code}`;
}

/** A position link's fragment. @param {Rules & {discs: Disc[]}} game */
export function fragmentOf({ rows, columns, win, discs }) {
    const rules = rows === 6 && columns === 7 && win === 4 ? "" : `rows=${rows}&cols=${columns}&win=${win}&`;
    return `${rules}moves=${discs.map(([column]) => "123456789T"[column]).join("") || "-"}`;
}

/**
 * `code` is null if it is not whole, and `seat` is a private link's secret. Null is the front page.
 * @returns {{code: string | null, seat: string | null} | {link: string} | null}
 */
export function readAddress() {
    const path = location.pathname.slice(HOME.pathname.length).replace(/^index\.html$/, "");
    const fragment = location.hash.slice(1);
    const typed = path ? path.replace(/^g\//i, "") : new URLSearchParams(fragment).get("game");
    if (typed !== null) {
        return { code: codeIn(typed), seat: new URLSearchParams(fragment).get("seat") };
    }
    return fragment.includes("=") ? { link: fragment } : null;
}
