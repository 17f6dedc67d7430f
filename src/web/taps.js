// Keeps a tap from landing on something that has just appeared beneath the finger.
//
// A clear cover lies there for a moment. Keys and screen readers pass it, and a script that checks what it is
// about to hit waits for it to go.

/** The longest gap in a double tap. */
const DOUBLE_TAP_MS = 400;
/** How long a finger that is on its way takes to stop. */
const REACTION_MS = 600;
/** A change within this time of a tap is taken for its result. */
const RESULT_MS = 1_000;
/** How far a double tap strays: less than the narrowest column's width. */
const STRAY_PIXELS = 24;

const KEY = "connectx:tap";

/** @type {{x: number, y: number, time: number} | null} */
let lastTap = null;

addEventListener("pointerup", ({ x, y }) => (lastTap = { x, y, time: Date.now() }), { capture: true });

// The second half of a double tap on a link arrives in the next page.
try {
    const storage = sessionStorage;
    lastTap = JSON.parse(storage.getItem(KEY) ?? "null");
    storage.removeItem(KEY);
    addEventListener("pagehide", () => storage.setItem(KEY, JSON.stringify(lastTap)));
} catch {
    // Without storage, only taps in this page are known.
}

/** @param {DOMRect} area @param {number} ms */
function cover({ x, y, width, height }, ms) {
    // Nothing outside an open dialog can lie over it.
    for (const holder of [document.body, ...document.querySelectorAll("dialog[open]")]) {
        const shield = holder.appendChild(document.createElement("div"));
        shield.className = "shield";
        Object.assign(shield.style, {
            left: `${x}px`,
            top: `${y}px`,
            width: `${width}px`,
            height: `${height}px`,
        });
        // The focus stays where it is, and a touch that outlasts the cover does not become a click.
        for (const type of ["mousedown", "touchend"]) {
            shield.addEventListener(type, (event) => event.cancelable && event.preventDefault());
        }
        shield.onclick = (event) => event.stopPropagation();
        shield.animate(null, ms).onfinish = () => shield.remove();
    }
}

/**
 * Call it once `element` has appeared or changed. If a tap inside it has caused that, only the place of that tap
 * is shielded, so a quick tap elsewhere counts. Otherwise all of it is, though never the whole page.
 * @param {Element} element
 */
export function shieldFromTaps(element = document.body) {
    const area = element.getBoundingClientRect();
    const isPage = element === document.body;
    if (lastTap && Date.now() - lastTap.time < RESULT_MS) {
        const { x, y } = lastTap;
        if (isPage || (x >= area.left && x <= area.right && y >= area.top && y <= area.bottom)) {
            const side = 2 * STRAY_PIXELS;
            cover(new DOMRect(x - STRAY_PIXELS, y - STRAY_PIXELS, side, side), DOUBLE_TAP_MS);
            return;
        }
    }
    if (!isPage) {
        cover(area, REACTION_MS);
    }
}
