// People: their list with each one's ladder, a person's profile, and their discs' colours.
import { find } from "../dom.js";
import { remember } from "../memory.js";
import { actionRow, button, header, icon, line, spriteAt } from "./parts.js";
import { h } from "./preact.js";
import { label, send } from "./state.js";

/** @import {Action, Frame, PeopleView, ProfileQuestion} from "./views.js" */
/** @import {ComponentChildren} from "./preact.js" */

const DYES = ["red", "yellow", "green", "purple", "pink", "white"];

/** @param {string} dye @param {number} seat */
const discImage = (dye, seat) =>
    dye === DYES[seat - 1] ? spriteAt(`disc-${seat}`) : `${spriteAt("dyed-discs")}#${dye}-${seat}`;

/** Colours the discs, and leaves the front page what it needs to offer people. @param {Frame} frame */
export function followPeople({ dyes, roster, seated }) {
    const { style } = find("app");
    dyes.forEach((dye, index) => {
        style.setProperty(`--disc-${index + 1}`, `url("${discImage(dye, index + 1)}")`);
        style.setProperty(`--seat-${index + 1}`, `var(--${dye})`);
    });
    if (roster) {
        remember("people", roster);
    }
    if (seated) {
        remember("name", seated[0]);
        remember("secondName", seated[1]);
    }
}

/** @param {{view: PeopleView}} props */
export function PeopleScreen({ view }) {
    const cards = view.cards.map(({ name, portrait, ladder, actions }) => {
        const rungs = ladder.map(({ face, state, words }) =>
            h(
                "li",
                { class: `rung ${state}`, title: words },
                icon(face),
                h("span", { class: "unseen" }, words),
            ),
        );
        return h(
            "section",
            { class: "card person" },
            h("h2", null, icon(portrait), h("bdi", null, name)),
            h("ol", { class: "ladder" }, ...rungs),
            actionRow(actions),
        );
    });
    return h(
        "div",
        { class: "page" },
        header(label("people")),
        line(view.nobody, "card quiet"),
        h("div", { class: "cards" }, ...cards),
        actionRow(view.actions),
    );
}

/** @param {ProfileQuestion} question */
export function profile({ seat, portraits, colours, help, changes }) {
    /** @param {string} key @param {Action[]} choices @param {(choice: Action, place: number) => ComponentChildren} draw */
    const pictures = (key, choices, draw) =>
        choices.length > 0 && [
            line(label(key), "quiet"),
            h(
                "div",
                { class: "pictures" },
                ...choices.map((choice, place) =>
                    button(draw(choice, place), () => send({ type: "act", id: choice.id }), {
                        ...choice,
                        name: choice.label,
                    }),
                ),
            ),
        ];
    return [
        pictures("picture", portraits, (choice) => icon(choice.icon)),
        pictures("discColour", colours, (_, place) =>
            h("img", { class: "portrait", src: discImage(DYES[place] ?? "", seat), alt: "" }),
        ),
        help.length > 0 && [
            h("strong", null, label("extraHelp")),
            line(label("aboutHelp"), "quiet"),
            actionRow(help),
        ],
        actionRow(changes, "minor"),
    ];
}
