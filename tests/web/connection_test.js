// The game goes on after the server crashes or the socket dies in silence, with no move lost or doubled.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { alternate, eventually } from "./support/visitor.js";
import { useWorld } from "./support/world.js";

describe("a lost connection", () => {
    const world = useWorld();

    /** The guest is behind a relay. */
    async function friendsWithRelay() {
        const { relay, origin } = await world.relay();
        const ann = await (await world.visitor()).start({ name: "Ann" });
        const guest = await world.visitor({ origin });
        await guest.follow(ann.link);
        await ann.sees("Your turn");
        return { ann, guest, relay };
    }

    it("is told, and a move and a name given meanwhile arrive when the server is back", async () => {
        const [ann, guest] = await world.friends();
        await alternate(ann, guest, "44");
        await world.server.crash();
        await ann.sees("Connection lost, trying again");
        await guest.hears("Connection lost, trying again…");
        await ann.column(3).click();
        await guest.rename(2, "Ben");
        await world.server.start();
        await ann.page.clock.runFor(1_000);
        await guest.page.evaluate(() => dispatchEvent(new Event("online")));
        await ann.seesTitle("Ben to move (move 4)");
        await guest.seesTitle("Ben to move (move 4)");
        await alternate(guest, ann, "5");
        assert.equal(await ann.moves(), "4435");
    });

    it("keeps a resignation through later taps and the friend's move, and says what it did not send", async () => {
        const { ann, guest, relay } = await friendsWithRelay();
        relay.lose("up", "down");
        await guest.press("Resign", "Yes, resign");
        await guest.column(3).click();
        await guest.sees("That was not sent");
        await ann.column(4).click();
        await ann.seesTitle("Player 2 to move (move 2)");
        await guest.page.clock.runFor(6_000);
        await ann.sees("Player 2 resigned");
        assert.equal(await ann.moves(), "4");
    });

    it("is tried again by plain requests, since Firefox delays each socket after a failed one", async () => {
        const ann = await (await world.visitor()).start();
        let knocks = 0;
        ann.page.on("requestfailed", () => ++knocks);
        await ann.page.evaluate(() => {
            window.sockets = 0;
            window.WebSocket = new Proxy(WebSocket, {
                construct: (Socket, [url]) => (++window.sockets, new Socket(url)),
            });
        });
        await world.server.crash();
        await eventually(async () => (await ann.page.clock.runFor(1_000), knocks >= 3), true);
        const sockets = await ann.page.evaluate(() => window.sockets);
        await world.server.start();
        assert.equal(sockets, 1);
        const isBack = async () => (await ann.heard()).includes("Connected again");
        await eventually(async () => (await ann.page.clock.runFor(200), isBack()), true);
    });

    it("is noticed soon after a phone wakes, and the missed move is told", async () => {
        const { ann, guest, relay } = await friendsWithRelay();
        await alternate(ann, guest, "44");
        relay.lose("up", "down");
        await ann.column(2).click();
        await ann.seesTitle("Player 2 to move (move 4)");
        await guest.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await guest.page.clock.runFor(6_000);
        await guest.hears("Connected again", "Ann played column 2, row 1", "Player 2 to move");
    });

    it("is noticed by the page alone when nothing happens", async () => {
        const { ann, guest, relay } = await friendsWithRelay();
        relay.lose("up", "down");
        await ann.column(2).click();
        await guest.page.clock.runFor(21_000);
        await eventually(() => guest.moves(), "2");
    });

    for (const [lost, direction] of [
        ["move", "up"],
        ["answer to a move", "down"],
    ]) {
        it(`that swallows the ${lost} leaves that move played once`, async () => {
            const { ann, guest, relay } = await friendsWithRelay();
            await alternate(ann, guest, "4");
            relay.lose(direction);
            await guest.column(5).dblclick();
            if (direction === "up") {
                await guest.page.clock.runFor(6_000);
            }
            await eventually(() => ann.moves(), "45");
            await ann.column(1).click();
            await eventually(() => ann.moves(), "451");
            if (direction === "down") {
                // It is the guest's turn again when it returns, so a second copy would be legal.
                await guest.page.clock.runFor(6_000);
            }
            await eventually(() => guest.moves(), "451");
            await alternate(guest, ann, "7");
            assert.equal(await ann.moves(), "4517");
        });
    }
});
