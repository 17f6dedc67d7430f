// A card for each seat: who sits there, the score, and what they have just said.

import { find, flash, make, makeShape, write } from "./dom.js";
import { awaitsFriend, levelOf, occupantOf } from "./protocol.js";
import * as text from "./text.js";

/** @import {View} from "./client.js" */
/** @import {Seat} from "./protocol.js" */

const PENCIL = "m5 19 1-4.5L16 4.5 19.5 8l-10 10Z";

/** @param {View} view @param {Seat} seat */
function roleOf({ state, seats }, seat) {
    const level = levelOf(state.opponent);
    const { taken, present } = occupantOf(state, seat);
    if (level && seat === 2) {
        return text.LEVELS[level].inSeat;
    }
    if (seats.length > 1) {
        return seat === state.starter ? text.ROLES.first : text.ROLES.second;
    }
    if (seats.includes(seat)) {
        return text.ROLES.you;
    }
    if (!taken) {
        return text.ROLES.expected;
    }
    return present ? text.ROLES.here : text.ROLES.away;
}

export class SeatCard {
    #seat;
    #card = make("div", { class: "seat card", role: "group" });
    #name = make("strong");
    #role = make("span", { class: "quiet" });
    #time = make("span", { class: "time", role: "timer", hidden: "" });
    #wins = make("span", { class: "wins", role: "img" });
    #rename = make("button", {
        class: "rename",
        "aria-label": text.LABELS.changeName,
        "aria-haspopup": "dialog",
    });
    #bubble = make("p", { class: "bubble", hidden: "" });

    /** @param {Seat} seat @param {() => void} rename */
    constructor(seat, rename) {
        this.#seat = seat;
        this.#rename.onclick = rename;
        const pencil = makeShape(
            "svg",
            { viewBox: "0 0 24 24", "aria-hidden": "true" },
            makeShape("path", { d: PENCIL }),
        );
        this.#card.setAttribute("aria-label", text.seatName(seat));
        this.#card.append(
            make("span", {
                class: "disc",
                "data-seat": String(seat),
                role: "img",
                "aria-label": text.COLOURS[seat],
            }),
            make("div", { class: "who" }, this.#name, make("div", {}, this.#time, this.#role, pencil)),
            this.#wins,
            this.#rename,
            this.#bubble,
        );
        find("seats").append(this.#card);
    }

    /** @param {View} view */
    show(view) {
        const { state } = view;
        const { wins, present } = occupantOf(state, this.#seat);
        const isOwn = view.seats.includes(this.#seat);
        write(this.#name, text.nameOf(state, this.#seat));
        this.#role.textContent = roleOf(view, this.#seat);
        this.#wins.textContent = String(wins);
        this.#wins.setAttribute("aria-label", text.wins(wins));
        this.#rename.hidden = !isOwn;
        const { classList } = this.#card;
        classList.toggle("own", isOwn);
        classList.toggle("absent", !present);
        classList.toggle(
            "active",
            !awaitsFriend(state) && this.#seat === (state.turn ?? state.outcome?.winner),
        );
    }

    /** @param {string} face @param {boolean} isShort */
    showTime(face, isShort) {
        this.#time.hidden = !face;
        this.#time.classList.toggle("short", isShort);
        if (this.#time.textContent !== face) {
            this.#time.textContent = face;
        }
    }

    /** @param {string} phrase */
    say(phrase) {
        flash(this.#bubble, phrase);
    }
}
