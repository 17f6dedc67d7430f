// A field for a player's name.

import { LIMITS, visibleName } from "./protocol.js";
import { NAME_TOO_LONG } from "./text.js";

/** @param {HTMLInputElement} field */
export function nameIn(field) {
    // Half of a surrogate pair cannot be sent; encoding replaces it.
    return new TextDecoder().decode(new TextEncoder().encode(visibleName(field.value.trim())));
}

/**
 * A name that is too long stays in the field, and its form says why it will not take it.
 * @param {HTMLInputElement} field @param {string} name
 */
export function offerName(field, name) {
    field.value = name;
    field.setCustomValidity("");
    field.oninput = () =>
        field.setCustomValidity([...nameIn(field)].length > LIMITS.nameLetters ? NAME_TOO_LONG : "");
}
