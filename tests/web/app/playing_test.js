// Games, the coach and practice in the browser, from a static host.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { act, followHint, useApp } from "../support/app.js";
import { audit } from "../support/audit.js";
import { alternate, eventually } from "../support/visitor.js";
import { PHONE } from "../support/world.js";

/** What is wider than its box, or than the screen. */
function clipped({ page }) {
    return page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("#app :is(button, h1, .seat, .score)")]
            .filter((element) => element.scrollWidth > element.clientWidth + 1)
            .map((element) => element.textContent),
    );
}

describe("the app", () => {
    const { site, server, visitor, open, visit } = useApp();
    server.hasApp = true;

    it("plays master, gives a hint, and reviews the game with a second try", async () => {
        const ann = await open(await visitor(PHONE), "moves=1&p2=master");
        await ann.seesTitle("Player 1 to move (move 3)");
        await open(ann, "moves=445566&p2=master");
        await followHint(ann);
        await ann.seesTitle("Player 1 wins");
        await audit(ann);

        await ann.press("Review");
        await eventually(async () => (await ann.page.getByText(/^\d+%$/).all()).length, 2);
        await open(ann, "moves=4455667");
        await ann.press("Review");
        await ann.sees("Move 4: Allowed a trap");
        await audit(ann);
        await ann.press("Try that move again");
        await ann.column(1).click();
        await ann.sees("That does not work");
    });

    it("is played by keys, and tells a screen reader", async () => {
        const ann = await open(await visitor(), "rows=4&cols=10&win=3");
        await ann.type("0");
        await ann.seesTitle("Player 2 to move (move 2)");
        await eventually(async () => (await ann.heard()).some((words) => /column 10/.test(words)), true);
        await ann.page.keyboard.press("Control+z");
        await ann.seesTitle("Player 1 to move (move 1)");
    });

    it("teaches a lesson, and keeps a solved puzzle's progress", async () => {
        const ann = await visit(await visitor(PHONE), "Practice");
        await ann.page.getByRole("button", { name: /^2\. Win and block/ }).click();
        await ann.column(1).click();
        await ann.sees("Not that one");
        await audit(ann);

        await ann.press("Back", "Puzzles", "Solve puzzles");
        await ann.sees("Your rating: 900");
        await ann.press("Hint", "Skip");
        await visit(ann, "Practice");
        await ann.press("Progress");
        await ann.sees(/^Your rating: [78]\d\d$/);
        await audit(ann);
    });

    it("trains an opening: stops a slip, shows both outcomes, and keeps the tree", async () => {
        const ann = await visit(await visitor(PHONE), "Practice");
        await ann.press("Training");
        await act(ann, "opening");
        await ann.sees("Keep the win in hand");
        await ann.column(3).click();
        await ann.sees("Column 4 is the only move that still wins.");
        await ann.sees("Column 3: a tie");
        await audit(ann);
        assert.deepEqual(await clipped(ann), []);

        await ann.press("Go on from here");
        await ann.column(4).click();
        await ann.button(/^Column 4, from the bottom: red, yellow$/i).waitFor();
        await ann.column(4).click();
        await ann.button(/^Column 4, from the bottom: red, yellow, red, yellow$/i).waitFor();
        await visit(ann, "Practice");
        await ann.press("Training", "You 4, they 4");
        await ann.sees("Positions mastered: 1");
        await audit(ann);
        assert.deepEqual(await clipped(ann), []);
    });

    it("opens a pasted board, names a bad one's fault, and shares a link that opens it again", async () => {
        const ann = await visit(await visitor(), "Paste a game");
        const field = ann.page.getByRole("textbox", { name: /^Paste the moves/ });
        await field.fill("1111111");
        await ann.press("Open");
        await ann.sees(/column 1.* full/i);
        assert.equal(await field.inputValue(), "1111111");

        await field.fill(`${".......\n".repeat(4)}...O...\n...XX..`);
        await ann.press("Open");
        await ann.seesTitle("Player 2 to move (move 4)");
        await ann.press("Menu", "Save or share");
        const link = await ann.page.locator("#app .link").textContent();
        const bob = await open(await visitor(), link.split("#")[1]);
        await bob.button("Column 4, from the bottom: Player 1, Player 2").waitFor();
    });

    it("names what is wrong with a link, as text", async () => {
        const ann = await visitor();
        await ann.page.goto(`${site.url}#p2=<b>wizard`);
        await ann.sees(/p2 must be one of human, .*<b>wizard/);
    });

    it("says so if the browser is too old, or the engine does not arrive", async () => {
        const old = await visitor();
        await old.page.addInitScript(() => (WebAssembly.validate = () => false));
        await old.page.goto(`${site.url}#moves=4`);
        await old.sees("This browser is too old");

        const ann = await visitor();
        const whole = site.alter;
        site.alter = (path, bytes) => (path.endsWith(".wasm") ? null : bytes);
        await ann.page.goto(`${site.url}#moves=4`);
        await ann.sees("could not be downloaded");
        site.alter = whole;
        await ann.press("Try again");
        await ann.seesTitle("Player 2 to move (move 2)");
    });

    it("reviews a game with a friend, and has it in History", async () => {
        const options = { origin: server.origin };
        const ann = await (await visitor(options)).start({ choices: ["A friend by link"], name: "Ann" });
        const guest = await (await visitor(options)).follow(ann.link);
        await alternate(ann, guest, "4455667");
        await guest.press("Review");
        await guest.sees("Move 4: Allowed a trap");
        await guest.page.goto(server.origin);
        await guest.press("History");
        await guest.sees("Ann against");
    });

    for (const locale of ["de", "ja"]) {
        it(`clips nothing on a phone in ${locale}`, async () => {
            const ann = await open(await visitor({ ...PHONE, locale }), "moves=4455667&p2=beginner");
            assert.deepEqual(await clipped(ann), []);
            await act(ann, "review");
            await act(ann, "why");
            assert.deepEqual(await clipped(ann), []);
            await ann.page.locator("#app header button").last().click();
            await act(ann, "history");
            await ann.page.locator("#app .thumbnail").waitFor();
            assert.deepEqual(await clipped(ann), []);
        });
    }
});
