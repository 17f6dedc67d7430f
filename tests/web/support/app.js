// The static site for a group of tests, and the steps that they share.

import { after, before } from "node:test";
import { Site } from "./site.js";
import { Visitor } from "./visitor.js";
import { useWorld } from "./world.js";

/** Call it inside `describe`. */
export function useApp() {
    const world = useWorld();
    const site = new Site();
    before(() => site.start());
    after(() => site.stop());

    /** A browser of its own, with nothing open. The options are those of a Playwright context. */
    const visitor = (options = {}) =>
        world.visitor({ origin: site.origin, clockRuns: true, serviceWorkers: "block", ...options });

    async function open(who, fragment) {
        await who.page.goto("about:blank");
        await who.page.goto(`${site.url}#${fragment}`);
        await who.page.locator("#app .columns button").first().waitFor();
        return who;
    }

    /** `page` of the front page's buttons. */
    async function visit(who, page) {
        await who.page.goto("about:blank");
        await who.page.goto(site.url);
        await who.press(page);
        return who;
    }

    return { ...world, site, visitor, open, visit };
}

export async function secondTab({ page, origin }) {
    return new Visitor(await page.context().newPage(), origin);
}

/** Presses the button of a presenter's action, whatever the language. */
export const act = ({ page }, id) => page.locator(`#app [data-id="${id}"]`).last().click();

/** The moves of each game in IndexedDB, sorted. */
export function storedLines({ page }) {
    return page.evaluate(async () => {
        const { readAll } = await import(new URL("store.js", document.querySelector("script[src]").src));
        return (await readAll()).games.map(({ game }) => game.line).sort();
    });
}

/** Takes all of a hint's steps, and plays the column that it names. */
export async function followHint(who) {
    await who.press("Hint");
    await who.press("Hint");
    const column = await who.page
        .locator("#app .piece.good")
        .first()
        .evaluate((mark) => mark.style.getPropertyValue("--column"));
    await who.column(Number(column) + 1).click();
}
