// A real `connectx-cli serve` on loopback, with a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { SITE_FOLDER } from "./site.js";

export const PROGRAM = process.env.CONNECTX_CLI ?? "build/connectx-cli";

export class Server {
    port = 0;
    /** Set it before the start to serve the site. Otherwise it gives the plain page, even if the build has a site. */
    hasApp = false;
    #folder = mkdtempSync(join(tmpdir(), "connectx-page-"));
    #process;
    #flags;

    constructor(flags = []) {
        this.#flags = flags;
    }

    get origin() {
        return `http://127.0.0.1:${this.port}`;
    }

    /** After a crash it returns on the same port, with the same games. */
    async start() {
        this.#process = spawn(this.#install(), ["serve", "--port", String(this.port), ...this.#flags], {
            env: { ...process.env, XDG_DATA_HOME: this.#folder },
            stdio: ["ignore", "pipe", "inherit"],
        });
        await once(this.#process, "spawn");
        for await (const line of createInterface({ input: this.#process.stdout })) {
            this.port = Number(new URL(line.replace("Serving on ", "")).port);
            return;
        }
        throw new Error(`${PROGRAM} ended without serving`);
    }

    /** A program finds its assets beside itself, so this runs a copy. */
    #install() {
        const program = join(this.#folder, "connectx-cli");
        if (!existsSync(program)) {
            const assets = join(this.#folder, "assets");
            copyFileSync(PROGRAM, program);
            mkdirSync(assets);
            for (const name of ["web", "sprites", "languages", "books"]) {
                symlinkSync(resolve(dirname(PROGRAM), "assets", name), join(assets, name));
            }
            if (this.hasApp) {
                symlinkSync(resolve(SITE_FOLDER), join(assets, "site"));
            }
        }
        return program;
    }

    async crash() {
        if (this.#process.kill("SIGKILL")) {
            await once(this.#process, "exit");
        }
    }

    async remove() {
        await this.crash();
        rmSync(this.#folder, { recursive: true });
    }
}
