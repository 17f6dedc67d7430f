// Runs the presenters and the engine, as WebAssembly, away from the page. src/bridge is the other side.
/* global importScripts, loadEngine */

const ENGINE = new URL("../../engine/", location.href);

/** @type {Uint8Array | null} What the module is about to copy in. */
let held = null;
/**
 * A busy worker cannot take messages, and there is no shared memory. But the page revokes this blob's address once it
 * has sent another message, and that can be seen from here.
 * @type {string | null}
 */
let signal = null;
let timer = 0;

/** Blocks. @param {string | URL} address @returns {Uint8Array | null} */
function bytesAt(address) {
    try {
        const request = new XMLHttpRequest();
        request.open("GET", address, false);
        request.responseType = "arraybuffer";
        request.send();
        return request.status === 200 ? new Uint8Array(request.response) : null;
    } catch {
        return null;
    }
}

const host = {
    /** @param {Uint8Array} bytes */
    send: (bytes) => postMessage(JSON.parse(new TextDecoder().decode(bytes))),
    take: () => held,
    /** @param {string} path */
    download: (path) => (held = bytesAt(new URL(path, ENGINE)))?.length ?? -1,
    hasInput() {
        const isRevoked = signal !== null && !bytesAt(signal);
        // Told once, so that a browser which cannot read blobs still lets the engine finish.
        signal = isRevoked ? null : signal;
        return isRevoked;
    },
};

/** @typedef {{_receive(size: number): void, _think(): number}} Core */

/** @type {Promise<Core | void>} Nothing if it failed. */
const loading = (async () => {
    importScripts(new URL("connectx.js", ENGINE));
    // Fetched here, since the loader complains of a host that does not know WebAssembly's media type.
    const response = await fetch(new URL("connectx.wasm", ENGINE));
    if (!response.ok) {
        throw new Error(`${response.url}: ${response.status}`);
    }
    return loadEngine({ host, wasmBinary: await response.arrayBuffer() });
})().catch((error) => postMessage({ fault: "download", detail: String(error) }));

/** @param {(engine: Core) => void} work */
function withEngine(work) {
    loading
        .then((engine) => engine && work(engine))
        .catch((error) => postMessage({ fault: "crash", detail: String(error) }));
}

/** @param {number} seconds Below 0 for never. */
function thinkIn(seconds) {
    clearTimeout(timer);
    if (seconds >= 0) {
        timer = setTimeout(() => withEngine((engine) => thinkIn(engine._think())), Math.ceil(1000 * seconds));
    }
}

onmessage = ({ data }) =>
    withEngine((engine) => {
        signal = data.signal;
        held = new TextEncoder().encode(JSON.stringify(data));
        engine._receive(held.length);
        thinkIn(0);
    });
