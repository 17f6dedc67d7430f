// A game, a review and a puzzle in Firefox and in WebKit, through WebDriver. scripts/test-browsers runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { it } from "node:test";
import { Site } from "../support/site.js";
import { eventually } from "../support/visitor.js";

const BROWSERS = {
    Firefox: { driver: "geckodriver", wants: { "moz:firefoxOptions": { args: ["-headless"] } } },
    WebKit: { driver: "WebKitWebDriver", wants: {} },
};

async function freePort() {
    const listener = createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    const { port } = listener.address();
    listener.close();
    return port;
}

/** Gives the function that sends the session's commands. */
async function startSession(test, { driver, wants }) {
    const port = await freePort();
    const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    async function call(method, path, body) {
        const response = await fetch(`http://127.0.0.1:${port}${path}`, {
            method,
            headers: { "Content-Type": "application/json" },
            body: JSON.stringify(body),
        });
        const { value } = await response.json();
        assert.ok(response.ok, value?.message);
        return value;
    }
    let session = "/session";
    test.after(() => call("DELETE", session).finally(() => server.kill()));
    await eventually(() => call("GET", "/status").then(Boolean, () => false), true);
    session += `/${(await call("POST", session, { capabilities: { alwaysMatch: wants } })).sessionId}`;
    return (path, body = {}) => call("POST", session + path, body);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
    it(`plays a game, a review and a puzzle in ${name}`, async (test) => {
        const site = await new Site().start();
        test.after(() => site.stop());
        const send = await startSession(test, browser);
        const read = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
        const sees = (pattern) =>
            eventually(async () => {
                const words = await read("document.title + document.body.innerText");
                return pattern.test(words) || words;
            }, true);
        const press = async (value) => {
            const find = `document.querySelector(${JSON.stringify(value)})`;
            await eventually(() => read(`${find} !== null && !document.querySelector(".shield")`), true);
            const [element] = Object.values(await send("/element", { using: "css selector", value }));
            await send(`/element/${element}/click`);
        };
        const column = (number) => press(`#app .columns button:nth-child(${number})`);

        await send("/url", { url: `${site.url}#moves=4455&p2=master` });
        await column(6);
        await sees(/Player 1 to move \(move 7\)/);
        await column((await read(`document.querySelector('[aria-label^="Column 3, from"]')`)) ? 7 : 3);
        await sees(/Player 1 wins/);

        await press('[data-id="review"]');
        await sees(/\d+%[^]*\d+%/);

        await press("#app header button:last-child");
        await press('dialog [data-id="practice"]');
        await press(".tabs button:nth-child(2)");
        await press('[data-id="rated"]');
        await press('[data-id="hint"]:not([aria-disabled])');
        await press('[data-id="hint"]:not([aria-disabled])');
        await eventually(() => read(`document.querySelector(".piece.good") !== null`), true);
        await column(
            1 +
                Number(
                    await read(`document.querySelector(".piece.good").style.getPropertyValue("--column")`),
                ),
        );
        await sees(/Well done!|Right\. Keep going/);
    });
}
