// Gives a group of tests a server and Chromium. A script error, a broken security policy or a request to
// another site fails the test in which it happens.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { Relay } from "./relay.js";
import { Server } from "./server.js";
import { PATIENCE_MS, Visitor } from "./visitor.js";

/** Leads to loopback, but browsers trust it no more than a host on a home network. */
export const PLAIN_HOST = "connectx.test";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The headless shell is the same engine without the browser's own windows, which take most of the time. */
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium";

export function launchChromium() {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execSync(FIND_CHROMIUM, { encoding: "utf8" }).trim(),
        args: [
            "--disable-gpu",
            "--disable-quic",
            "--no-proxy-server",
            `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        ],
    });
}

/** Call it inside `describe`. The flags are for `serve`. */
export function useWorld(...flags) {
    const server = new Server(flags);
    const faults = [];
    const relays = [];
    let browser;

    before(async () => {
        await server.start();
        browser = await launchChromium();
    });
    afterEach(async () => {
        await Promise.all(browser.contexts().map((context) => context.close()));
        relays.splice(0).forEach((made) => made.stop());
        assert.deepEqual(faults.splice(0), []);
    });
    after(async () => {
        await browser?.close();
        await server.remove();
    });

    /**
     * A browser of its own. Its timers stand still unless `clockRuns`, so that on a busy machine no message fades
     * and no connection times out. The other options are those of a Playwright context.
     */
    async function visitor({ origin = server.origin, clockRuns = false, ...options } = {}) {
        const context = await browser.newContext({
            viewport: { width: 900, height: 600 },
            locale: "en-GB",
            reducedMotion: "reduce",
            ...options,
        });
        context.setDefaultTimeout(PATIENCE_MS);
        context.on("weberror", (error) => faults.push(error.error().stack));
        context.on("console", (note) => /Content Security/i.test(note.text()) && faults.push(note.text()));
        const isOwn = (address) => address.replace(/^blob:/, "").startsWith(origin);
        context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
        if (!clockRuns) {
            await context.clock.install({ time: 0 });
            await context.clock.pauseAt(10 * PATIENCE_MS);
        }
        return new Visitor(await context.newPage(), origin);
    }

    /** Ann has invited, and a guest with no name has come. */
    async function friends() {
        const ann = await (await visitor()).start({ name: "Ann" });
        const guest = await (await visitor()).follow(ann.link);
        await ann.sees("Your turn");
        return [ann, guest];
    }

    async function relay() {
        const made = new Relay();
        relays.push(made);
        return { relay: made, origin: await made.start(server.port) };
    }

    return { server, visitor, friends, relay };
}
