// People in the app and on the front page: pictures, colours, the ladder, extra help, and a new name.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { act, secondTab, useApp } from "../support/app.js";
import { audit } from "../support/audit.js";
import { eventually } from "../support/visitor.js";
import { PHONE } from "../support/world.js";

/** The players of the practice entries in IndexedDB. */
const storedPupils = ({ page }) =>
    page.evaluate(async () => {
        const { readAll } = await import(new URL("store.js", document.querySelector("script[src]").src));
        return [...new Set((await readAll()).practice.map(({ entry }) => entry.player))];
    });

describe("people", () => {
    const { site, visitor, visit } = useApp();

    async function answer(who, text) {
        await who.page.locator("#app dialog input").fill(text);
        await who.page.keyboard.press("Enter");
    }

    async function withMia() {
        const family = await visit(await visitor(PHONE), "People");
        await act(family, "someone-new");
        await answer(family, "Mia <b>");
        await act(family, "portrait-3");
        await act(family, "dye-2");
        await act(family, "help-on");
        await family.page.locator('[data-id="help-on"][aria-pressed]').waitFor();
        await audit(family);
        await act(family, "close");
        await audit(family);
        return family;
    }

    it("are chosen by picture on the front page, and bring their colour and help to either seat", async () => {
        const family = await withMia();
        await family.page.goto(site.url);
        await family.page.getByRole("radio", { name: "Two at this screen" }).check();
        await family.page.locator("#second-person").getByRole("radio", { name: "Mia <b>" }).check();
        await audit(family);
        await family.press("Start game");
        await family.seesTitle("Player 1 to move (move 1)");
        await family.type("4451");
        await family.sees("can set a trap");
        const disc = family.page.locator('#app .seat .disc[data-seat="2"]');
        assert.match(await disc.evaluate((element) => getComputedStyle(element).backgroundImage), /#green-2/);
    });

    it("offer themselves for a name in another case", async () => {
        const family = await withMia();
        await family.page.goto(site.url);
        await family.page.getByRole("textbox", { name: "Your name" }).fill("mia <B>");
        await family.press("Start game");
        await family.sees("Is that Mia <b>?");
        await act(family, "same-person");
        await family.seesTitle("Mia <b> to move (move 1)");
    });

    it("take their stored practice to a new name, and lose it when they are deleted", async () => {
        const family = await withMia();
        await family.page.evaluate(async () => {
            const { write } = await import(new URL("store.js", document.querySelector("script[src]").src));
            await write([{ practice: [{ key: 1, entry: { player: "Mia <b>", time: 1, kind: 0 } }] }]);
        });
        const tab = await visit(await secondTab(family), "People");
        await act(tab, "edit-1");
        await act(tab, "rename");
        await answer(tab, "Maria");
        await eventually(() => storedPupils(tab), ["Maria"]);
        await act(tab, "edit-1");
        await act(tab, "delete");
        await tab.sees("Delete Maria for good");
        await act(tab, "delete");
        await eventually(() => storedPupils(tab), []);
    });
});
