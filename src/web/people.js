// The front page's choice of people, and the chosen one's ladder. The app leaves the list in the browser's memory.

import { find, findAs, make, makePortrait } from "./dom.js";
import { recall } from "./memory.js";
import * as text from "./text.js";

/**
 * `rungs` are in the order of the levels. Whoever has no name is in the list too.
 * @typedef {{name: string, portrait: string, rungs: ("" | "helped" | "beaten")[], next: string | null}} Person
 */

/** @param {string} id @param {Person[]} people @param {string} chosen @param {(name: string) => void} choose */
function offer(id, people, chosen, choose) {
    const choices = people.map(({ name, portrait }) => {
        const radio = make("input", { type: "radio", name: id });
        radio.checked = name === chosen;
        radio.onchange = () => choose(name);
        return make(
            "label",
            {},
            radio,
            portrait && makePortrait(portrait),
            make("bdi", {}, name || text.GUEST),
        );
    });
    find(id).replaceChildren(...choices);
}

/** @param {Person | undefined} person */
function showLadder(person) {
    [...find("levels").children].forEach((label, place) => {
        const rung = person?.rungs[place] ?? "";
        const isNext = label.querySelector("input")?.value === person?.next;
        label.className = isNext ? "next" : `rung ${rung}`;
        label.setAttribute("title", isNext ? text.RUNGS.next : rung && text.RUNGS[rung]);
    });
}

export class PeoplePicker {
    secondName = recall("secondName") ?? "";
    #people = recall("people") ?? [];
    #field = findAs("setup-name", HTMLInputElement);

    /** @param {(level: string) => void} suggest Called with the level that a person who is chosen should try. */
    constructor(suggest) {
        this.#field.onchange = () => this.#offer(suggest);
        this.#offer(suggest);
        offer("second-person", this.#people, this.secondName, (name) => (this.secondName = name));
        find("setup-form").classList.toggle("has-people", this.#people.length > 1);
    }

    /** @param {(level: string) => void} suggest */
    #offer(suggest) {
        const chosen = () => this.#people.find(({ name }) => name === this.#field.value.trim());
        offer("first-person", this.#people, this.#field.value.trim(), (name) => {
            this.#field.value = name;
            showLadder(chosen());
            suggest(chosen()?.next ?? "master");
        });
        showLadder(chosen());
    }
}
