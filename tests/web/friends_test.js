// Two friends and a watcher, each in a browser of their own.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Visitor, alternate, eventually } from "./support/visitor.js";
import { PLAIN_HOST, useWorld } from "./support/world.js";

describe("a game by link", () => {
    const world = useWorld();

    it("waits for the friend, plays to a win, and keeps the score through a rematch", async () => {
        const ann = await (await world.visitor()).start({ name: "Ann" });
        assert.match(ann.link, /\/g\/[0-9a-z]{10}$/);
        await ann.sees("Waiting for a friend");
        await ann.column(4).click();
        await ann.sees("Your friend is not here yet");

        const guest = await (await world.visitor()).follow(ann.link);
        await guest.seesTitle("Ann to move (move 1)");
        await guest.column(4).click();
        await guest.sees("It is not your turn");
        await ann.hears("Player 2 is here", "Ann to move");
        await alternate(ann, guest, "4");
        await ann.seesTitle("Player 2 to move (move 2)");
        await alternate(guest, ann, "545454");
        await guest.seesTitle("Ann wins");
        await guest.sees("Ann wins in 7 moves");
        assert.equal(await guest.page.locator(".ring").count(), 4);

        await guest.press("Play again");
        await guest.sees("Waiting for Ann to answer");
        assert.equal(await guest.button("Play again").count(), 0);
        await ann.sees("Player 2 wants to play again");
        await ann.press("Yes");
        await guest.seesTitle("Player 2 to move (move 1)");
        assert.equal(await guest.score(), "1:0");
        assert.equal(await guest.page.locator("#stage :is(.ring, .disc:not(.waiting))").count(), 0);

        await ann.press("Resign", "Keep playing");
        await alternate(guest, ann, "1");
        await ann.press("Resign", "Yes, resign");
        await guest.seesTitle("Player 2 wins");
        await guest.hears("Ann resigned", "Player 2 wins");
        assert.equal(await guest.score(), "1:1");
        await guest.press("Play again");
        await ann.press("No");
        await guest.sees("Ann does not want to play again");
    });

    it("takes a move back only by consent, in front of a watcher who cannot play", async () => {
        const [ann, guest] = await world.friends();
        const watcher = await (await world.visitor()).follow(ann.link);
        await ann.sees("1 watcher");
        await watcher.column(1).click();
        await watcher.sees("You are watching this game");
        assert.equal(
            await watcher.page.getByRole("button", { name: /Resign|Take back|Say|name/ }).count(),
            0,
        );

        await alternate(ann, guest, "4");
        await ann.press("Take back");
        await watcher.sees("Ann asks to take back a move");
        await guest.hears("May Ann take back a move? 1 disc would go.");
        await guest.press("No");
        await ann.sees("Player 2 said no to the take-back");

        await alternate(guest, ann, "53");
        await guest.press("Take back");
        await ann.press("Yes");
        await watcher.hears("2 moves were taken back", "Player 2 to move");
        assert.equal(await watcher.moves(), "4");

        await guest.press("Say…", "Good move!");
        await ann.seat(2).getByText("Good move!").waitFor();
        await watcher.hears("Player 2 says: Good move!");
        await ann.page.clock.runFor(4_000);
        await ann.seat(2).getByText("Good move!").waitFor({ state: "hidden" });
    });

    it("gives the same browser its seat back, however the link was typed", async () => {
        const [ann, guest] = await world.friends();
        await alternate(ann, guest, "4");
        await guest.page.reload();
        await guest.sees("Your turn");
        await alternate(guest, ann, "4");
        await alternate(ann, guest, "1");

        const browser = guest.page.context();
        await guest.page.close();
        await ann.sees("Player 2 is away");
        const typed = ann.link.replace(/\w+$/, (code) =>
            code.toUpperCase().replace(/0/g, "O").replace(/1/g, "l"),
        );
        const again = await new Visitor(await browser.newPage(), guest.origin).follow(typed);
        assert.equal(again.link, ann.link);
        await alternate(again, ann, "2");
        for (const mistyped of [ann.link.toUpperCase(), ann.link.replace("/g/", "/")]) {
            assert.equal((await again.follow(mistyped)).link, ann.link);
        }

        await again.page.goto(again.origin);
        await again.page.getByRole("link", { name: "Continue the last game" }).click();
        await again.seesTitle("Ann to move (move 5)");
    });

    it("keeps names as text, and refuses one that is too long without losing it", async () => {
        const [ann, guest] = await world.friends();
        await alternate(ann, guest, "4");
        for (const name of [
            "<img src=x onerror=alert(1)>",
            "{name} $& %s &amp;",
            "שלום 12",
            "😀".repeat(40),
        ]) {
            await guest.rename(2, name);
            await ann.seesTitle(`${name} to move (move 2)`);
            assert.equal(await ann.page.getByRole("heading", { level: 1 }).textContent(), `${name} to move`);
        }
        assert.equal(await ann.page.locator("img").count(), 0);
        await guest.rename(2, "\u3164");
        await ann.seesTitle("Player 2 to move (move 2)");
        // As another client might send them.
        const names = await ann.page.evaluate(async () => {
            const { playerName } = await import("/web/text.js");
            return ["\u3164", "\u200b \u2800", "\uffa0\ufe0f"].map((name) => playerName(2, name));
        });
        assert.deepEqual(names, Array(3).fill("Player 2"));

        await guest.rename(2, "x".repeat(41));
        const field = guest.page.getByLabel("Name of Player 2");
        assert.match(await field.evaluate((input) => input.validationMessage), /at most 40 characters/);
        assert.equal(await field.inputValue(), "x".repeat(41));
        await field.fill("");
        await field.pressSequentially("Ben 10m\n");
        await ann.seesTitle("Ben 10m to move (move 2)");
        assert.equal(await guest.button("Mute").getAttribute("aria-pressed"), "false");
    });

    for (const [host, hasClipboard] of [
        [PLAIN_HOST, false],
        ["127.0.0.1", true],
    ]) {
        it(`copies the link ${hasClipboard ? "with" : "without"} the clipboard API`, async () => {
            const ann = await (
                await world.visitor({ origin: `http://${host}:${world.server.port}` })
            ).start();
            assert.equal(await ann.page.evaluate(() => "clipboard" in navigator), hasClipboard);
            const warning = ann.page.locator("#panel").getByText("works only on this computer");
            assert.equal(await warning.isVisible(), host !== PLAIN_HOST);
            await ann.press("Copy link");
            await ann.hears("Copied");
            await ann.press("Change the name");
            await ann.page.keyboard.press("Control+V");
            await eventually(() => ann.page.getByLabel("Name of Player 1").inputValue(), ann.link);
        });
    }

    it("says what is wrong with a link, and offers a new game", async () => {
        const visitor = await world.visitor();
        await visitor.page.goto(`${visitor.origin}/g/0123456789`);
        await visitor.sees("There is no game at this link");
        assert.equal(await visitor.page.title(), "ConnectX");
        for (const path of ["/g/", "/g/01234"]) {
            await visitor.page.goto(visitor.origin + path);
            await visitor.sees("a game's code has 10 letters and digits");
        }
        await visitor.page.getByRole("link", { name: "New game" }).click();
        await visitor.sees("Who do you play?");
    });

    it("plays in a browser that stores nothing, and warns of it", async () => {
        const ann = await world.visitor();
        await ann.page.addInitScript(() => {
            Object.defineProperty(window, "localStorage", {
                get() {
                    throw new DOMException("Access is denied", "SecurityError");
                },
            });
        });
        await ann.start({ choices: ["Two at this screen"] });
        assert.match((await ann.heard()).at(-1), /a reload would lose your seat/);
        await ann.type("4");
        await ann.seesTitle("Player 2 to move (move 2)");
    });
});
