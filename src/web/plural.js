// Evaluates a catalogue's Plural-Forms, which is an expression in C. The security policy forbids eval.

/** @type {Record<string, [precedence: number, apply: (left: number, right: number) => number | boolean]>} */
const OPERATORS = {
    "||": [0, (left, right) => Boolean(left || right)],
    "&&": [1, (left, right) => Boolean(left && right)],
    "==": [2, (left, right) => left === right],
    "!=": [2, (left, right) => left !== right],
    "<": [3, (left, right) => left < right],
    ">": [3, (left, right) => left > right],
    "<=": [3, (left, right) => left <= right],
    ">=": [3, (left, right) => left >= right],
    "%": [4, (left, right) => left % right],
};

/**
 * The index of the form for `count`, or NaN if the header has no formula.
 * @param {string} header @param {number} count
 */
export function pluralForm(header, count) {
    /** @type {string[]} */
    const tokens = /\bplural\s*=([^;\n]*)/.exec(header)?.[1]?.match(/\d+|[<>=!]=|&&|\|\||\S/g) ?? [];

    function operand() {
        const token = tokens.shift();
        if (token !== "(") {
            return token === "n" ? count : Number(token);
        }
        const value = conditional();
        tokens.shift();
        return value;
    }

    /** @param {number} lowestPrecedence @returns {number} */
    function operation(lowestPrecedence) {
        let value = operand();
        for (let next; (next = OPERATORS[tokens[0] ?? ""]) && next[0] >= lowestPrecedence;) {
            tokens.shift();
            value = Number(next[1](value, operation(next[0] + 1)));
        }
        return value;
    }

    /** @returns {number} */
    function conditional() {
        const condition = operation(0);
        if (tokens[0] !== "?") {
            return condition;
        }
        tokens.shift();
        const ifSo = conditional();
        tokens.shift();
        const otherwise = conditional();
        return condition ? ifSo : otherwise;
    }

    return conditional();
}
