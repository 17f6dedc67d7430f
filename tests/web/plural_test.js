// A catalogue's formula for plurals is obeyed, whatever order its forms are in.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pluralForm } from "../../src/web/plural.js";

const COUNTS = [0, 1, 2, 3, 7, 11, 12, 20, 21, 22, 111];
const FORMULAS = [
    ["Latvian", "(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2)", "20111111011"],
    ["Irish", "n==1 ? 0 : n==2 ? 1 : 2", "20122222222"],
    ["Irish with five forms", "n==1 ? 0 : n==2 ? 1 : (n>2 && n<7) ? 2 :(n>6 && n<11) ? 3 : 4", "40123444444"],
    ["Hebrew", "(n != 1)", "10111111111"],
    ["Polish", "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)", "20112222212"],
    ["Japanese", "0", "00000000000"],
];

describe("Plural-Forms", () => {
    for (const [language, formula, forms] of FORMULAS) {
        it(`picks the forms of ${language}`, () => {
            const header = `Language: xx\nPlural-Forms: nplurals=5; plural=${formula};\n`;
            assert.equal(COUNTS.map((count) => pluralForm(header, count)).join(""), forms);
        });
    }

    it("picks none without a formula", () => {
        for (const header of ["", "nplurals=INTEGER; plural=EXPRESSION;", "plural=((n ?"]) {
            assert.equal(pluralForm(header, 2), NaN);
        }
    });
});
