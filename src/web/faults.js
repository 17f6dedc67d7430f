// The page's sentences about the connection, and about what went wrong. text.js passes them on.

import { say, sayCounted } from "./phrase.js";
import { LIMITS } from "./protocol.js";

/** @import {Closed} from "./protocol.js" */

export const CONNECTING = say("Connecting…");
export const LOST = say("Connection lost, trying again…");
export const BACK = say("Connected again");
export const FORGETFUL = say("This browser stores nothing for this page, so a reload would lose your seat");
export const BAD_CODE = say("This link is not whole: a game's code has 10 letters and digits.");
export const BAD_SEAT_LINK = say(
    "This private link holds no seat. It may be cut short, or the seat was freed.",
);
export const LOADING = say("Loading…");
export const PLAY_ON_SERVER = say("Play on the server");
export const BACK_TO_GAME = say("Back to the game");
export const NO_SERVER = say("This site has no server for games with friends.");
export const PLAIN_SERVER = say("This site uses https, so its server for games with friends must too.");
export const NO_APP = say(
    "This link is a position. This server was built without the part that opens positions.",
);
export const APP_NOT_LOADED = say("A part of ConnectX could not be downloaded. Check the connection.");
export const NAME_TOO_LONG = sayCounted(
    "A name can have at most {count} character",
    "A name can have at most {count} characters",
    LIMITS.nameLetters,
);

/** @param {string} reason @param {number} column From 1. */
export function refusal(reason, column) {
    /** @type {Record<string, string>} */
    const sentences = {
        "not-your-seat": say("You are watching this game"),
        "no-opponent": say("Your friend is not here yet"),
        "not-your-turn": say("It is not your turn"),
        "no-such-column": say("There is no column {column}", { column }),
        "column-full": say("Column {column} is full", { column }),
        "game-over": say("The game is over"),
        "game-not-over": say("The game is not over yet"),
        "nothing-to-undo": say("There is no move to take back"),
        "no-offer": say("There is no question to answer"),
        "offer-pending": say("A question is waiting for its answer"),
        "already-declined": say("The answer was no"),
        "name-too-long": NAME_TOO_LONG,
        "too-many-phrases": say("Wait a moment before you say more"),
        "not-stored": say("The server could not save that. Try again."),
        "no-swap": say("A swap needs the swap rule, and comes right after the first disc"),
        "not-gone": say("A game can be called off once the other player has been away for two minutes"),
        "seat-settled": say("Only the inviter can free a seat, and only until the guest has moved"),
        overtaken: say("That was not sent: the game has moved on"),
        offline: say("That was not sent: there is no connection"),
    };
    return sentences[reason] ?? say("The server refused that ({reason})", { reason });
}

/** @param {Closed} closed Why the server closed the connection. */
export function closing({ reason, wait }) {
    /** @type {Record<string, string>} */
    const sentences = {
        "no-such-game": say(
            "There is no game at this link. It may be mistyped, or the game may have expired.",
        ),
        "bad-version": say("The server has changed since this page was loaded."),
        "old-server": say("The server is too old for clocks and the swap rule."),
        "seat-freed": say("The inviter has freed your seat."),
        "bad-seat-link": BAD_SEAT_LINK,
        "bad-rules": say("The server does not know these rules."),
        "code-taken": say("Another game has this code. Start a new one."),
        replaced: say("This game is open in too many other tabs."),
        "name-too-long": NAME_TOO_LONG,
        "too-many-games": wait
            ? sayCounted(
                  "Too many games were started from this shared network. Try again in {count} second.",
                  "Too many games were started from this shared network. Try again in {count} seconds.",
                  wait,
              )
            : say("The server cannot take another game now."),
        "too-many-connections": say(
            "Too many games are open on this shared network. There is room again as soon as one is closed.",
        ),
        "too-many-watchers": say("Both seats are taken, and there is no room for another watcher."),
        "too-many-guesses": sayCounted(
            "Too many wrong links were opened from this shared network. The wait is {count} second.",
            "Too many wrong links were opened from this shared network. The wait is {count} seconds.",
            wait ?? 1,
        ),
        "too-fast": say("That was too fast for the server. Trying again…"),
        "too-slow": LOST,
        "not-stored": say("The server cannot use its disk. Trying again…"),
    };
    return sentences[reason] ?? say("The server closed the connection ({reason}).", { reason });
}
