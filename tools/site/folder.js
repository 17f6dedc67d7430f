// Writes a site into a folder that may be live, and may hold other files. Only what an earlier run wrote is replaced.

import fs from "node:fs";
import { dirname, join } from "node:path";

/** The versions that the folder holds, newest first. The server and the package's rules read it too. */
const VERSIONS = "connectx-versions.txt";
/** Each of these names its version. */
const SHARED_NAMES = ["index.html", "service-worker.js", "manifest.webmanifest"];

export function versionsIn(folder) {
    const list = join(folder, VERSIONS);
    return (fs.existsSync(list) && fs.readFileSync(list, "utf8").match(/^[0-9a-f]{12}$/gm)) || [];
}

/** Throws unless a site can be written there with nothing lost. It changes nothing. */
export function checkFolder(folder) {
    let nearest = folder;
    while (!fs.existsSync(nearest)) {
        nearest = dirname(nearest);
    }
    if (!fs.statSync(nearest).isDirectory()) {
        throw new Error(`${nearest} is not a folder.`);
    }
    fs.accessSync(nearest, fs.constants.W_OK);
    const versions = versionsIn(folder);
    for (const file of SHARED_NAMES.map((name) => join(folder, name)).filter(fs.existsSync)) {
        const text = fs.statSync(file).isFile() ? fs.readFileSync(file, "utf8") : "";
        if (!versions.some((version) => text.includes(version))) {
            throw new Error(`${file} is not ConnectX's, and would be replaced. Choose another folder.`);
        }
    }
}

/** A reader sees the old file or the new one, whole. An unchanged file keeps its time, for caches and rsync. */
function replaceFile(file, contents) {
    if (!fs.existsSync(file) || !fs.readFileSync(file).equals(Buffer.from(contents))) {
        fs.mkdirSync(dirname(file), { recursive: true });
        fs.writeFileSync(`${file}.connectx-new`, contents);
        fs.renameSync(`${file}.connectx-new`, file);
    }
}

/** The version that was live stays, for the tabs that still run it. Older ones go. */
export function publish(folder, { version, files }) {
    checkFolder(folder);
    const list = (versions) => replaceFile(join(folder, VERSIONS), `${versions.join("\n")}\n`);
    const earlier = versionsIn(folder).filter((other) => other !== version);
    // Listed at once, so that a run that is cut short leaves nothing that the next would take for a stranger's.
    list([...new Set([...versionsIn(folder), version])]);
    files.forEach((contents, path) => replaceFile(join(folder, path), contents));
    earlier.slice(1).forEach((old) => fs.rmSync(join(folder, old), { recursive: true, force: true }));
    list([version, ...earlier.slice(0, 1)]);
}
