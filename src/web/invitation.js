// A link, with buttons to copy and share it.

import { isLoopback } from "./addresses.js";
import { flash, make } from "./dom.js";
import { announce } from "./news.js";
import { LINK } from "./text.js";

/** Selects an element's text and copies it. Resolves to whether that worked. @param {Element} element */
export async function copy(element) {
    getSelection()?.selectAllChildren(element);
    try {
        await navigator.clipboard.writeText(element.textContent ?? "");
        return true;
    } catch {
        // Plain http, which is how a home network serves the page, has no navigator.clipboard.
        return document.execCommand("copy");
    }
}

/** @param {HTMLElement} holder @param {string} url */
export function showLink(holder, url) {
    const { origin, hostname } = new URL(url);
    const link = make("p", { class: "link" }, origin, make("wbr"), url.slice(origin.length));
    const result = make("p", { class: "result", hidden: "" });
    const copyButton = make("button", { class: "primary" }, LINK.copy);
    copyButton.onclick = async () => {
        flash(result, (await copy(link)) ? LINK.copied : LINK.copyByHand);
        announce(result.textContent ?? "");
    };
    const shareButton = make("button", {}, LINK.share);
    shareButton.hidden = !("share" in navigator);
    // Closing the system's sheet without sharing rejects.
    shareButton.onclick = () => navigator.share({ url }).catch(() => {});

    holder.classList.add("invitation");
    holder.replaceChildren(link, result, make("div", { class: "buttons" }, copyButton, shareButton));
    if (isLoopback(hostname)) {
        holder.append(make("p", { class: "quiet" }, LINK.local));
    }
}
