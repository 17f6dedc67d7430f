// Stands in for the app, so that the page's side of openApp is tested with no WebAssembly.

import { eventually } from "./visitor.js";

const APP = `
    import { showScreen } from "../dom.js";
    export const warmUp = () => {};
    export function openApp(request) {
        history.replaceState(null, "", location.pathname);
        showScreen("app");
        return new Promise((leave, fail) => (window.app = { request, leave, fail }));
    }`;

export async function withStandIn(visitor, server = "./") {
    const modules = {
        "config.js": `export const CONFIG = ${JSON.stringify({ hasApp: true, server })};`,
        "updates.js": "export const watchForUpdates = () => {};",
        "app/app.js": APP,
    };
    for (const [name, body] of Object.entries(modules)) {
        await visitor.page.route(`**/web/${name}`, (route) =>
            route.fulfill({ contentType: "text/javascript", body }),
        );
    }
    return visitor;
}

/** Expects the app to be open with this request, and leaves it. */
export async function passThrough({ page }, request) {
    await eventually(() => page.evaluate(() => window.app?.request), request);
    await page.evaluate(() => {
        window.app.leave();
        window.app = null;
    });
}
