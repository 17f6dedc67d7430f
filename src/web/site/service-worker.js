// Keeps one whole version of the site for use offline, and takes over from the last once no tab is in a game.
// Each version has a folder and a cache of its own, so a page only ever gets the files of its own version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * scripts/site fills this in. `digests` has the SHA-256 of each file by its path in the version's folder, and
 * `optional` those that are kept only once they have been used.
 * @type {{version: string, digests: Record<string, string>, optional: string[]}}
 */
const RELEASE = { version: "", digests: {}, optional: [] };

const SCOPE = worker.registration.scope;
const PAGE = `${SCOPE}index.html`;
/** Other sites share this origin's caches. An address has no spaces, so none of their names starts so. */
const CACHE_PREFIX = `connectx ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
/** Few enough to leave the page some of a browser's six connections. */
const DOWNLOADS_AT_ONCE = 3;
const ANSWER_MS = 3000;

/** What follows the site's address in a URL, without the query; null for another site's. @param {string} url */
function pathIn(url) {
    return url.startsWith(SCOPE) ? url.slice(SCOPE.length).replace(/[?#].*/, "") : null;
}

/** @param {string | null} path */
const isFrontPage = (path) => path === "" || path === "index.html";
/** @param {string | null} path */
const isGameLink = (path) => /^g\/[^/]+\/?$/.test(path ?? "");
/** @param {string} file @param {string} version */
const addressOf = (file, version = RELEASE.version) => `${SCOPE}${version}/${file}`;

/** The versions that have a cache, oldest first. */
async function keptVersions() {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    return names.map((name) => name.slice(CACHE_PREFIX.length));
}

/** @param {string} address @param {string} version */
function kept(address, version = RELEASE.version) {
    return caches.match(address, { cacheName: CACHE_PREFIX + version }).catch(() => undefined);
}

/**
 * Stores a new response, which has no memory of where it came from or how it was packed.
 * @param {string} address @param {ArrayBuffer | string} body @param {Response} original
 */
async function store(address, body, original) {
    const headers = new Headers(original.headers);
    ["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
    await (await caches.open(CACHE)).put(address, new Response(body, { headers }));
}

/**
 * Says whether it did. A host may send half a file, or its front page for a missing one, and call that success.
 * @param {string} file @param {Response} response
 */
async function storeIfWhole(file, response) {
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const isWhole = btoa(String.fromCharCode(...digest)) === RELEASE.digests[file];
    if (isWhole) {
        await store(addressOf(file), bytes, response);
    }
    return isWhole;
}

/** @param {string} file @param {string[]} versions */
async function keepFile(file, versions) {
    // The books and weights are most of the bytes, and seldom change.
    for (const version of /\.(book|bin)$/.test(file) ? versions : []) {
        const earlier = await kept(addressOf(file, version), version);
        if (earlier && (await storeIfWhole(file, earlier))) {
            return;
        }
    }
    if (RELEASE.optional.includes(file)) {
        // On a first visit it may have been used before there was a worker to see that.
        await fetch(addressOf(file), { cache: "only-if-cached", mode: "same-origin" })
            .then((response) => storeIfWhole(file, response))
            .catch(() => {});
        return;
    }
    for (const cache of /** @type {const} */ (["default", "reload"])) {
        if (await storeIfWhole(file, await fetch(addressOf(file), { cache, priority: "low" }))) {
            return;
        }
    }
    throw new Error(`${addressOf(file)} is missing or damaged.`);
}

/** The page comes last, as the sign that the rest is there. After a failure the next try goes on from there. */
async function keepAll() {
    if (await kept(PAGE)) {
        return;
    }
    const versions = await keptVersions();
    const required = Object.keys(RELEASE.digests).filter((file) => !RELEASE.optional.includes(file));
    const files = [...required, ...RELEASE.optional];
    const download = async () => {
        for (let file = files.shift(); file; file = files.shift()) {
            if (!(await kept(addressOf(file)))) {
                await keepFile(file, versions);
            }
        }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));

    // It has no digest, since a ConnectX server marks it, and some hosts add to it.
    const response = await fetch(PAGE, { cache: "reload" });
    const page = await response.text();
    if (!response.ok || !page.includes(`"${RELEASE.version}/`) || !page.includes("</html>")) {
        throw new Error(`${PAGE} is not the page of version ${RELEASE.version}.`);
    }
    await store(PAGE, page, response);
}

async function ownTabs() {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    return tabs.filter(({ url }) => isFrontPage(pathIn(url)) || isGameLink(pathIn(url)));
}

/**
 * Null if it does not answer, as when it is still loading or has been put to sleep.
 * @param {Client} tab @returns {Promise<{version: string, isIdle: boolean} | null>}
 */
function ask(tab) {
    return new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        setTimeout(() => resolve(null), ANSWER_MS);
        tab.postMessage({ type: "ask" }, [port2]);
    });
}

async function takeOverIfIdle() {
    const answers = await Promise.all((await ownTabs()).map(ask));
    if (answers.every((answer) => answer?.isIdle)) {
        await worker.skipWaiting();
    }
}

/** Deletes the earlier versions that no tab runs, and gets this one again if its cache has been erased. */
async function tidy() {
    const answers = await Promise.all((await ownTabs()).map(ask));
    const versions = await keptVersions();
    const { installing, waiting } = worker.registration;
    if (!installing && !waiting) {
        const earlier = versions.slice(0, Math.max(0, versions.indexOf(RELEASE.version)));
        const unused = earlier.filter((old) => answers.every((answer) => answer && answer.version !== old));
        await Promise.all(unused.map((version) => caches.delete(CACHE_PREFIX + version)));
        await keepAll();
    }
}

/** @param {FetchEvent} event @param {string} version @param {string} file */
async function serveFile(event, version, file) {
    const found = await kept(addressOf(file, version), version);
    if (found) {
        return found;
    }
    const response = await fetch(event.request);
    if (version === RELEASE.version && RELEASE.optional.includes(file)) {
        event.waitUntil(storeIfWhole(file, response.clone()));
    }
    return response;
}

/** A game's link is the server's to answer. While it is away, the kept page waits for it. @param {Request} request */
async function serveGameLink(request) {
    try {
        return await fetch(request);
    } catch (error) {
        const page = await kept(PAGE);
        if (page && (await page.clone().text()).includes(" data-served>")) {
            return page;
        }
        throw error;
    }
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));

worker.addEventListener("activate", (event) => {
    const announce = async () => {
        await worker.clients.claim();
        (await ownTabs()).forEach((tab) => tab.postMessage({ type: "active", version: RELEASE.version }));
    };
    event.waitUntil(announce());
});

worker.addEventListener("message", (event) => {
    if (event.data === "take-over") {
        event.waitUntil(takeOverIfIdle());
    } else if (event.data === "tidy") {
        event.waitUntil(tidy());
    }
});

worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const path = request.method === "GET" ? pathIn(request.url) : null;
    const [, version, file] = path?.match(/^([0-9a-f]{12})\/(.+)/) ?? [];
    if (version && file) {
        event.respondWith(serveFile(event, version, file));
    } else if (request.mode === "navigate" && isFrontPage(path)) {
        event.respondWith(kept(PAGE).then((page) => page ?? fetch(request)));
    } else if (request.mode === "navigate" && isGameLink(path)) {
        event.respondWith(serveGameLink(request));
    }
});
