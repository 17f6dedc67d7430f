// The front page's list of unfinished games, here and on the server. The newest is Continue.

import { addressOf } from "./addresses.js";
import { CONFIG } from "./config.js";
import { find, make, makePortrait, write } from "./dom.js";
import { other } from "./protocol.js";
import { unfinishedGames } from "./store.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";
import { askAfterVisits, openVisits } from "./visits.js";

/** @import {Ways} from "./front.js" */
/** @import {Seat} from "./protocol.js" */
/** @import {Visit} from "./visits.js" */

/**
 * @typedef {{opponent: string, turn: string, picture: string, isDue: boolean}} Summary `picture` names a sprite.
 * @typedef {Summary & {playedAt: number} & ({key: string} | {code: string})} Entry
 */

/** Storage that is slower than this does not hold the page up. */
const PATIENCE_MS = 500;

/** @param {{who: string[], names: string[], turn: Seat}} game @param {Seat[]} own The seats played at this screen. */
function summarize({ who, names, turn }, own) {
    const nameAt = (/** @type {Seat} */ seat) => text.playerName(seat, names[seat - 1], who[seat - 1]);
    const isDue = own.includes(turn);
    const opponent = own.length === 1 && own[0] ? other(own[0]) : null;
    const level = opponent && text.levelNamed(who[opponent - 1]) ? who[opponent - 1] : null;
    return {
        opponent: opponent ? nameAt(opponent) : text.against(nameAt(1), nameAt(2)),
        turn: opponent && isDue ? text.YOU_TO_MOVE : text.toMove(nameAt(turn)),
        picture: level ? `face-${level}` : `disc-${opponent ?? turn}`,
        isDue: opponent !== null && isDue,
    };
}

/** @param {Visit | null} visit @returns {Summary} */
function summarizeVisit(visit) {
    if (!visit?.turn) {
        return {
            opponent: text.OPPONENTS.friend,
            turn: visit ? text.WAITING : "",
            picture: "disc-2",
            isDue: false,
        };
    }
    return summarize({ names: visit.names, turn: visit.turn, who: ["human", visit.opponent] }, visit.seats);
}

export class UnfinishedGames {
    #ways;
    /** @type {Entry[]} */
    #local = [];
    /** @type {Entry[]} */
    #shown = [];
    #isAsking = false;

    /** @param {Ways} ways */
    constructor(ways) {
        this.#ways = ways;
    }

    /** Resolves once what the browser knows is on show. The server's news follows. @param {boolean} withApp */
    async refresh(withApp) {
        const reading = (withApp ? unfinishedGames() : Promise.resolve([])).then((games) => {
            this.#local = games.map((game) => {
                const own = /** @type {Seat[]} */ ([1, 2]).filter((seat) => game.who[seat - 1] === "human");
                return { ...summarize(game, own), key: game.key, playedAt: game.playedAt };
            });
            this.#show();
        });
        await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
        if (CONFIG.server !== null && !this.#isAsking) {
            this.#isAsking = true;
            askAfterVisits(() => {
                this.#show();
                return !find("setup").hidden;
            }).finally(() => (this.#isAsking = false));
        }
    }

    #show() {
        const distant = (CONFIG.server === null ? [] : openVisits()).map(({ code, visit }) => ({
            ...summarizeVisit(visit),
            code,
            playedAt: Math.floor(visit?.playedAt ?? 0),
        }));
        const [before, entries] = [this.#shown, [...this.#local, ...distant]];
        this.#shown = entries.sort((one, another) => another.playedAt - one.playedAt);
        if (JSON.stringify(entries) === JSON.stringify(before)) {
            return;
        }
        const list = find("unfinished");
        const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
        list.replaceChildren(
            ...entries.map((entry, index) => make("li", {}, this.#makeLink(entry, index === 0))),
        );
        list.hidden = entries.length === 0;
        list.querySelectorAll("a")[focused]?.focus();
        const order = (/** @type {Entry[]} */ all) =>
            String(all.map((each) => ("key" in each ? each.key : each.code)));
        if (order(entries) !== order(before)) {
            shieldFromTaps(before.length > 0 && entries.length > 0 ? list : find("setup"));
        }
    }

    /** @param {Entry} entry @param {boolean} isNewest */
    #makeLink(entry, isNewest) {
        const opponent = write(make(isNewest ? "span" : "strong"), entry.opponent);
        const turn = write(make("span", { class: entry.isDue ? "due" : "" }), entry.turn);
        const details = isNewest ? [opponent, entry.turn && " · ", turn] : [turn];
        const link = make(
            "a",
            { class: "button", href: "code" in entry ? addressOf(entry.code) : "./" },
            makePortrait(entry.picture),
            make(
                "div",
                {},
                isNewest ? make("strong", {}, text.CONTINUE) : opponent,
                make("div", { class: "quiet" }, ...details),
            ),
        );
        link.onclick = (event) => {
            if ("key" in entry || !(event.ctrlKey || event.metaKey || event.shiftKey)) {
                event.preventDefault();
                "key" in entry ? this.#ways.open({ resume: entry.key }) : this.#ways.join(entry.code);
            }
        };
        return link;
    }
}
