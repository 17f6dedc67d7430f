// Fills in sentences. As in src/text/phrase.hpp, each is whole, its arguments have names, and a count picks its form.

import { TRANSLATIONS } from "./language.js";
import { pluralForm } from "./plural.js";

/** @typedef {Record<string, string | number>} Details */

const PLACEHOLDER = /\{(\w+)\}/g;
const HEADER = TRANSLATIONS?.get("")?.[0] ?? "";

/** @param {string | undefined} translation @param {string} english @param {Details} details */
function filled(translation, english, details) {
    const fits =
        translation && [...translation.matchAll(PLACEHOLDER)].every(([, key]) => `${key}` in details);
    return (fits ? translation : english).replace(PLACEHOLDER, (_, key) => String(details[key]));
}

/** @param {string} sentence @param {Details} details */
export function say(sentence, details = {}) {
    return filled(TRANSLATIONS?.get(sentence)?.[0], sentence, details);
}

/** @param {string} one @param {string} many @param {number} count @param {Details} details */
export function sayCounted(one, many, count, details = {}) {
    const translation = TRANSLATIONS?.get(one)?.[pluralForm(HEADER, count)];
    return filled(translation, count === 1 ? one : many, { count, ...details });
}

/**
 * Marks a person's name inside a sentence, between Unicode's isolates, so that `write` can set it apart.
 * The server lets no name hold one.
 * @param {string} name
 */
export function isolate(name) {
    return `\u2068${name}\u2069`;
}

/**
 * A sentence in pieces, of which every second one is a name.
 * @param {string} sentence
 */
export function piecesOf(sentence) {
    return sentence.split(/[\u2068\u2069]/);
}
