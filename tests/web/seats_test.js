// Seats that are not lost, clocks, the swap rule, and what follows a game.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { audit } from "./support/audit.js";
import { alternate, eventually } from "./support/visitor.js";
import { PHONE, useWorld } from "./support/world.js";

const iconOf = ({ page }) => page.locator("link[rel=icon]").getAttribute("href");
const discsOf = ({ page }) =>
    page
        .locator("#stage .disc:not(.waiting)")
        .evaluateAll((discs) => discs.map((disc) => disc.dataset.seat).join(""));

/** Changes what the page sends, and what it is sent. */
function intercept({ page }, { up = (message) => message, down = (message) => message }) {
    return page.routeWebSocket(/socket$/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((text) => server.send(JSON.stringify(up(JSON.parse(text)))));
        server.onMessage((text) => socket.send(JSON.stringify(down(JSON.parse(text)))));
    });
}

describe("seats at a distance", () => {
    const world = useWorld();

    it("are taken only by Join, and can be freed until the guest has moved", async () => {
        const ann = await (await world.visitor()).start({ name: "Ann", choices: ["3 min + 2 s"] });
        const scanner = await (await world.visitor(PHONE)).look(ann.link);
        await scanner.sees("Ann invites you to a game");
        await scanner.sees("4 in a row · 3 min + 2 s");
        await scanner.page.clock.resume();
        await audit(scanner);
        await ann.sees("Waiting for a friend");

        await scanner.page.locator("#join-name").fill("Eve");
        await scanner.press("Join");
        await ann.seat(2).getByText("Eve").waitFor();
        await ann.press("Menu", "Free the seat");
        await scanner.sees("The inviter has freed your seat");
        await ann.sees("Waiting for a friend");

        const ben = await (await world.visitor()).follow(ann.link);
        await alternate(ann, ben, "44");
        await ann.press("Menu");
        assert.equal(await ann.button("Free the seat").count(), 0);
        await scanner.page.reload();
        await scanner.sees("Is one of these seats yours?");
    });

    it("go to another device by a private link, which leaves the address bar", async () => {
        const [ann, guest] = await world.friends();
        await alternate(ann, guest, "4");
        await guest.press("Menu", "Continue on another device");
        await guest.page.locator("#seat-code path").waitFor();
        await guest.page.clock.resume();
        await audit(guest);
        const link = await guest.page.locator("#seat-link .link").textContent();
        assert.match(link, /\/g\/\w{10}#seat=\w{26}$/);

        const phone = await (await world.visitor(PHONE)).look(link);
        assert.equal(phone.link, ann.link);
        await phone.page.reload();
        await alternate(phone, ann, "5");

        const stranger = await world.visitor();
        await stranger.page.goto(`${ann.link}#seat=${"0".repeat(26)}`);
        await stranger.sees("This private link holds no seat");
    });

    it("swap the first disc, show whose turn it is by the icon, and tell an offer's fate", async () => {
        const ann = await (await world.visitor()).start({ name: "Ann", choices: ["On"] });
        const guest = await (await world.visitor()).follow(ann.link);
        await alternate(ann, guest, "4");
        assert.match(await iconOf(guest), /icon-turn\.svg$/);
        assert.match(await iconOf(ann), /icon\.svg$/);
        await guest.press("Swap");
        await ann.sees("Player 2 took the first disc");
        await ann.seesTitle("Ann to move (move 2)");
        assert.equal(await discsOf(ann), "2");

        await guest.press("Take back");
        await ann.sees("The swap would be undone");
        await guest.press("Withdraw");
        await ann.sees("Player 2 withdrew the request");
        await alternate(ann, guest, "53");
        await ann.press("Take back");
        await guest.sees("2 discs would go");
        await ann.column(1).click();
        await guest.sees("The request has lapsed");
    });

    it("run out of time, after a warning", async () => {
        const ann = await world.visitor({ clockRuns: true });
        await intercept(ann, {
            up: (message) =>
                message.create
                    ? { ...message, create: { ...message.create, clock: { initial: 3000, increment: 0 } } }
                    : message,
        });
        await ann.start({ name: "Ann" });
        const guest = await (await world.visitor()).follow(ann.link);
        assert.deepEqual(await guest.page.getByRole("timer").allTextContents(), ["0:03", "0:03"]);
        await alternate(ann, guest, "44");
        await guest.seesTitle("Player 2 wins");
        await ann.sees("Ann ran out of time");
        assert.ok((await ann.heard()).some((words) => words.startsWith("Your time is running out")));
    });

    it("step through the last game, also once the next has begun", async () => {
        const [ann, guest] = await world.friends();
        await alternate(ann, guest, "4455667");
        await guest.press("One step back", "One step back");
        assert.equal(await discsOf(guest), "12121");
        await ann.press("Play again");
        await guest.press("Yes");
        await alternate(guest, ann, "1");

        const watcher = await (await world.visitor(PHONE)).follow(ann.link);
        await watcher.press("Menu", "Last game");
        await eventually(() => discsOf(watcher), "1212121");
        await watcher.page.clock.resume();
        await audit(watcher);
        await watcher.page.keyboard.press("ArrowLeft");
        await watcher.sees("6 / 7");
        await watcher.press("Back to the game");
        assert.equal(await discsOf(watcher), "2");
    });

    it("show an ending that the page does not know", async () => {
        const ann = await world.visitor();
        const outcome = { reason: "earthquake", winner: null, tie: false, cells: [] };
        await intercept(ann, { down: (message) => (message.outcome ? { ...message, outcome } : message) });
        await ann.start({ choices: ["Two at this screen"] });
        await ann.press("Resign", "Yes, resign");
        await ann.seesTitle("Called off");
    });

    it("work on a server of the first version, which takes no seat before Join either", async () => {
        const visitOldServer = async () => {
            const visitor = await world.visitor();
            await intercept(visitor, {
                up: (message) => (message.version === 2 ? { ...message, version: 99 } : message),
            });
            return visitor;
        };
        const ann = await (await visitOldServer()).start({ name: "Ann" });
        const guest = await visitOldServer();
        await guest.page.goto(ann.link);
        await guest.sees("You are invited to a game");
        await ann.sees("Waiting for a friend");
        await guest.press("Join");
        await guest.column(1).waitFor();
        await alternate(ann, guest, "44");

        await ann.page.goto(world.server.origin);
        await ann.page.getByText("More choices").click();
        await ann.page.getByRole("radio", { name: "1 min + 2 s" }).check();
        await ann.press("Start game");
        await ann.sees("The server is too old for clocks");
    });
});
