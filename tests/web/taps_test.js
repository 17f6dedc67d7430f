// No tap lands on something that has just appeared beneath the finger.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { alternate, eventually } from "./support/visitor.js";
import { PHONE, useWorld } from "./support/world.js";

/** Runs in the page: shields stay until `lift` is called, so that no test races against them. */
function holdShields() {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
        const animation = animate.apply(this, details);
        if (this.matches(".shield") && window.isHolding) {
            animation.pause();
        }
        return animation;
    };
}

async function hold({ page }) {
    await page.locator(".shield").first().waitFor({ state: "detached" });
    await page.evaluate(() => (window.isHolding = true));
}

async function lift({ page }) {
    await page.evaluate(() => {
        window.isHolding = false;
        document.querySelectorAll(".shield").forEach((shield) => shield.getAnimations()[0].finish());
    });
}

async function centreOf(target) {
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
}

/** The second tap comes once `changed` has resolved. It must click nothing. */
async function doubleTap(visitor, target, changed) {
    const { page } = visitor;
    await target.scrollIntoViewIfNeeded();
    await hold(visitor);
    const [x, y] = await centreOf(target);
    await page.touchscreen.tap(x, y);
    await changed();
    await page.evaluate(() => {
        window.clicked = [];
        onclick = (event) => window.clicked.push(event.target.textContent);
    });
    await page.touchscreen.tap(x + 5, y - 5);
    assert.deepEqual(await page.evaluate(() => window.clicked), []);
}

describe("a tap", () => {
    const world = useWorld();

    async function phone() {
        const visitor = await world.visitor(PHONE);
        await visitor.page.addInitScript(holdShields);
        return visitor;
    }

    it("that is doubled acts once, while a quick one elsewhere counts", async () => {
        const pair = await phone();
        const dialog = pair.page.getByRole("dialog");
        await pair.page.goto(pair.origin);
        await pair.page.getByRole("radio", { name: "Two at this screen" }).check();
        await doubleTap(pair, pair.button("Start game"), () => pair.column(1).waitFor());
        await pair.page.touchscreen.tap(...(await centreOf(pair.column(1))));
        await eventually(() => pair.moves(), "1");
        await lift(pair);

        await doubleTap(pair, pair.column(4), () => eventually(() => pair.moves(), "14"));
        await pair.type("4");
        await eventually(() => pair.moves(), "144");
        await lift(pair);

        for (const [opens, closes] of [
            [pair.button("Resign"), "Keep playing"],
            [pair.button("Change the name").first(), "Save"],
        ]) {
            await doubleTap(pair, opens, () => dialog.waitFor());
            await lift(pair);
            await doubleTap(pair, pair.button(closes), () => dialog.waitFor({ state: "hidden" }));
            await lift(pair);
        }
        await pair.column(4).tap();
        await eventually(() => pair.moves(), "1444");
    });

    it("that was meant for Take back grants no request, and a doubled answer presses nothing else", async () => {
        const ann = await (await world.visitor()).start({ name: "Ann" });
        const guest = await (await phone()).follow(ann.link);
        await alternate(ann, guest, "45");
        const takeBack = await centreOf(guest.button("Take back"));
        await hold(guest);
        await ann.press("Take back");
        await guest.sees("May Ann take back a move?");
        await guest.page.touchscreen.tap(...takeBack);
        await lift(guest);
        await doubleTap(guest, guest.button("No"), () => guest.button("Resign").waitFor());
        await ann.sees("Player 2 said no to the take-back");
        assert.equal(await ann.moves(), "45");
    });

    it("that is doubled on a link presses nothing in the next page", async () => {
        const pair = await (await phone()).start({ choices: ["Two at this screen"] });
        await pair.type("1212121");
        await pair.seesTitle("Player 1 wins");
        await pair.page.addInitScript(() => (window.isHolding = true));
        await doubleTap(pair, pair.page.getByRole("link", { name: "New game" }), () =>
            pair.sees("Start game"),
        );
    });
});
