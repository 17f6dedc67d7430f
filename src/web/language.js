// The first of the browser's languages that the server has, and its translations. Whatever fails stays English.

/** @param {string} name */
async function download(name) {
    const response = await fetch(`/languages/${name}`);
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

async function load() {
    const codes = (await (await download("codes.txt")).text()).trim().split("\n");
    const tags = ["en", ...codes.map((code) => code.replace("_", "-"))];
    const tag = preferredTag(navigator.languages, tags);
    if (!tag || tag === "en") {
        return undefined;
    }
    const file = await (await download(`${tag.replace("-", "_")}.mo`)).arrayBuffer();
    return { tag, translations: readCatalogue(file) };
}

const loaded = navigator.language.startsWith("en") ? undefined : await load().catch(() => undefined);

export const LANGUAGE = loaded?.tag ?? "en";
export const TRANSLATIONS = loaded?.translations;
