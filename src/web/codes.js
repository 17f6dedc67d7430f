// Draws codes and secrets, and reads a code as someone has typed it.

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LETTERS = 10;
const SECRET_LETTERS = 26;

/** @param {number} letters */
function draw(letters) {
    const bytes = crypto.getRandomValues(new Uint8Array(letters));
    return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

export function drawCode() {
    return draw(CODE_LETTERS);
}

export function drawSecret() {
    return draw(SECRET_LETTERS);
}

/**
 * The code, or null if it is not whole. It forgives what typing a link, or ending a sentence with one, does to it.
 * @param {string} written
 */
export function codeIn(written, letters = CODE_LETTERS) {
    const typed = written.replace(/[/.,;!)]+$/, "");
    const code = typed.toLowerCase().replace(/o/g, "0").replace(/[il]/g, "1");
    return code.length === letters && [...code].every((letter) => ALPHABET.includes(letter)) ? code : null;
}

/** The same for a secret. @param {string} written */
export function secretIn(written) {
    return codeIn(written, SECRET_LETTERS);
}
