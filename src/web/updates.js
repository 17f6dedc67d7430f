// Starts the service worker, and moves to a new version at a quiet moment. site/service-worker.js is the other side.

const VERSION = new URL(import.meta.url).pathname.split("/").at(-3);
const WORKER = new URL("../../service-worker.js", import.meta.url);
const GLANCE_MS = 2000;
const CHECK_MS = 3_600_000;
/** A ConnectX server's answer once it has no app. */
const GONE = 410;

let isWatching = false;

/**
 * Call it once the first screen is up, since it starts the downloads for use offline. It does nothing where there can
 * be no service worker, as over plain http.
 * @param {() => boolean} isIdle Whether this tab could reload without interrupting anything.
 */
export function watchForUpdates(isIdle) {
    const workers = navigator.serviceWorker;
    if (!workers || isWatching) {
        return;
    }
    isWatching = true;
    /** @type {ServiceWorkerRegistration | undefined} */
    let registration;
    let isOutdated = false;
    let wasTouched = false;

    async function check() {
        try {
            // Registering again also starts over after a first download that failed.
            registration = await workers.register(WORKER, { updateViaCache: "none" });
            registration.active?.postMessage("tidy");
            await registration.update();
        } catch {
            const response = await fetch(WORKER, { method: "HEAD", cache: "no-store" }).catch(() => null);
            if (response?.status === GONE && (await registration?.unregister())) {
                isOutdated = true;
            }
        }
    }

    function glance() {
        const isTyping = document.hasFocus() && document.activeElement?.matches("[type=text], textarea");
        if (isIdle() && !wasTouched && !isTyping) {
            if (isOutdated) {
                isOutdated = false;
                location.reload();
            } else {
                registration?.waiting?.postMessage("take-over");
            }
        }
        wasTouched = false;
    }

    workers.addEventListener("message", ({ data, ports }) => {
        if (data.type === "ask") {
            ports[0]?.postMessage({ version: VERSION, isIdle: isIdle() });
        } else if (data.type === "active") {
            isOutdated = data.version !== VERSION;
        }
    });
    for (const type of ["pointerdown", "keydown"]) {
        addEventListener(type, () => (wasTouched = true), { capture: true });
    }
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    setInterval(check, CHECK_MS);
    setInterval(glance, GLANCE_MS);
    check();
}
