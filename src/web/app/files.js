// Files and the clipboard.
import { make } from "../dom.js";
import { send } from "./state.js";

/** One byte past the larger of the engine's limits, so that it can refuse a file that is too long. */
const MOST_BYTES = { openText: 2 ** 20 + 1, openBackup: 2 ** 26 + 1 };

/** @param {string} name @param {string} contents */
export function saveFile(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks for a file, and gives it to the engine. @param {keyof typeof MOST_BYTES} name */
export function chooseFile(name) {
    const input = make("input", { type: "file" });
    input.onchange = async () => {
        const file = input.files?.[0]?.slice(0, MOST_BYTES[name]);
        if (file && name === "openBackup") {
            send({ type: "command", name, text: await file.text() });
        } else if (file) {
            send({ type: "command", name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
        }
    };
    input.click();
}
