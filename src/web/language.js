// The language that the player chose, or else the browser's, and its translations. Whatever fails stays English.

import { recall } from "./memory.js";

/** @param {string} name */
async function download(name) {
    const response = await fetch(new URL(`../languages/${name}`, import.meta.url));
    if (!response.ok) {
        throw new Error(response.statusText);
    }
    return response;
}

/**
 * Reads a little-endian .mo file: for each English sentence, its plural forms.
 * @param {ArrayBuffer} file
 */
function readCatalogue(file) {
    const numbers = new DataView(file);
    /** @param {number} place */
    const numberAt = (place) => numbers.getUint32(place, true);
    /** @param {number} table @param {number} index */
    const entry = (table, index) => {
        const place = numberAt(table) + 8 * index;
        return new TextDecoder()
            .decode(new Uint8Array(file, numberAt(place + 4), numberAt(place)))
            .split("\0");
    };
    return new Map(
        Array.from({ length: numberAt(8) }, (_, index) => [entry(12, index)[0], entry(16, index)]),
    );
}

/**
 * The first of `wishes` among `tags`. Another region's, as zh-CN for zh-TW, is taken only if none is.
 * @param {readonly string[]} wishes @param {string[]} tags
 */
function preferredTag(wishes, tags) {
    /** @type {string[]} */
    const siblings = [];
    for (const wish of wishes) {
        // This gives "zh" and "zh-Hans" the region CN, but the "zh" that a browser adds after "zh-TW" is no wish for it.
        const { language, region } = new Intl.Locale(wish).maximize();
        const exact =
            tags.find((tag) => tag === `${language}-${region}`) ?? tags.find((tag) => tag === language);
        if (exact && (wish !== language || !siblings.includes(exact))) {
            return exact;
        }
        siblings.push(...tags.filter((tag) => tag.startsWith(`${language}-`)));
    }
    return siblings[0];
}

async function downloadCodes() {
    return (await (await download("codes.txt")).text()).trim().split("\n");
}

/** Each with its name in itself. English needs no download, so it is always there. */
export async function offeredLanguages() {
    return ["en", ...(await downloadCodes().catch(() => []))].map((code) => {
        const tag = code.replace("_", "-");
        // Chinese goes by its script, not by a country.
        const named = tag.startsWith("zh") ? `zh-${new Intl.Locale(tag).maximize().script}` : tag;
        const name = new Intl.DisplayNames(tag, { type: "language" }).of(named) ?? tag;
        return { code, tag, name: name.charAt(0).toLocaleUpperCase(tag) + name.slice(1) };
    });
}

/** @param {readonly string[]} wishes */
async function load(wishes) {
    const codes = await downloadCodes();
    const tags = ["en", ...codes.map((code) => code.replace("_", "-"))];
    const tag = preferredTag(wishes, tags);
    if (!tag || tag === "en") {
        return undefined;
    }
    const file = await (await download(`${tag.replace("-", "_")}.mo`)).arrayBuffer();
    return { tag, translations: readCatalogue(file) };
}

const chosen = recall("language");
export const IS_LANGUAGE_CHOSEN = typeof chosen === "string";

const wanted = typeof chosen === "string" ? [chosen.replace("_", "-")] : navigator.languages;
const loaded = wanted[0]?.startsWith("en") ? undefined : await load(wanted).catch(() => undefined);

export const LANGUAGE = loaded?.tag ?? "en";
/** As gettext writes it: pt_BR. */
export const LANGUAGE_CODE = LANGUAGE.replace("-", "_");
export const TRANSLATIONS = loaded?.translations;
