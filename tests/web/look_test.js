// The page fits every screen and board, and passes an accessibility audit in both themes.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { audit } from "./support/audit.js";
import { eventually } from "./support/visitor.js";
import { PHONE, useWorld } from "./support/world.js";

const SCREENS = [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
    { width: 1280, height: 800 },
];
const repeated = (step, times) => Array(times).fill(step);
const BOARDS = {
    "4 rows by 10 columns": [...repeated("Fewer rows", 2), ...repeated("More columns", 3)],
    "10 rows by 4 columns": [...repeated("More rows", 4), ...repeated("Fewer columns", 3)],
};

/** Runs in the page: what lies off the screen, spills out of its box, or is too small to tap. */
function misfits() {
    const found = [];
    for (const element of document.querySelectorAll("#game :is(h1, p, button, a, .seat, .face)")) {
        const box = element.getBoundingClientRect();
        const isOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
        const spills = !element.matches(".face") && element.scrollWidth > element.clientWidth + 2;
        const isTiny = element.matches("button, a") && Math.min(box.width, box.height) < 24;
        if (box.width > 0 && (isOff || spills || isTiny)) {
            found.push(element.id || element.ariaLabel || element.classList.value);
        }
    }
    return found;
}

describe("the page's look", () => {
    const world = useWorld();

    for (const [board, steps] of Object.entries(BOARDS)) {
        it(`fits ${board} and the widest name on every screen, and one tap drops`, async () => {
            const pair = await world.visitor(PHONE);
            await pair.start({ choices: ["Two at this screen"], steps, name: "W".repeat(40) });
            const columns = await pair.page.getByRole("button", { name: /^Column \d/ }).count();
            assert.match(board, new RegExp(` ${columns} columns`));

            const face = await pair.page.locator("#stage .face").boundingBox();
            for (let column = 0; column < columns; ++column) {
                const x = face.x + (face.width * (column + 0.5)) / columns;
                await pair.page.touchscreen.tap(x, face.y + face.height / 2);
            }
            await eventually(() => pair.moves(), "12345678910".slice(0, columns === 10 ? 11 : columns));
            assert.deepEqual(await pair.page.locator("#stage .face").boundingBox(), face);

            for (const screen of SCREENS) {
                await pair.page.setViewportSize(screen);
                await eventually(() => pair.page.evaluate(misfits), []);
            }
        });
    }

    for (const [colorScheme, background] of [
        ["dark", "rgb(15, 22, 36)"],
        ["light", "rgb(237, 241, 248)"],
    ]) {
        it(`follows a ${colorScheme} system, and passes the audit`, async () => {
            const ann = await world.visitor({ colorScheme, clockRuns: true });
            await ann.page.goto(ann.origin);
            assert.equal(
                await ann.page.evaluate(() => getComputedStyle(document.body).backgroundColor),
                background,
            );
            await ann.page.getByText("More choices").click();
            await audit(ann);
            await ann.start({ choices: ["Two at this screen"] });
            await ann.type("1212121");
            await ann.seesTitle("Player 1 wins");
            await audit(ann);
            await ann.press("Menu");
            await audit(ann);
        });
    }
});
