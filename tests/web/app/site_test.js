// The site as it is delivered: its folder, under a sub-path, offline, through an update, and from a real server.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach, describe, it } from "node:test";
import { assemble } from "../../../tools/site/contents.js";
import { publish, versionsIn } from "../../../tools/site/folder.js";
import { SITE_FOLDER, SITE_PATH, Site, untilKept } from "../support/site.js";
import { Visitor, eventually } from "../support/visitor.js";
import { PLAIN_HOST, useWorld } from "../support/world.js";

const scratch = fs.mkdtempSync(join(tmpdir(), "connectx-site-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** The built site with a line added, which makes it another version. */
function edition(name) {
    const folder = join(SITE_FOLDER, versionsIn(SITE_FOLDER)[0]);
    const paths = fs.readdirSync(folder, { recursive: true }).filter((path) => /\.(?!gz$)\w+$/.test(path));
    const files = new Map(paths.map((path) => [path, fs.readFileSync(join(folder, path))]));
    return assemble(files.set("web/main.js", `${files.get("web/main.js")}// ${name}\n`));
}

/** The versions from which a tab has loaded files; none while it reloads. */
async function versionsRun({ page }) {
    const addresses = await page
        .evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name))
        .catch(() => []);
    return [...new Set(addresses.flatMap((address) => address.match(/(?<=\/)[0-9a-f]{12}(?=\/)/) ?? []))];
}

async function newTab({ page, origin }, address) {
    const tab = new Visitor(await page.context().newPage(), origin);
    await tab.page.goto(address);
    return tab;
}

/** A new tab, once a level has answered the first move in it. */
async function playing(visitor, address, flags, title = "Player 1 to move (move 3)") {
    const tab = await newTab(visitor, `${address}#moves=1&${flags}`);
    await tab.seesTitle(title);
    return tab;
}

async function seesAnswer(...game) {
    await (await playing(...game)).page.close();
}

describe("the site's folder", () => {
    it("keeps the previous version and other people's files", () => {
        const folder = join(scratch, "shared");
        fs.mkdirSync(join(folder, "0123456789ab"), { recursive: true });
        fs.writeFileSync(join(folder, "CNAME"), "mine");
        const sites = ["a", "b", "c", "c"].map((text) => assemble(new Map([["web/main.js", text]])));
        sites.forEach((site) => publish(folder, site));
        assert.deepEqual(versionsIn(folder), [sites[2].version, sites[1].version]);
        const isThere = (name) => fs.existsSync(join(folder, name));
        assert.deepEqual(
            sites.map(({ version }) => isThere(version)),
            [false, true, true, true],
        );
        assert.ok(isThere("CNAME") && isThere("0123456789ab"));

        fs.writeFileSync(join(folder, "index.html"), "mine");
        assert.throws(() => publish(folder, sites[0]), /index.html is not ConnectX's/);
        assert.equal(fs.readFileSync(join(folder, "index.html"), "utf8"), "mine");
    });

    it("is not written when an argument is wrong", () => {
        const folder = join(scratch, "never");
        for (const [given, cause] of [
            [[], /Name a folder/],
            [[folder, folder], /one folder/],
            [[folder, "--serve"], /no option --serve/],
            [[folder, "--server"], /needs an address/],
            [[folder, "--server", "http://127.0.0.1/g/"], /with no path/],
            [["package.json"], /is not a folder/],
        ]) {
            const env = { ...process.env, CONNECTX_WASM: scratch };
            const { status, stderr } = spawnSync("scripts/site", given, { env, encoding: "utf8" });
            assert.match(stderr, cause);
            assert.equal(status, 2);
        }
        assert.ok(!fs.existsSync(folder));
    });
});

describe("the site", () => {
    const world = useWorld();
    world.server.hasApp = true;
    let site;
    beforeEach(async () => (site = await new Site().start()));
    afterEach(() => {
        site.stop();
        assert.deepEqual(
            site.requests.filter((path) => !path.startsWith(SITE_PATH)),
            [],
        );
    });

    async function visit(address) {
        const visitor = await world.visitor({ origin: new URL(address).origin, clockRuns: true });
        await visitor.page.goto(address);
        return visitor;
    }

    it("works offline after one visit, on any board and in any language", async () => {
        const ann = await visit(site.url);
        await untilKept(ann.page);
        const books = () => site.requests.flatMap((path) => path.match(/\w+(?=\.book$)/) ?? []);
        assert.deepEqual(books(), ["6x7"]);

        const browser = await ann.page.context().newCDPSession(ann.page);
        const { errors, url, data } = await browser.send("Page.getAppManifest");
        assert.deepEqual(errors, []);
        for (const { src } of JSON.parse(data).icons) {
            assert.ok(site.requests.includes(new URL(src, url).pathname), src);
        }

        await seesAnswer(ann, site.url, "rows=6&cols=6&p2=master");
        const isKept = (file) => ann.page.evaluate(async (at) => Boolean(await caches.match(at)), file);
        await eventually(() => isKept(`${versionsIn(SITE_FOLDER)[0]}/engine/books/6x6.book`), true);

        site.isDown = true;
        await seesAnswer(ann, site.url, "p2=master");
        await seesAnswer(ann, `${site.url}index.html?from=mail`, "rows=5&cols=7&p2=master");
        await ann.page.evaluate(() => localStorage.setItem("connectx:language", '"de"'));
        await seesAnswer(ann, site.url, "rows=9&cols=9&win=5&p2=hard", "Spieler 1 ist dran (Zug 3)");
    });

    it("updates only when the download is whole and no tab is in a game, and spares its neighbour", async () => {
        const folder = join(scratch, "live");
        const [old, fresh] = [edition("old"), edition("fresh")];
        publish(folder, old);
        site.folders.set(SITE_PATH, folder).set(`${SITE_PATH}beta/`, SITE_FOLDER);
        const neighbour = await visit(`${site.url}beta/`);
        await untilKept(neighbour.page);
        const ann = await newTab(neighbour, site.url);
        await untilKept(ann.page);
        const game = await playing(ann, site.url, "p2=easy");
        const update = () =>
            ann.page.evaluate(async () => {
                const { installing } = await (await navigator.serviceWorker.ready).update();
                await new Promise((resolve) => (installing.onstatechange = resolve));
                return installing.state;
            });

        publish(folder, fresh);
        site.requests.length = 0;
        site.alter = (path, bytes) => (path.endsWith(".wasm") ? bytes.subarray(0, 1000) : bytes);
        assert.equal(await update(), "redundant");
        site.isDown = true;
        const offline = await playing(ann, site.url, "p2=easy");
        assert.deepEqual(await versionsRun(offline), [old.version]);
        await offline.page.close();

        site.isDown = false;
        site.alter = (path, bytes) => bytes;
        await game.page.evaluate(() => {
            window.timesAsked = 0;
            navigator.serviceWorker.addEventListener("message", () => ++window.timesAsked);
        });
        assert.equal(await update(), "installed");
        assert.ok(!site.requests.some((path) => /\.(bin|book)$/.test(path)));
        // It is asked a second time only if its first answer held the update back.
        await eventually(() => game.page.evaluate(() => window.timesAsked >= 2), true);
        assert.ok(
            await ann.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
        );
        assert.deepEqual([await versionsRun(ann), await versionsRun(game)], [[old.version], [old.version]]);

        site.isDown = true;
        await game.page.close();
        await eventually(() => versionsRun(ann), [fresh.version]);
        await seesAnswer(neighbour, `${site.url}beta/`, "p2=easy");
        site.isDown = false;
        await ann.page.reload();
        const cached = () => neighbour.page.evaluate(() => caches.keys());
        await eventually(
            async () => (await cached()).map((name) => name.split(" ").at(-1)),
            [versionsIn(SITE_FOLDER)[0], fresh.version],
        );
    });

    it("comes from a ConnectX server, with friends by link, also over plain http", async () => {
        const { origin } = world.server;
        const ann = await world.visitor();
        await ann.page.goto(origin);
        await untilKept(ann.page);
        await ann.start({ name: "Ann" });

        const guest = await world.visitor();
        const asked = [];
        guest.page.context().on("request", (request) => asked.push(request.url()));
        await guest.follow(ann.link);
        await ann.page.reload();
        await ann.column(4).click();
        await eventually(() => guest.moves(), "4");
        assert.deepEqual(
            asked.filter((address) => /engine|service-worker|\/app\//.test(address)),
            [],
        );

        const tab = await visit(`${origin.replace("127.0.0.1", PLAIN_HOST)}/#moves=1&p2=master`);
        await tab.seesTitle("Player 1 to move (move 3)");
        assert.equal(await tab.page.evaluate(() => "serviceWorker" in navigator), false);

        await world.server.crash();
        await ann.page.reload();
        await world.server.start();
        await ann.page.clock.resume();
        await eventually(() => ann.moves(), "4");
    });
});
