// The sentences of the page.

import { isolate, say, sayCounted } from "./phrase.js";
import { isTie, occupantOf, visibleName } from "./protocol.js";

/** @import {Offer, Outcome, Rules, Seat, State, TimeControl} from "./protocol.js" */

export * from "./faults.js";

export const GUEST = say("Guest");
export const RUNGS = { beaten: say("Beaten"), helped: say("Beaten with help"), next: say("Try this next") };

/** The fixed words of index.html. */
export const LABELS = {
    aboutSwap: say("The other player may take the first disc as their own."),
    anotherDevice: say("Continue on another device"),
    backToGame: say("Back to the game"),
    board: say("Board"),
    callOff: say("Call the game off"),
    cancel: say("Cancel"),
    changeName: say("Change the name"),
    clock: say("Clock"),
    close: say("Close"),
    confirmResign: say("Yes, resign"),
    editor: say("Set up a position"),
    freeSeat: say("Free the seat"),
    history: say("History"),
    join: say("Join"),
    keepPrivate: say("Open this on your other device. Keep it private: it holds your seat."),
    keepPlaying: say("Keep playing"),
    keys: say(
        "Keys: 1 to 9 drop a disc, and 0 is column 10. Left and Right choose a column, and Enter drops.",
    ),
    language: say("Language"),
    lastGame: say("Last game"),
    level: say("Level"),
    menu: say("Menu"),
    moreRules: say("More choices"),
    moves: say("Moves"),
    mute: say("Mute"),
    newGame: say("New game"),
    no: say("No"),
    opponent: say("Who do you play?"),
    paste: say("Paste a game"),
    people: say("People"),
    playAgain: say("Play again"),
    practice: say("Practice"),
    resign: say("Resign"),
    review: say("Review"),
    save: say("Save"),
    say: say("Say…"),
    saySomething: say("Say something"),
    secondPerson: say("Who is the other player?"),
    share: say("Share"),
    sharePosition: say("Share this position"),
    start: say("Start game"),
    starter: say("Who starts"),
    stepBack: say("One step back"),
    stepOn: say("One step on"),
    swap: say("Swap"),
    swapRule: say("Swap rule"),
    takeBack: say("Take back"),
    translation: say("A model translated this, and no native speaker has checked it."),
    tryAgain: say("Try again"),
    unfinished: say("Unfinished"),
    whoPlays: say("Who plays?"),
    watchersLink: say("Once both seats are taken, anyone with the link can watch."),
    withdraw: say("Withdraw"),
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

export const [ON, OFF] = [say("On"), say("Off")];

/** @param {TimeControl | null} control */
export const describeTime = (control) =>
    control
        ? say("{minutes} min + {seconds} s", {
              minutes: Number((control.initial / 60_000).toFixed(3)),
              seconds: control.increment / 1000,
          })
        : say("No clock");

/** @param {TimeControl | null | undefined} clock @param {boolean} swap */
export const describeExtras = (clock, swap) => [
    ...(clock ? [describeTime(clock)] : []),
    ...(swap ? [LABELS.swapRule] : []),
];

/** @param {State} state */
export const describeTerms = (state) =>
    [describeRules(state), ...describeExtras(state.clock, Boolean(state.swap))].join(" · ");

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
    const result = name ? `${name} wins` : state.outcome && isTie(state.outcome) ? "Tie game" : "Called off";
    return `${state.turn ? `${name} to move (move ${state.discs.length + 1})` : result} - ${PRODUCT}`;
}

/** @param {State} state */
export function status(state) {
    if (state.turn) {
        return toMove(nameOf(state, state.turn));
    }
    if (state.outcome?.winner) {
        return say("{name} wins", { name: nameOf(state, state.outcome.winner) });
    }
    return state.outcome && isTie(state.outcome) ? say("Tie game") : say("Called off");
}

/** @param {State} state @param {Outcome} outcome */
export function ending(state, outcome) {
    const { winner, reason } = outcome;
    if (reason !== "line" && reason !== "full-board") {
        return winner || isTie(outcome) ? status(state) : say("Called off, with no result");
    }
    return winner
        ? sayCounted("{name} wins in {count} move", "{name} wins in {count} moves", state.discs.length, {
              name: nameOf(state, winner),
          })
        : say("The board is full, and nobody has a line");
}

export const WAITING = say("Waiting for a friend");
export const INVITE = say("Send this link to a friend. The game starts when they join.");
export const INVITED = say("You are invited to a game");
export const HOW_TO_RETURN = say(
    "Is one of these seats yours? Where you joined, choose Continue on another device.",
);
export const SEAT_IS_FREE = say("The seat is free again.");
export const TAKEN_BACK = say("The move is taken back.");
export const OFFER_LAPSED = say("The request has lapsed: the game moved on.");
/** @param {string} time */
export const shortOfTime = (time) => say("Your time is running out: {time}", { time });
/** @param {number} count */
export const discsWouldGo = (count) =>
    count === 0
        ? say("The swap would be undone.")
        : sayCounted("{count} disc would go.", "{count} discs would go.", count);
/** @param {number} shown @param {number} last */
export const place = (shown, last) => `${shown} / ${last}`;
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
    outOfTime: (name) => say("{name} ran out of time", { name }),
    invites: (name) => say("{name} invites you to a game", { name }),
    gone: (name) => say("{name} has been away for two minutes.", { name }),
    maySwap: (name) => say("{name} may take this disc, or play on.", { name }),
    swapped: (name) => say("{name} took the first disc.", { name }),
    withdrew: (name) => say("{name} withdrew the request.", { name }),
    wouldStart: (name) => say("{name} would start.", { name }),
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

// The link

export const LINK = {
    copy: say("Copy link"),
    copied: say("Copied"),
    share: say("Share"),
    copyByHand: say("The link is selected. Copy it from there."),
    local: say(
        "This link works only on this computer. For a friend elsewhere, open this page by a network address.",
    ),
};
