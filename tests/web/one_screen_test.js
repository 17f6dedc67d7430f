// The front page's other games, by keyboard, by screen reader and by ear.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "./support/visitor.js";
import { useWorld } from "./support/world.js";

const TWO = "Two at this screen";

describe("a game at one screen", () => {
    const world = useWorld();

    it("is played against a level, which may start, and lets a move be taken back", async () => {
        const ann = await (
            await world.visitor()
        ).start({ choices: ["The computer", "Hard", "The other player"] });
        await ann.seat(2).getByText("Computer, hard").waitFor();
        await ann.seesTitle("Player 1 to move (move 2)");
        await ann.column(1).click();
        await ann.seesTitle("Player 1 to move (move 4)");
        assert.match((await ann.heard()).slice(-4).join("; "), /^Player 1 played column 1.*; Hard played/);
        await ann.press("Take back");
        await ann.seesTitle("Player 1 to move (move 2)");

        await ann.page.goBack();
        assert.equal(await ann.page.getByRole("radio", { name: "Hard" }).isChecked(), true);
    });

    it("keeps the rules within their limits, and ends in a tie", async () => {
        const steps = [
            "Longer line",
            "Longer line",
            ...Array(3).fill(["Fewer rows", "Fewer columns"]).flat(),
        ];
        const pair = await (await world.visitor()).start({ choices: [TWO], steps });
        await pair.sees("4 rows, 4 columns, 4 in a row");
        await pair.type("5");
        await pair.sees("There is no column 5");
        await pair.type("11111");
        await pair.sees("Column 1 is full");
        await pair.type("222243334443");
        await pair.seesTitle("Tie game");
        await pair.sees("1 tie");
        await pair.press("Take back");
        await pair.seesTitle("Player 2 to move (move 16)");
        await pair.rename(2, "Ben");
        await pair.press("Resign");
        await pair.page.getByRole("dialog", { name: "Does Ben give up this game?" }).waitFor();
        await pair.press("Yes, resign");
        await pair.seesTitle("Player 1 wins");
    });

    it("needs only the keyboard, and a screen reader hears every move and can read the board", async () => {
        const pair = await world.visitor();
        const keys = async (...names) => {
            for (const name of names) {
                await pair.page.keyboard.press(name);
            }
        };
        const focus = () => pair.page.evaluate(() => document.activeElement.ariaLabel);
        await pair.page.goto(pair.origin);
        await pair.button("Start game").waitFor();
        await keys("Tab", "ArrowRight", "Tab", "ArrowRight", "Enter");
        await pair.sees("5 rows, 6 columns, 4 in a row");
        await pair.seesTitle("Player 1 to move (move 1)");

        await keys("ArrowLeft", "Enter", "ArrowLeft", "Space", "ArrowRight", "ArrowDown", "3", "4", "3");
        await pair.page.keyboard.down("4");
        await pair.page.keyboard.down("4");
        await pair.page.keyboard.up("4");
        await pair.seesTitle("Player 1 wins");
        assert.deepEqual(
            (await pair.heard()).filter((sentence) => /played|wins|over/.test(sentence)),
            [
                "Player 1 played column 4, row 1",
                "Player 2 played column 3, row 1",
                "Player 1 played column 4, row 2",
                "Player 2 played column 3, row 2",
                "Player 1 played column 4, row 3",
                "Player 2 played column 3, row 3",
                "Player 1 played column 4, row 4",
                "Player 1 wins in 7 moves",
            ],
        );
        assert.equal(await focus(), "Column 4, from the bottom: red, red, red, red");
        assert.deepEqual(
            await pair.page.getByRole("row", { name: "Row 1" }).getByRole("cell").allTextContents(),
            ["empty", "empty", "yellow", "red, in the winning line", "empty", "empty"],
        );

        await keys("ArrowUp", "Enter");
        await pair.hears("A new game begins", "Player 2 to move");
        assert.equal(await focus(), "Column 4, empty");
    });

    it("lets discs fall unless motion is reduced, and sounds unless muted", async () => {
        const pair = await world.visitor({ reducedMotion: "no-preference" });
        await pair.page.addInitScript(() => {
            window.seen = { tones: [], falls: 0 };
            const { animate } = Element.prototype;
            Element.prototype.animate = function (...details) {
                window.seen.falls += this.matches(".disc:not(.waiting)") ? 1 : 0;
                return animate.apply(this, details);
            };
            OscillatorNode.prototype.start = function () {
                window.seen.tones.push(this.frequency.value);
            };
            OscillatorNode.prototype.stop = () => {};
            const { resume } = AudioContext.prototype;
            AudioContext.prototype.resume = function () {
                return (window.resumed = resume.call(this));
            };
        });
        const seen = () => pair.page.evaluate(() => [window.seen.falls, window.seen.tones]);
        const knock = [210, 830, 1970, 880, 2050];
        await pair.start({ choices: [TWO] });
        await pair.page.keyboard.press("ArrowLeft");
        await pair.page.evaluate(() => window.resumed);
        await pair.type("4");
        await eventually(seen, [1, knock]);

        await pair.press("Mute");
        await pair.page.emulateMedia({ reducedMotion: "reduce" });
        await pair.type("4");
        await pair.seesTitle("Player 1 to move (move 3)");
        assert.deepEqual(await seen(), [1, knock]);
        await pair.page.reload();
        assert.equal(await pair.button("Mute").getAttribute("aria-pressed"), "true");
    });
});
