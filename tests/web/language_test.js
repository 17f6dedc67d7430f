// The page follows the browser's language.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { withStandIn } from "./support/stand_in.js";
import { eventually } from "./support/visitor.js";
import { PHONE, useWorld } from "./support/world.js";

const LOCALES = ["de-AT", "es-MX", "fr-FR", "it-IT", "ja-JP", "pl-PL", "pt-PT", "ru-RU", "tr-TR", "zh-CN"];

/** Runs in the page: the words that spill out of their box, or off the side of the screen. */
function spills() {
    return [...document.querySelectorAll("main:not([hidden]) :is(h1, p, button, a, label, strong, bdi, nav)")]
        .filter((element) => element.clientWidth > 1 && !element.closest(".stage"))
        .filter(
            (element) =>
                element.scrollWidth > element.clientWidth + 2 ||
                element.getBoundingClientRect().right > document.documentElement.clientWidth,
        )
        .map((element) => element.textContent);
}

describe("the page's language", () => {
    const world = useWorld();

    async function frontPage(locale) {
        const { page } = await world.visitor({ ...PHONE, locale });
        await page.goto(world.server.origin);
        await page.locator("#setup").waitFor();
        return page;
    }

    for (const locale of LOCALES) {
        it(`is the nearest to ${locale}, says who translated it, and fits a phone`, async () => {
            const page = await frontPage(locale);
            assert.equal((await page.getAttribute("html", "lang")).slice(0, 2), locale.slice(0, 2));
            assert.doesNotMatch(await page.innerText("#setup"), /Start game|rows|model translated|[{}]/);
            assert.ok(await page.isVisible("#translation"));
            assert.deepEqual(await page.evaluate(spills), []);
            await page.click("#setup-form button.primary");
            await page.locator("#invitation button").first().waitFor();
            assert.deepEqual(await page.evaluate(spills), []);
        });
    }

    it("fits the narrowest and the lowest screens, with all that the app adds", async () => {
        for (const locale of ["it", "ja", "ru"]) {
            const pair = await withStandIn(await world.visitor({ ...PHONE, locale }));
            const fits = async () => {
                for (const [width, height] of [
                    [320, 560],
                    [640, 300],
                ]) {
                    await pair.page.setViewportSize({ width, height });
                    await eventually(() => pair.page.evaluate(spills), []);
                }
            };
            await pair.page.goto(pair.origin);
            await pair.page.check("[value=computer]");
            await fits();
            await pair.page.check("[value=friend]");
            await pair.page.click("#start button");
            await pair.page.locator("#game").waitFor();
            await fits();
        }
    });

    it("can be chosen by its own name, against the browser's", async () => {
        const page = await frontPage("de");
        await page.click("#open-languages");
        await eventually(() => page.locator("#languages button").count(), 11);
        await page.getByRole("button", { name: "日本語" }).click();
        await page.locator("html[lang=ja] #open-languages").click();
        await page.getByRole("button", { name: "English" }).click();
        await page.getByText("Start game").waitFor();
    });

    it("has that language's plurals", async () => {
        const page = await frontPage("pl");
        const forms = await page.evaluate(async () => {
            const { ties } = await import("/web/text.js");
            return [1, 2, 5, 22, 12].map((count) => ties(count).replace(count, ""));
        });
        assert.equal(new Set(forms.slice(0, 3)).size, 3);
        assert.deepEqual(forms.slice(3), forms.slice(1, 3));
    });

    it("takes the plural forms in the catalogue's own order", async () => {
        const input = `msgid ""
            msgstr "Content-Type: text/plain; charset=UTF-8\\n"
            "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);\\n"
            msgid "{count} tie" msgid_plural "{count} ties" msgstr[0] "one" msgstr[1] "many" msgstr[2] "none"`;
        const body = execFileSync("msgfmt", ["--endianness=little", "-o", "-", "-"], { input });
        const { page } = await world.visitor({ locale: "lv" });
        await page.route("**/codes.txt", (route) => route.fulfill({ body: "lv\n" }));
        await page.route("**/lv.mo", (route) => route.fulfill({ body }));
        await page.goto(world.server.origin);
        const forms = await page.evaluate(async () =>
            [0, 1, 11, 21].map((await import("/web/text.js")).ties),
        );
        assert.deepEqual(forms, ["none", "one", "many", "one"]);
    });

    it("prefers a later exact match to another region's catalogue", async () => {
        const { page } = await world.visitor({ locale: "fi" });
        await page.goto(world.server.origin);
        const choices = {
            "zh-TW,en": "en",
            "zh-TW,zh,en-US,en": "en",
            "zh-TW,zh-CN,en": "zh-CN",
            "zh-Hans,en": "zh-CN",
            "pt-PT,fi": "pt-BR",
            "pt,en": "pt-BR",
            "de-AT,en": "de",
        };
        for (const [wishes, tag] of Object.entries(choices)) {
            const chosen = await page.evaluate(async (list) => {
                Object.defineProperty(navigator, "languages", { value: list.split(","), configurable: true });
                return (await import(`/web/language.js?${list}`)).LANGUAGE;
            }, wishes);
            assert.equal(chosen, tag, wishes);
        }
    });

    it("is English for a language that does not ship", async () => {
        const page = await frontPage("fi-FI");
        assert.match(await page.innerText("#setup"), /Start game/);
        assert.ok(await page.isHidden("#translation"));
    });
});
