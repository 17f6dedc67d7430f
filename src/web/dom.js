// Finds and makes elements. Words reach the document only as text, never as markup.

import { piecesOf } from "./phrase.js";
import { shieldFromTaps } from "./taps.js";

/**
 * @template {Element} Kind
 * @param {string} id @param {new () => Kind} kind
 */
export function findAs(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new TypeError(`index.html has no ${kind.name} #${id}`);
    }
    return found;
}

/** @param {string} id */
export function find(id) {
    return findAs(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

/** A sprite that only decorates. @param {string} name */
export function makePortrait(name) {
    const portrait = make("span", { class: "portrait" });
    portrait.style.backgroundImage = `url("${new URL(`../sprites/${name}.svg`, import.meta.url)}")`;
    return portrait;
}

/** @param {keyof SVGElementTagNameMap} tag @param {Record<string, string>} attributes @param {Node[]} children */
export function makeShape(tag, attributes, ...children) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Kind
 * @param {Kind} element @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, value);
    }
    element.append(...children);
    return element;
}

/**
 * Shows a sentence. Each name in it gets an element, so that its length or direction cannot upset the rest.
 * @template {HTMLElement} Kind
 * @param {Kind} element @param {string} sentence
 */
export function write(element, sentence) {
    const pieces = piecesOf(sentence);
    element.replaceChildren(
        ...pieces.map((piece, index) => (index % 2 === 1 ? make("bdi", {}, piece) : piece)),
    );
    return element;
}

/** @param {HTMLElement} element @param {Record<string, string | number>} variables For the style sheets. */
export function setVariables(element, variables) {
    for (const [name, value] of Object.entries(variables)) {
        element.style.setProperty(`--${name}`, String(value));
    }
}

/** @type {WeakMap<HTMLElement, number>} */
const hidingTimers = new WeakMap();
const FLASH_MS = 4_000;

/** Shows a hidden element with a sentence for a few seconds. @param {HTMLElement} element @param {string} sentence */
export function flash(element, sentence) {
    write(element, sentence).hidden = false;
    clearTimeout(hidingTimers.get(element));
    hidingTimers.set(
        element,
        setTimeout(() => (element.hidden = true), FLASH_MS),
    );
}

/** @param {"setup" | "notice" | "game" | "app"} id */
export function showScreen(id) {
    if (find(id).hidden) {
        shieldFromTaps();
    }
    for (const screen of document.querySelectorAll("main")) {
        screen.hidden = screen.id !== id;
    }
}
