// The page says why its network is refused, and for how long.

import { describe, it } from "node:test";
import { PLAIN_HOST, useWorld } from "./support/world.js";

/** Runs in the page: opens sockets one after another, and leaves them open. Each may start a game. */
async function openSockets({ count, creates }) {
    const { drawCode, drawSecret } = await import("/web/codes.js");
    const create = { rows: 6, columns: 7, win: 4, opponent: "friend" };
    const code = drawCode();
    for (let index = 0; index < count; ++index) {
        const isNew = creates || index === 0;
        const socket = new WebSocket(`ws://${location.host}/g/${creates ? drawCode() : code}/socket`);
        const hello = { type: "hello", version: 1, secret: drawSecret(), ...(isNew && { create }) };
        socket.onopen = () => socket.send(JSON.stringify(hello));
        await new Promise((resolve) => (socket.onmessage = resolve));
    }
}

for (const [limit, sockets, sentence] of [
    ["games", { count: 10, creates: true }, /started from this shared network. Try again in \d+ seconds/],
    [
        "connections",
        { count: 30, creates: false },
        /open on this shared network. There is room again as soon/,
    ],
]) {
    describe(`the limit on ${limit}`, () => {
        const world = useWorld("--people-per-address", "1");

        it("is explained", async () => {
            // Under a host name, this machine's browser has the limits of any other.
            const origin = `http://${PLAIN_HOST}:${world.server.port}`;
            const { page } = await world.visitor({ origin });
            await page.goto(origin, { waitUntil: "networkidle" });
            await page.evaluate(openSockets, sockets);
            await page.click("#setup-form button.primary");
            await page.getByText(sentence).waitFor();
        });
    });
}
