// The browser's figures, in Chromium, from a plain host on loopback. `scripts/benchmark browser` runs it.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { Site } from "../support/site.js";
import { PHONE, launchChromium } from "../support/world.js";

const GAMES = 10;
const site = await new Site().start();
const browser = await launchChromium();

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

function report(what, values, unit = "ms") {
    const at = (share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1].toFixed(0);
    console.log(`${what}: median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} ${unit} (${values.length})`);
}

/** Runs in the page. `timed` acts, and gives the milliseconds until the screen shows what is waited for. */
function instrument() {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
        type: "longtask",
    });
    window.timed = (act, isShown) =>
        new Promise((resolve) => {
            const start = performance.now();
            const watcher = new MutationObserver(() => {
                if (isShown()) {
                    watcher.disconnect();
                    resolve(performance.now() - start);
                }
            });
            watcher.observe(document, { subtree: true, childList: true, characterData: true });
            act();
        });
}

async function newPage() {
    const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" });
    await context.addInitScript(instrument);
    return context.newPage();
}

async function open(page, fragment) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#${fragment}`);
    await page.locator("#app .columns button").first().waitFor();
}

/** Drops a disc in a random open column, and times it until the title matches and has changed. */
async function timeDrop(page, title) {
    const names = await page
        .locator("#app .columns button")
        .evaluateAll((all) => all.map((one) => one.ariaLabel));
    const free = [...names.keys()].filter((column) => (names[column].match(/red|yellow/g) ?? []).length < 6);
    return page.evaluate(
        ([key, pattern]) => {
            const before = document.title;
            return window.timed(
                () => dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` })),
                () => document.title !== before && new RegExp(pattern).test(document.title),
            );
        },
        [String((free[below(free.length)] + 1) % 10), title],
    );
}

for (const level of ["easy", "hard", "master"]) {
    const page = await newPage();
    let bytes = 0;
    site.alter = (path, body) => ((bytes += gzipSync(body, { level: 9 }).length), body);
    await open(page, `p2=${level}`);
    const toBoard = bytes;
    await timeDrop(page, "move 3");
    console.log(
        `Gzipped kB until the board: ${Math.round(toBoard / 1000)}; until ${level} has answered: ${Math.round(bytes / 1000)}`,
    );
    await page.context().close();
}
site.alter = (path, body) => body;

const page = await newPage();
const [moves, reviews, stops, tasks] = [[], [], [], []];
const collectTasks = async () =>
    tasks.push(...(await page.evaluate(() => window.longTasks.map((task) => task.duration))));
for (let game = 0; game < GAMES; ++game) {
    await open(page, "p2=master");
    await page.evaluate(() => (window.longTasks = []));
    while (/to move/.test(await page.title())) {
        moves.push(await timeDrop(page, "^Player 1 to move|wins|Tie"));
    }
    await collectTasks();
}
report("From a key to master's answer, in a fresh tab for each game", moves);

// Whole games of master against hard, each reviewed in a fresh tab.
for (let game = 0; game < GAMES; ++game) {
    await open(page, game % 2 === 0 ? "p1=hard&p2=master" : "p1=master&p2=hard");
    await page.locator('[data-id="review"]').waitFor({ timeout: 120_000 });
    const columns = await page.locator(".moves li span:nth-child(3)").allTextContents();
    await open(page, `moves=${columns.join("").replaceAll(" ", "")}`);
    reviews.push(
        await page.evaluate(() =>
            window.timed(
                () => document.querySelector('[data-id="review"]').click(),
                () => /%/.test(document.querySelector(".overview")?.textContent),
            ),
        ),
    );
}
report("From Review to both accuracies", reviews);

await open(page, "rows=10&cols=10&win=5");
await page.locator('[data-id="analysis"]').click();
await page.waitForTimeout(500);
await page.evaluate(() => (window.longTasks = []));
for (let move = 0; move < 20 && /to move/.test(await page.title()); ++move) {
    await page.waitForTimeout(300);
    stops.push(await timeDrop(page, "."));
}
await collectTasks();
report("From a key to its disc, during analysis on 10x10", stops);
console.log(
    `Main-thread tasks over 50 ms while the engine thinks: ${tasks.map(Math.round).join(", ") || "none"}`,
);

const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => fs.readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1] / 1000);
console.log(`The tab's own resident memory by then: ${Math.max(...sizes).toFixed(0)} MB`);

await browser.close();
site.stop();
