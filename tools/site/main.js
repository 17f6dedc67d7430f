// The two steps of scripts/site that need no shell. Arguments: check|write BUILD_FOLDER SERVER_OR_NOTHING FOLDER...

import { assemble, compressed, gather } from "./contents.js";
import { checkFolder, publish } from "./folder.js";

const BAD_USAGE = 2;

/** A ConnectX server is always at the root of its host. */
function serverAt(address) {
    const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : null;
    if (!url || url.href !== `${url.origin}/`) {
        const example = "https://games.example.org";
        throw new Error(`--server needs an address with no path, such as ${example}, not "${address}".`);
    }
    return url.href;
}

const [step, built, address, ...folders] = process.argv.slice(2);
try {
    const server = address ? serverAt(address) : null;
    folders.forEach(checkFolder);
    if (step === "write") {
        const site = compressed(assemble(gather(built, server)));
        folders.forEach((folder) => publish(folder, site));
        console.log(`Wrote version ${site.version} to ${folders[0]}`);
    }
} catch (error) {
    console.error(`scripts/site: ${error.message}`);
    process.exitCode = step === "check" ? BAD_USAGE : 1;
}
