// The games, the practice log and the settings that this browser keeps, in IndexedDB. docs/page.md has the format.

import { isTie } from "./protocol.js";

/** @import {Rules, Seat, State} from "./protocol.js" */

/**
 * @typedef {Rules & {playedAt: number, line: string, cursor?: number, who: string[], names: string[],
 *     wins: number[], link?: string}} StoredGame
 * @typedef {{key: string, id: number, stamp: number, turn: 0 | Seat, game: StoredGame}} GameRow
 * @typedef {{key: number, entry?: {player?: string}}} PracticeRow
 * @typedef {{games: GameRow[], practice: PracticeRow[], settings: Record<string, string>}} Rows
 * @typedef {Partial<Rows> & {removed?: string[], forgotten?: string[]}} Changes The keys of games that go, and the
 *     players whose earlier practice does.
 */

const NAME = "connectx";
const FORMAT = 1;
const TABLES = ["games", "practice", "settings"];

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/**
 * @template Result
 * @param {IDBRequest<Result>} request @returns {Promise<Result>}
 */
function outcomeOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

async function connect() {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () =>
        TABLES.forEach((table) => request.result.createObjectStore(table, { keyPath: "key" }));
    const database = await outcomeOf(request);
    database.onversionchange = database.onclose = () => {
        database.close();
        opening = null;
    };
    return database;
}

/** A connection that fails is tried afresh the next time. @param {IDBTransactionMode} mode */
async function begin(mode) {
    try {
        return (await (opening ??= connect())).transaction(TABLES, mode);
    } catch (error) {
        opening = null;
        throw error;
    }
}

/** Rejects if the storage is blocked, or of a later format. @returns {Promise<Rows>} */
export async function readAll() {
    const transaction = await begin("readonly");
    const [games = [], practice = [], settings = []] = await Promise.all(
        TABLES.map((table) => outcomeOf(transaction.objectStore(table).getAll())),
    );
    return { games, practice, settings: Object.fromEntries(settings.map(({ key, value }) => [key, value])) };
}

/**
 * Stores all of the changes or none, and then tells every watcher but `writer`.
 * @param {Changes[]} batches @param {BroadcastChannel} [writer]
 */
export async function write(batches, writer) {
    const transaction = await begin("readwrite");
    for (const { removed = [], forgotten = [], games = [], practice = [], settings = {} } of batches) {
        for (const { key, entry } of forgotten.length
            ? await outcomeOf(transaction.objectStore("practice").getAll())
            : []) {
            if (forgotten.includes(entry?.player)) {
                transaction.objectStore("practice").delete(key);
            }
        }
        removed.forEach((key) => transaction.objectStore("games").delete(key));
        games.forEach((row) => transaction.objectStore("games").put(row));
        practice.forEach((row) => transaction.objectStore("practice").put(row));
        Object.entries(settings).forEach(([key, value]) =>
            transaction.objectStore("settings").put({ key, value }),
        );
    }
    await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
    const channel = writer ?? new BroadcastChannel(NAME);
    batches.forEach((changes) => channel.postMessage(changes));
    if (!writer) {
        channel.close();
    }
}

/** Returns what to give `write`, so as not to hear one's own changes. @param {(changes: Changes) => void} listener */
export function watch(listener) {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = ({ data }) => listener(data);
    return channel;
}

/** The games at this screen that have a move and no end, newest first. None if the storage cannot be read. */
export async function unfinishedGames() {
    const { games } = await readAll().catch(() => ({ games: [] }));
    return games
        .sort((one, other) => other.stamp - one.stamp)
        .flatMap(({ id, turn, game: { rows, columns, win, who, names, line, cursor, playedAt } }) => {
            const moves = cursor ?? line.length;
            return turn ? [{ key: String(id), rows, columns, win, who, names, turn, moves, playedAt }] : [];
        });
}

/**
 * Puts a finished game with a friend into History, once. Returns its key, or null if it cannot be stored.
 * @param {State} state @param {string} link
 */
export async function keepDistantGame(
    { rows, columns, win, discs, seats, starter, ties, outcome, swap, round },
    link,
) {
    const isTied = outcome !== null && isTie(outcome);
    const winner = outcome?.winner;
    const game = {
        playedAt: Math.floor(Date.now() / 1000),
        ...{ rows, columns, win, starter, link },
        line: discs.map(([column]) => "123456789T"[column]).join("") || "-",
        who: ["human", "human"],
        names: seats.map(({ name }) => name),
        // What is stored is the score before this game.
        wins: seats.map(({ wins }, index) => wins - (winner === index + 1 ? 1 : 0)),
        ties: ties - (isTied ? 1 : 0),
        // These two count only if the board shows no end.
        ending: winner || isTied ? (outcome?.reason ?? "") : "called-off",
        loser: winner ? 3 - winner : null,
        swap: swap ? (swap === "taken" ? 2 : 1) : 0,
    };
    try {
        const { games } = await readAll();
        const isSame = (/** @type {StoredGame} */ other) =>
            other.link === link && other.line === game.line && String(other.wins) === String(game.wins);
        const known = games.find((row) => isSame(row.game));
        if (known) {
            return String(known.id);
        }
        const stamp = Math.max(Date.now() * 1000, ...games.map((row) => row.stamp + 1));
        const key = `${link} ${round}`;
        await write([{ games: [{ key, id: stamp, stamp, turn: 0, game }] }]);
        return String(stamp);
    } catch {
        return null;
    }
}
