// Gathers the site's files, and names their version. Files are a Map from a path to its bytes.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TOP = fileURLToPath(new URL("../..", import.meta.url));
const CLASSIC_BOOK = "engine/books/6x7.book";

const source = (path) => readFileSync(join(TOP, path), "utf8");
const sha256 = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

/** Throws if the text has changed so that there is nothing to replace. */
function replaced(text, pattern, replacement) {
    const result = text.replace(pattern, replacement);
    if (result === text) {
        throw new Error(`The page's source no longer has ${pattern}.`);
    }
    return result;
}

/** A ConnectX server marks the page that it gives, so the same files serve there and on any other host. */
function configFor(server) {
    return `// What this copy of the page can do.
const isServed = document.querySelector("base[data-served]") !== null;
export const CONFIG = { hasApp: true, server: isServed ? "./" : ${JSON.stringify(server)} };
`;
}

/**
 * What goes into a version's folder.
 * @param {string} built The WebAssembly's build folder.
 * @param {string | null} server Where games with friends are played.
 */
export function gather(built, server) {
    const files = new Map();
    const addAll = (prefix, folder, pattern) => {
        const names = readdirSync(folder).filter((name) => pattern.test(name));
        if (names.length === 0) {
            throw new Error(`${folder} has no file like ${pattern}.`);
        }
        names.forEach((name) => files.set(prefix + name, readFileSync(join(folder, name))));
    };
    addAll("web/", join(TOP, "src/web"), /\.(js|css)$/);
    addAll("web/app/", join(TOP, "src/web/app"), /\.(js|css)$/);
    addAll("icons/", join(TOP, "src/web/site/icons"), /\.png$/);
    addAll("sprites/", join(TOP, "assets/sprites/source"), /\.svg$/);
    addAll("languages/", join(built, "assets/languages/page"), /\.(mo|txt)$/);
    addAll("engine/", built, /^connectx\.js$/);
    addAll("engine/", built, /^connectx\.wasm$/);
    addAll("engine/books/", join(TOP, "assets/books"), /\.book$/);
    addAll("engine/weights/", join(TOP, "src/engine/weights"), /\.bin$/);
    addAll("engine/languages/", join(built, "assets/languages"), /\.mo$/);

    const preact = source("node_modules/preact/dist/preact.mjs").replace(/^\/\/# sourceMappingURL.*/m, "");
    files.set("web/app/preact.js", `/* Preact. ${source("node_modules/preact/LICENSE")}*/\n${preact}`);
    files.set("web/config.js", configFor(server));
    return files;
}

/** The whole site around a version's files, in the order in which it is safe to publish. */
export function assemble(versioned) {
    const page = source("src/web/index.html");
    const worker = source("src/web/site/service-worker.js");
    const manifest = source("src/web/site/manifest.webmanifest");
    const paths = [...versioned.keys()].sort();
    const digests = Object.fromEntries(paths.map((path) => [path, sha256(versioned.get(path), "base64")]));
    const optional = paths.filter((path) => path.endsWith(".book") && path !== CLASSIC_BOOK);
    const version = sha256(JSON.stringify([digests, optional, page, worker, manifest]), "hex").slice(0, 12);

    const inVersion = (text) => replaced(text, /"(?=(web|sprites|icons)\/)/g, `"${version}/`);
    const touchIcon = '    <link rel="apple-touch-icon" href="icons/maskable.png">\n</head>';
    const release = `const RELEASE = ${JSON.stringify({ version, digests, optional })};`;
    const files = new Map([
        ...paths.map((path) => [`${version}/${path}`, versioned.get(path)]),
        ["manifest.webmanifest", inVersion(manifest)],
        ["service-worker.js", replaced(worker, /^const RELEASE = .*/m, release)],
        ["index.html", inVersion(replaced(page, "</head>", touchIcon))],
    ]);
    return { version, files };
}

/** Adds NAME.gz beside each of the version's files that it makes a tenth smaller, for hosts that can use them. */
export function compressed({ version, files }) {
    const packed = [...files]
        .filter(([path]) => path.startsWith(version))
        .map(([path, bytes]) => [`${path}.gz`, gzipSync(bytes, { level: 9 }), Buffer.byteLength(bytes)])
        .filter(([, bytes, size]) => bytes.length < 0.9 * size);
    return { version, files: new Map([...packed, ...files]) };
}
