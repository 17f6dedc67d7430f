// A person at a browser, who finds things by their roles and words.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export async function eventually(read, expected) {
    const deadline = Date.now() + PATIENCE_MS;
    let found = await read();
    while (!isDeepStrictEqual(found, expected) && Date.now() < deadline) {
        await sleep(20);
        found = await read();
    }
    assert.deepEqual(found, expected);
}

export class Visitor {
    constructor(page, origin) {
        this.page = page;
        this.origin = origin;
    }

    get link() {
        return this.page.url();
    }

    button(name) {
        return this.page.getByRole("button", { name, exact: true });
    }

    column(number) {
        return this.page.getByRole("button", { name: new RegExp(`^Column ${number}\\b`) });
    }

    seat(number) {
        return this.page.getByRole("group", { name: `Player ${number}` });
    }

    async press(...names) {
        for (const name of names) {
            await this.button(name).click();
        }
    }

    /** Starts a game from the front page, with these radio buttons chosen and then these buttons pressed. */
    async start({ choices = [], steps = [], name = "" } = {}) {
        await this.page.goto(this.origin);
        await this.page.getByText("More choices").click();
        for (const choice of choices) {
            await this.page.getByRole("radio", { name: choice }).check();
        }
        for (const step of steps) {
            await this.button(step).press("Enter");
        }
        await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
        await this.press("Start game");
        await this.column(1).waitFor();
        return this;
    }

    /** Opens a link, and takes its seat if that is free. */
    async follow(link) {
        await this.look(link);
        if (await this.button("Join").isVisible()) {
            await this.press("Join");
            await this.page.locator("#join").waitFor({ state: "hidden" });
        }
        return this;
    }

    async look(link) {
        await this.page.goto(this.origin + new URL(link).pathname + new URL(link).hash);
        await this.column(1).waitFor();
        return this;
    }

    async rename(seat, name) {
        await this.seat(seat).getByRole("button", { name: "Change the name" }).click();
        await this.page.getByLabel(`Name of Player ${seat}`).fill(name);
        await this.press("Save");
    }

    /** The digits as keys, without waiting between them. */
    async type(columns) {
        await this.page.keyboard.type(columns);
    }

    async seesTitle(status) {
        await eventually(() => this.page.title(), `${status} - ConnectX`);
    }

    async sees(words) {
        await this.page.locator("main").getByText(words).filter({ visible: true }).first().waitFor();
    }

    /** All that a screen reader has been told. */
    async heard() {
        return this.page.getByRole("log").locator("p").allTextContents();
    }

    async hears(...sentences) {
        await eventually(async () => (await this.heard()).slice(-sentences.length), sentences);
    }

    /** The columns played, from the list of moves. */
    async moves() {
        return (await this.page.locator("#moves li").allTextContents()).join("");
    }

    async score() {
        return (await this.page.locator(".wins").allTextContents()).join(":");
    }
}

/** Two visitors take turns, and each sees every move before the next. */
export async function alternate(first, second, columns) {
    // Either may still be waiting for the game, or show the one before.
    const agreeOnGame = async () => {
        const titles = await Promise.all([first.page.title(), second.page.title()]);
        return titles.every((title) => title.includes(" to move ")) && titles[0] === titles[1];
    };
    await eventually(agreeOnGame, true);
    let moves = await first.moves();
    for (const [index, column] of [...columns].entries()) {
        await (index % 2 === 0 ? first : second).column(column).click();
        moves += column;
        await eventually(() => Promise.all([first.moves(), second.moves()]), [moves, moves]);
    }
}
