// The front page, and what it and a friend's game hand to the app.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { audit } from "./support/audit.js";
import { SITE_PATH, Site } from "./support/site.js";
import { passThrough, withStandIn } from "./support/stand_in.js";
import { alternate, eventually } from "./support/visitor.js";
import { PHONE, useWorld } from "./support/world.js";

const CLASSIC = { rows: 6, columns: 7, win: 4 };

const radio = ({ page }, name) => page.getByRole("radio", { name });
const listed = ({ page }) => page.locator("#unfinished a").allTextContents();

/** Runs in the page: the words of those `elements` that are off the screen or under something else. */
function outOfView(elements) {
    return elements
        .filter((element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const isHit = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
            return !isHit(top + 2) || !isHit(bottom - 2);
        })
        .map((element) => element.textContent);
}

/** Runs in the page. */
async function storeGames(opponents) {
    const { write } = await import("/web/store.js");
    const games = opponents.map((opponent, index) => ({
        ...{ key: opponent, id: index + 1, stamp: index + 1, turn: 1 },
        game: {
            rows: 6,
            columns: 7,
            win: 4,
            line: "44",
            who: ["human", opponent],
            names: ["Ann", ""],
            playedAt: index,
        },
    }));
    await write([{ games }]);
}

describe("the front page", () => {
    const world = useWorld();

    /** The source as a static site under a sub-path. */
    async function siteVisitor(test, server) {
        const site = await new Site("src/web").start();
        test.after(() => site.stop());
        site.folders.set(`${SITE_PATH}web/`, "src/web").set(`${SITE_PATH}sprites/`, "assets/sprites/source");
        const visitor = await withStandIn(await world.visitor({ origin: "http://127.0.0.1" }), server);
        visitor.origin = site.url;
        return visitor;
    }

    it("lists every unfinished game as it stands now, release 2's seats too", async () => {
        const [ann, guest] = await world.friends();
        await guest.rename(2, "Ben");
        await alternate(ann, guest, "4");
        await ann.start({ choices: ["Two at this screen"] });
        await ann.type("1212121");
        await ann.seesTitle("Player 1 wins");
        await ann.page.clock.runFor(2_000);
        await ann.start({ choices: ["The computer", "Hard"] });
        await ann.page.goto(ann.origin);
        await eventually(() => listed(ann), ["Continue the last gameHard · Your turn", "BenBen to move"]);

        await guest.column(5).click();
        await guest.seesTitle("Ann to move (move 3)");
        await ann.page.evaluate(() => {
            Object.keys(localStorage).forEach(
                (key) => key.includes(":visit:") && localStorage.removeItem(key),
            );
            localStorage["connectx:game:0123456789"] = JSON.stringify({ secret: "0".repeat(26) });
        });
        await ann.page.reload();
        await eventually(
            async () => (await listed(ann)).map((words) => /(Ben|Hard).*Your turn/.exec(words)?.[1]).sort(),
            ["Ben", "Hard"],
        );
        await ann.page.getByRole("link", { name: "Ben" }).click();
        await ann.sees("Your turn: choose");
        assert.equal(await ann.moves(), "45");
    });

    it("lists a rematch that began while this browser was away", async () => {
        const [ann, guest] = await world.friends();
        await ann.press("Resign", "Yes, resign", "Play again");
        await ann.sees("Waiting for Player 2 to answer");
        await ann.page.goto(ann.origin);
        await guest.press("Yes");
        await guest.sees("Your turn");
        await ann.page.reload();
        await eventually(() => listed(ann), ["Continue the last gamePlayer 2 · Player 2 to move"]);
    });

    it("shows the choices that it remembers, the level among them", async () => {
        const ann = await world.visitor(PHONE);
        const choices = ["The computer", "Hard", "Two at this screen", "The other player"];
        await ann.start({ choices, steps: ["More rows"] });
        await ann.page.goto(ann.origin);
        await ann.sees("7 rows, 7 columns, 4 in a row · The other player starts");
        assert.ok(await radio(ann, "The other player").isVisible());
        await radio(ann, "The computer").check();
        assert.ok(await radio(ann, "Hard").isChecked());
        assert.equal(await ann.page.getByRole("button", { name: /Practice|History|Paste/ }).count(), 0);
        assert.equal(await radio(ann, "Master").count(), 0);

        await ann.page.goto(`${ann.origin}/#moves=44`);
        await ann.sees("This link is a position");
    });

    it("has its main ways in view on small screens, and passes the audit", async () => {
        const ann = await withStandIn(await world.visitor({ ...PHONE, clockRuns: true }));
        await ann.page.goto(ann.origin);
        await ann.page.evaluate(storeGames, ["human", "easy", "adaptive", "master"]);
        await ann.page.reload();
        await radio(ann, "The computer").check();
        await eventually(
            () => listed(ann),
            [
                "Continue the last gameMaster · Your turn",
                "AdaptiveYour turn",
                "EasyYour turn",
                "Ann against Player 2Ann to move",
            ],
        );
        const ways = ann.page.locator(
            "#places button, #unfinished li:first-child, #levels label, #start button",
        );
        assert.equal(await ways.count(), 10);
        for (const [width, height] of [
            [360, 640],
            [360, 560],
            [640, 300],
        ]) {
            await ann.page.setViewportSize({ width, height });
            await eventually(() => ways.evaluateAll(outOfView), []);
        }
        await ann.page.setViewportSize(PHONE.viewport);
        await audit(ann);
        await ann.page.getByRole("link", { name: /^Continue/ }).click();
        await passThrough(ann, { resume: "4" });
    });

    it("hands games, places and position links to the app, on a site with no server", async (test) => {
        const ann = await siteVisitor(test, null);
        await ann.page.goto(`${ann.origin}#moves=4453&p2=hard`);
        await passThrough(ann, { link: "moves=4453&p2=hard" });
        await radio(ann, "Master").check();
        assert.equal(await radio(ann, "A friend").count(), 0);
        await ann.page.getByRole("textbox", { name: "Your name" }).fill("Ann");
        await ann.press("Start game");
        await passThrough(ann, {
            start: { ...CLASSIC, who: ["human", "master"], names: ["Ann", ""], starter: 1, swap: false },
        });
        const places = {
            practice: "Practice",
            history: "History",
            editor: "Set up a position",
            paste: "Paste a game",
        };
        for (const [show, name] of Object.entries(places)) {
            await ann.press(name);
            await passThrough(ann, { show });
        }
        await ann.page.evaluate(() => (location.hash = "rows=8"));
        await passThrough(ann, { link: "rows=8" });
        await ann.page.evaluate(() => history.replaceState({ resume: "7" }, ""));
        await ann.page.reload();
        await passThrough(ann, { resume: "7" });
        await ann.page.goto(`${ann.origin}#game=0123456789`);
        await ann.sees("This site has no server");
    });

    it("says why the app will not open, and offers the server's games", async () => {
        const ann = await withStandIn(await world.visitor());
        await ann.page.route("**/app/app.js", (route) => route.abort(), { times: 1 });
        await ann.page.goto(ann.origin);
        await ann.press("Practice");
        await ann.sees("could not be downloaded");
        await ann.press("Try again");
        await eventually(() => ann.page.evaluate(() => window.app?.request).catch(() => null), {
            show: "practice",
        });
        await ann.page.evaluate(() => window.app.fail(new Error("This browser is too old.")));
        await ann.sees("This browser is too old.");
        await ann.press("Play on the server");
        await radio(ann, "The computer").check();
        await ann.press("Start game");
        await ann.column(4).click();
        await ann.seesTitle("Player 1 to move (move 3)");
    });

    it("plays a friend on another site's server, and keeps, reviews and shares the finished game", async (test) => {
        const ann = await (await siteVisitor(test, world.server.origin)).start({ name: "Ann" });
        const code = /#game=(\w{10})$/.exec(ann.link)[1];
        const invitation = await ann.page.locator("#invitation .link").textContent();
        assert.equal(invitation, `${world.server.origin}/g/${code}`);

        const guest = await withStandIn(await world.visitor({ locale: "ru" }));
        const loads = [];
        guest.page.on("response", (response) =>
            loads.push(
                response.body().then(
                    ({ length }) => [response.url(), length],
                    () => [response.url(), 0],
                ),
            ),
        );
        await guest.page.goto(invitation, { waitUntil: "networkidle" });
        const files = await Promise.all(loads);
        const bytes = files.reduce((sum, [, length]) => sum + length, 0);
        test.diagnostic(`A guest's first load, with the largest catalogue: ${bytes} bytes`);
        assert.ok(bytes > 50_000 && bytes < 200_000, `${bytes} bytes`);
        assert.deepEqual(
            files.filter(([url]) => /\/app\/|\/engine\/|updates/.test(url)),
            [],
        );

        await guest.page.click("#join");
        await ann.sees("Your turn");
        for (const [index, column] of [..."1212121"].entries()) {
            await [ann, guest][index % 2].type(column);
            await eventually(
                async () => [(await ann.moves()).length, (await guest.moves()).length],
                [index + 1, index + 1],
            );
        }
        await ann.page.reload();
        await ann.press("Review");
        const { games } = await ann.page.evaluate(async () => (await import("./web/store.js")).readAll());
        assert.deepEqual(
            games.map(({ game }) => game.line),
            ["1212121"],
        );
        await ann.page.waitForSelector("#app:not([hidden])", { state: "attached" });
        await guest.page.click("#rematch");
        await guest.page.waitForSelector("#rematch", { state: "hidden" });
        assert.ok(await ann.page.isHidden("#game"));
        await passThrough(ann, { review: String(games[0].id) });
        await ann.sees("wants to play again");
        assert.equal(ann.link, `${ann.origin}#game=${code}`);

        await ann.press("Menu", "Share this position");
        await ann.page.getByRole("dialog").getByText(`${ann.origin}#moves=1212121`).waitFor();
    });
});
