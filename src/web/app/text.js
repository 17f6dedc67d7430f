// The sentences that the app needs while its engine is not running. All others come with its views.
import { say } from "../phrase.js";

export const TOO_OLD = say("This browser is too old for the computer, the coach and practice.");
export const NO_DOWNLOAD = say(
    "Part of ConnectX could not be downloaded. Check the connection, and try again.",
);
export const CRASHED = say("Something went wrong. Your games are kept: try again.");
export const LOADING = say("Loading…");
export const NOT_SAVING = say(
    "Nothing is being saved: this browser's storage is full or blocked. History can save a backup.",
);
