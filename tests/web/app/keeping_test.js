// What the browser keeps: through reloads, two tabs, failing storage and backups.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { secondTab, storedLines, useApp } from "../support/app.js";
import { PROGRAM } from "../support/server.js";
import { eventually } from "../support/visitor.js";

const scratch = fs.mkdtempSync(join(tmpdir(), "connectx-keeping-"));
after(() => fs.rmSync(scratch, { recursive: true }));

function history(...flags) {
    const env = { ...process.env, XDG_DATA_HOME: scratch };
    return execFileSync(PROGRAM, ["history", ...flags], { env, encoding: "utf8" });
}

async function drop(who, column, title) {
    await who.type(String(column));
    await who.seesTitle(title);
}

async function openBackup(who, path) {
    const [chooser] = await Promise.all([who.page.waitForEvent("filechooser"), who.press("Open a backup")]);
    await chooser.setFiles(path);
}

describe("the browser's storage", () => {
    const { site, visitor, open, visit } = useApp();

    it("has each move that was shown, after a reload or a closed tab", async () => {
        const ann = await open(await visitor(), "moves=44");
        await drop(ann, 5, "Player 2 to move (move 4)");
        await ann.page.reload();
        await ann.seesTitle("Player 2 to move (move 4)");
        await drop(ann, 3, "Player 1 to move (move 5)");

        const later = await secondTab(ann);
        await ann.page.close();
        await later.page.goto(site.url);
        await later.page.getByRole("link", { name: /^Continue/ }).click();
        await later.seesTitle("Player 1 to move (move 5)");
        assert.deepEqual(await storedLines(later), ["4453"]);
    });

    it("keeps both ways that two tabs take in one game", async () => {
        const one = await open(await visitor(), "moves=44");
        const two = await secondTab(one);
        await two.page.goto(site.url);
        await two.page.getByRole("link", { name: /^Continue/ }).click();
        await two.seesTitle("Player 1 to move (move 3)");
        await drop(one, 1, "Player 2 to move (move 4)");
        await drop(two, 7, "Player 2 to move (move 4)");
        await drop(one, 2, "Player 1 to move (move 5)");
        assert.deepEqual(await storedLines(one), ["4412", "447"]);
    });

    it("says when it is full, and stores what it missed once there is room", async () => {
        const ann = await open(await visitor(), "moves=4");
        await ann.page.evaluate(() => {
            const { put } = IDBObjectStore.prototype;
            window.makeRoom = () => (IDBObjectStore.prototype.put = put);
            IDBObjectStore.prototype.put = function () {
                this.transaction.abort();
            };
        });
        await drop(ann, 4, "Player 1 to move (move 3)");
        await ann.sees("Nothing is being saved");
        assert.deepEqual(await storedLines(ann), ["4"]);

        await ann.page.evaluate(() => void window.makeRoom());
        await drop(ann, 5, "Player 2 to move (move 4)");
        assert.deepEqual(await storedLines(ann), ["445"]);
        assert.equal(await ann.page.getByText("Nothing is being saved").count(), 0);
    });

    it("says when it is blocked, and plays on", async () => {
        const ann = await visitor();
        await ann.page.addInitScript(() => {
            IDBFactory.prototype.open = () => {
                throw new DOMException("", "SecurityError");
            };
        });
        await open(ann, "moves=4&p2=easy");
        await ann.seesTitle("Player 1 to move (move 3)");
        await ann.sees("Nothing is being saved");
    });

    it("opens format 1", async () => {
        const ann = await visitor();
        await ann.page.goto(site.url);
        const rows = JSON.parse(fs.readFileSync("tests/fixtures/browser-format-1.json", "utf8"));
        await ann.page.evaluate(async (tables) => {
            await new Promise((resolve) => (indexedDB.deleteDatabase("connectx").onsuccess = resolve));
            const request = indexedDB.open("connectx", 1);
            request.onupgradeneeded = () => {
                for (const [name, all] of Object.entries(tables)) {
                    const table = request.result.createObjectStore(name, { keyPath: "key" });
                    all.forEach((row) => table.put(row));
                }
            };
            await new Promise((resolve) => (request.onsuccess = resolve));
            request.result.close();
        }, rows);
        await visit(ann, "History");
        await ann.sees("Ann against Computer, hard");
        await ann.sees("Ann wins");
        await visit(ann, "Practice");
        await ann.button("Player: Ann").waitFor();
        await ann.press("Progress");
        await ann.sees(/^Your rating: (?!900)\d+$/);
    });

    it("trades backups with the programs, adds nothing twice, and refuses a damaged one", async () => {
        const [there, back, cut] = ["there", "back", "cut"].map((name) => join(scratch, `${name}.json`));
        const ann = await open(await visitor(), "moves=4455667");
        await ann.press("Menu", "History");
        const [saved] = await Promise.all([ann.page.waitForEvent("download"), ann.press("Save a backup")]);
        await saved.saveAs(there);
        history("--restore", there);
        assert.match(history(), /4455667/);
        history("--backup", back);

        await openBackup(ann, back);
        await ann.sees("Everything in that backup is here already");
        const bob = await visit(await visitor(), "History");
        fs.writeFileSync(cut, fs.readFileSync(back, "utf8").slice(0, -20));
        await openBackup(bob, cut);
        await bob.sees("Cannot open that backup");
        await openBackup(bob, back);
        await bob.sees("1 game added");
        await eventually(() => storedLines(bob), ["4455667"]);
    });
});
