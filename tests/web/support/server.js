// A real `connectx-cli serve` on loopback, with a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = process.env.CONNECTX_CLI ?? "build/connectx-cli";

export class Server {
    port = 0;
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
        this.#process = spawn(PROGRAM, ["serve", "--port", String(this.port), ...this.#flags], {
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
