// Every sentence of the page.

import { isolate, say, sayCounted } from "./phrase.js";
import { LIMITS, occupantOf, visibleName } from "./protocol.js";

/** @import {Closed, Offer, Outcome, Rules, Seat, State} from "./protocol.js" */

/** The fixed words of index.html. */
export const LABELS = {
    board: say("Board"),
    cancel: say("Cancel"),
    changeName: say("Change the name"),
    close: say("Close"),
    confirmResign: say("Yes, resign"),
    editor: say("Set up a position"),
    history: say("History"),
    keepPlaying: say("Keep playing"),
    keys: say(
        "Keys: 1 to 9 drop a disc, and 0 is column 10. Left and Right choose a column, and Enter drops.",
    ),
    language: say("Language"),
    level: say("Level"),
    menu: say("Menu"),
    moreRules: say("More choices"),
    moves: say("Moves"),
    mute: say("Mute"),
    newGame: say("New game"),
    no: say("No"),
    opponent: say("Who do you play?"),
    paste: say("Paste a game"),
    playAgain: say("Play again"),
    practice: say("Practice"),
    resign: say("Resign"),
    review: say("Review"),
    save: say("Save"),
    say: say("Say…"),
    saySomething: say("Say something"),
    sharePosition: say("Share this position"),
    start: say("Start game"),
    starter: say("Who starts"),
    takeBack: say("Take back"),
    translation: say("A model translated this, and no native speaker has checked it."),
    tryAgain: say("Try again"),
    unfinished: say("Unfinished"),
    watchersLink: say("Once both seats are taken, anyone with the link can watch."),
    yes: say("Yes"),
    yourName: say("Your name, if you like"),
};

// The front page

export const OPPONENTS = {
    friend: say("A friend by link"),
    screen: say("Two at this screen"),
    computer: say("The computer"),
};

/** @param {string} choice @param {string} inSeat @param {string} summary */
const level = (choice, inSeat, summary) => ({ choice, inSeat, summary });

export const LEVELS = {
    beginner: level(
        say("Beginner"),
        say("Computer, beginner"),
        say("For young children: it often misses your line"),
    ),
    easy: level(say("Easy"), say("Computer, easy"), say("Blocks your line, but walks into traps")),
    medium: level(say("Medium"), say("Computer, medium"), say("Sees a few moves ahead")),
    hard: level(say("Hard"), say("Computer, hard"), say("Looks far ahead, and plans its threats")),
    master: level(say("Master"), say("Computer, master"), say("Never errs on the classic board")),
    adaptive: level(
        say("Adaptive"),
        say("Computer, adaptive"),
        say("Follows your results, to give you an even game"),
    ),
};

/** @param {string | undefined} who */
export const levelNamed = (who) => Object.entries(LEVELS).find(([name]) => name === who)?.[1];

export const CONTINUE = say("Continue the last game");
export const YOU_TO_MOVE = say("Your turn");
export const OTHER_STARTS = say("The other player starts");
export const LANGUAGE_NOT_KEPT = say(
    "This browser stores nothing for this page, so it cannot keep a language",
);
export const PRESETS = { classic: say("Classic"), small: say("Small"), five: say("Five in a row") };
export const STARTERS = { 1: say("I do"), 2: say("The other player") };

export const STEPPERS = {
    rows: { label: say("Rows"), less: say("Fewer rows"), more: say("More rows") },
    columns: { label: say("Columns"), less: say("Fewer columns"), more: say("More columns") },
    win: { label: say("In a row to win"), less: say("Shorter line"), more: say("Longer line") },
};

/** @param {Rules} rules */
export function describeRules({ rows, columns, win }) {
    return say("{rows}, {columns}, {line}", {
        rows: sayCounted("{count} row", "{count} rows", rows),
        columns: sayCounted("{count} column", "{count} columns", columns),
        line: say("{length} in a row", { length: win }),
    });
}

// The players

/** @param {Seat} seat */
export const seatName = (seat) => say("Player {number}", { number: seat });
/** Only a person's own name is set apart, to be shortened. @param {Seat} seat @param {string} [who] */
export const playerName = (seat, name = "", who) =>
    levelNamed(who)?.choice ?? (visibleName(name) ? isolate(name) : seatName(seat));
/** @param {State} state @param {Seat} seat */
export const nameOf = (state, seat) =>
    playerName(seat, occupantOf(state, seat).name, seat === 2 ? state.opponent : undefined);
/** @param {string} player @param {string} opponent */
export const against = (player, opponent) => say("{player} against {opponent}", { player, opponent });
/** @param {string} name */
export const toMove = (name) => say("{name} to move", { name });
/** @param {Seat} seat */
export const nameField = (seat) => say("Name of Player {number}", { number: seat });
/** @param {number} count */
export const wins = (count) => sayCounted("{count} win", "{count} wins", count);
/** @param {number} count */
export const ties = (count) => sayCounted("{count} tie", "{count} ties", count);
/** @param {number} count */
export const watchers = (count) => sayCounted("{count} watcher", "{count} watchers", count);

export const COLOURS = { 1: say("red"), 2: say("yellow") };

export const ROLES = {
    you: say("You"),
    first: say("Moves first"),
    second: say("Moves second"),
    here: say("Here"),
    away: say("Away"),
    expected: say("Not here yet"),
};

/** @type {Record<string, string>} By the protocol's word. */
export const PHRASES = {
    hello: say("Hello!"),
    "good-luck": say("Good luck!"),
    "good-move": say("Good move!"),
    oops: say("Oops!"),
    thinking: say("Let me think."),
    thanks: say("Thanks!"),
    "good-game": say("Good game!"),
};

// The game

export const PRODUCT = "ConnectX";

/**
 * The window's title. Scripts read it, so it is never translated.
 * @param {State} state
 */
export function title(state) {
    const seat = state.turn ?? state.outcome?.winner;
    const name = seat && (visibleName(occupantOf(state, seat).name) || `Player ${seat}`);
    const result = name ? `${name} wins` : "Tie game";
    return `${state.turn ? `${name} to move (move ${state.discs.length + 1})` : result} - ${PRODUCT}`;
}

/** @param {State} state */
export function status(state) {
    if (state.turn) {
        return toMove(nameOf(state, state.turn));
    }
    return state.outcome?.winner
        ? say("{name} wins", { name: nameOf(state, state.outcome.winner) })
        : say("Tie game");
}

/** @param {State} state @param {Outcome} outcome */
export function ending(state, { winner }) {
    return winner
        ? sayCounted("{name} wins in {count} move", "{name} wins in {count} moves", state.discs.length, {
              name: nameOf(state, winner),
          })
        : say("The board is full, and nobody has a line");
}

export const WAITING = say("Waiting for a friend");
export const INVITE = say("Send this link to a friend. The game starts when they open it.");
export const YOUR_TURN = say("Your turn: choose a column");
export const CHOOSE = say("Choose a column");
export const WATCHING = say("You are watching");
export const NEW_ROUND = say("A new game begins");
export const RESIGN_QUESTION = say("Give up this game?");

/** Sentences about one player. @satisfies {Record<string, (name: string) => string>} */
export const ABOUT = {
    awaited: (name) => say("Waiting for {name}", { name }),
    answerAwaited: (name) => say("Waiting for {name} to answer", { name }),
    away: (name) => say("{name} is away. The game will wait.", { name }),
    arrived: (name) => say("{name} is here", { name }),
    left: (name) => say("{name} has left", { name }),
    resigned: (name) => say("{name} resigned", { name }),
    resignQuestion: (name) => say("Does {name} give up this game?", { name }),
};

/** @type {Record<Offer["what"], Record<"asked" | "question" | "declined", (name: string) => string>>} */
export const OFFERS = {
    "take-back": {
        asked: (name) => say("{name} asks to take back a move", { name }),
        question: (name) => say("May {name} take back a move?", { name }),
        declined: (name) => say("{name} said no to the take-back", { name }),
    },
    rematch: {
        asked: (name) => say("{name} wants to play again", { name }),
        question: (name) => say("{name} wants to play again. Do you?", { name }),
        declined: (name) => say("{name} does not want to play again", { name }),
    },
};

// For a screen reader

export const EMPTY = say("empty");

/** @param {{column: number, colours: string[], isFull: boolean}} stack The column counts from 1. */
export function columnName({ column, colours, isFull }) {
    const details = { column, discs: colours.join(", ") };
    if (colours.length === 0) {
        return say("Column {column}, empty", details);
    }
    return isFull
        ? say("Column {column}, full, from the bottom: {discs}", details)
        : say("Column {column}, from the bottom: {discs}", details);
}

/** @param {number} row */
export const rowName = (row) => say("Row {row}", { row });
/** @param {string} colour */
export const winningDisc = (colour) => say("{colour}, in the winning line", { colour });
/** @param {{name: string, column: number, row: number}} move */
export const dropped = (move) => say("{name} played column {column}, row {row}", move);
/** @param {number} count */
export const takenBack = (count) =>
    sayCounted("{count} move was taken back", "{count} moves were taken back", count);
/** @param {{before: string, name: string}} names */
export const renamed = (names) => say("{before} is now called {name}", names);
/** @param {{name: string, phrase: string}} speech */
export const said = (speech) => say("{name} says: {phrase}", speech);

// The link and the connection

export const LINK = {
    copy: say("Copy link"),
    copied: say("Copied"),
    share: say("Share"),
    copyByHand: say("The link is selected. Copy it from there."),
    local: say(
        "This link works only on this computer. For a friend elsewhere, open this page by a network address.",
    ),
};

export const CONNECTING = say("Connecting…");
export const LOST = say("Connection lost, trying again…");
export const BACK = say("Connected again");
export const FORGETFUL = say("This browser stores nothing for this page, so a reload would lose your seat");
export const BAD_CODE = say("This link is not whole: a game's code has 10 letters and digits.");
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
