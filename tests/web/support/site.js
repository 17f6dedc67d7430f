// A plain web host on loopback, which serves folders that scripts/site wrote, each under a path of its own.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE_FOLDER = process.env.CONNECTX_SITE ?? "build/assets/site";
export const SITE_PATH = "/games/connectx/";

/** No more than any host knows. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Site {
    /** The folder that is served under each path. */
    folders;
    /** The path of every request so far. */
    requests = [];
    /** While this is set every connection is cut. Unlike a context's `setOffline`, it stops a service worker too. */
    isDown = false;
    /** Gives the body to send for a path in place of its bytes, or null for a 404. */
    alter = (path, bytes) => bytes;

    #listener = createServer((request, response) => this.#answer(request, response));

    constructor(folder = SITE_FOLDER) {
        if (!existsSync(join(folder, "index.html"))) {
            throw new Error(`There is no site in ${folder}. Write one with: scripts/site ${folder}`);
        }
        this.folders = new Map([[SITE_PATH, folder]]);
    }

    get origin() {
        return `http://127.0.0.1:${this.#listener.address().port}`;
    }

    /** The front page's address, which ends in a slash. */
    get url() {
        return this.origin + SITE_PATH;
    }

    async start() {
        await once(this.#listener.listen(0, "127.0.0.1"), "listening");
        return this;
    }

    stop() {
        this.#listener.close();
        this.#listener.closeAllConnections();
    }

    async #answer(request, response) {
        if (this.isDown) {
            request.socket.destroy();
            return;
        }
        const path = new URL(request.url, this.origin).pathname;
        this.requests.push(path);
        const name = path.replace(/\/$/, "/index.html");
        const [prefix, folder] = [...this.folders].findLast(([start]) => path.startsWith(start)) ?? [];
        const bytes = folder && (await readFile(join(folder, name.slice(prefix.length))).catch(() => null));
        const body = bytes && this.alter(path, bytes);
        response.writeHead(body ? 200 : 404, {
            "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
        });
        response.end(body);
    }
}

/** Resolves once the page's service worker holds all that it needs offline. */
export function untilKept(page) {
    return page.evaluate(async () => {
        const { serviceWorker } = navigator;
        const { active } = await serviceWorker.ready;
        while (active.state !== "activated") {
            await new Promise((resolve) => active.addEventListener("statechange", resolve, { once: true }));
        }
    });
}
