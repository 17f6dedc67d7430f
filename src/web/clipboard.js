// Copies text, also on plain http.
import { make } from "./dom.js";

/** Resolves to whether it worked. @param {string} words */
export async function copyText(words) {
    try {
        await navigator.clipboard.writeText(words);
        return true;
    } catch {
        // Plain http, which is how a home network serves the page, has no navigator.clipboard.
        const holder = make("pre", { class: "unseen" }, words);
        (document.querySelector("dialog[open]") ?? document.body).append(holder);
        getSelection()?.selectAllChildren(holder);
        const isCopied = document.execCommand("copy");
        holder.remove();
        return isCopied;
    }
}
