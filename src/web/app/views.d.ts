// What crosses between the page and the worker. src/presenters says what each part means, and src/bridge writes them.
import type { Person } from "../people.js";
import type { Cell, Disc, Rules, Seat } from "../protocol.js";
import type { Changes } from "../store.js";

export type Pair<Value> = [Value, Value];
export type Picture = Rules & { discs: Disc[]; line: Cell[] };
export type Look = "plain" | "primary" | "choice" | "chosen" | "list";
export type Action = { id: string; label: string; look: Look; enabled: boolean; icon: string };
export type Passage = { headline: string; sentences: string[]; definitions: string[] };
export type Steps = { caption: string; first: number; shown: number; last: number };

export type Mark = "" | "done" | "starred";
export type Glimpse = { caption: string; picture: Picture; threats: Disc[] };

export type ResultCard = Record<"mood" | "greeting" | "ending" | "score" | "ties", string> & {
    face: string | null;
    actions: Action[][];
    nextLevel: Action[];
};
export type PlayPanel = {
    kind: "play";
    seats: Pair<{ name: string; role: string; wins: number; isActive: boolean; portrait: string }>;
    result: ResultCard | null;
    offer: { text: string; answers: Action[] } | null;
};
export type Graph = {
    first: number;
    points: { expected: number | null; isProven: boolean }[];
    accuracy: Pair<string>;
};
export type Overview = Record<"lead" | "links", Action[]> & {
    graph: Graph | null;
    progress: number | null;
    summary: string[];
};
export type MoveCard = {
    words: Passage;
    actions: Action[];
    lines: Action[];
    ghosts: Steps | null;
    links: Action[];
    glimpses: Glimpse[];
};
export type StudyPanel = {
    kind: "study";
    close: Action;
    review: { mistakes: Pair<Action>; overview: Overview | null; move: MoveCard | null } | null;
    inVariation: Action[];
    comment: string;
    variations: { show: Action; depth: number }[];
};
export type RetryPanel = {
    kind: "retry";
    caption: string;
    words: Passage;
    next: Action[];
    actions: Action[];
};
export type ExercisePanel = Record<"title" | "note" | "aside", string> & {
    kind: "exercise";
    marks: Mark[];
    place: number;
    teaching: string[];
    facts: string[];
    verdict: { kind: string; words: Passage; ghosts: Steps | null; glimpses: Glimpse[] } | null;
};

/** A `player` is 1 for whoever started, and 2 for the other. */
export type Threat = { player: 1 | 2; cell: Cell; line: Cell[] };
export type Overlay = Record<"goodColumns" | "rightColumns" | "wrongColumns", number[]> & {
    ghosts: { cell: Cell; player: 1 | 2; label: string }[];
    threats: Threat[];
    lines: Threat[];
};
export type MoveEntry = Record<"isUndone" | "isVariation" | "hasComment", boolean> & {
    number: number;
    column: number;
    note: string;
    fault: string;
};
export type BoardView = Record<"heading" | "spoken" | "waiting" | "analysisLegend" | "suggested", string> &
    Record<"isFalling" | "isThinking" | "isGame" | "showsLastMove" | "ignoresDoubleClicks", boolean> &
    Record<"shakes" | "celebrates", boolean> &
    Record<"chosenColumn" | "ghostCount" | "selectedMove" | "firstMove" | "lastMove", number> &
    Record<"columnNames" | "threatLegend" | "ghostWords", string[]> & {
        kind: "board";
        picture: Picture;
        headingSeat: Seat | null;
        mover: Seat | null;
        starter: Seat;
        names: Pair<string>;
        profiles: Pair<string>;
        overlay: Overlay;
        analysis: { kind: string; isBest: boolean; moves: number; word: string; initial: string }[];
        analysisActions: Action[];
        hint: { words: Passage; isFound: boolean; more: Action[] } | null;
        moves: MoveEntry[];
        failures: { cause: string; waysOn: Action[] }[];
        panel: PlayPanel | StudyPanel | RetryPanel | ExercisePanel;
        actions: Action[][];
    };

export type EditorView = Record<"brushes" | "edits" | "movers", Action[]> & {
    kind: "editor";
    picture: Picture;
    rules: Rules;
    columnNames: string[];
    next: Seat | null;
    refusal: string;
};

export type Offer = { title: string; summary: string; actions: Action[] };
export type CourseTab = {
    kind: "course";
    lessons: { open: Action; marks: Mark[]; doneWords: string; picture: Picture }[];
};
export type PuzzlesTab = { kind: "puzzles"; rated: Offer; others: Offer[]; rules: Rules };
export type Tree = Record<"title" | "record", string> & {
    branches: { show: Action; depth: number; mark: Mark; note: string }[];
    chosen: Glimpse;
    actions: Action[];
};
export type TrainingTab = { kind: "training"; offers: Offer[]; tree: Tree | null; rules: Rules };
export type ProgressTab = Record<"rating" | "puzzles" | "lessons" | "noMistakes", string> & {
    kind: "progress";
    ratings: { day: string; value: number }[];
    feats: string[];
    mistakes: [string, Action][];
};
export type PracticeView = {
    kind: "practice";
    who: Action;
    tabs: Action[];
    tab: CourseTab | PuzzlesTab | TrainingTab | ProgressTab;
    suggested: string;
};

export type GameSummary = Record<"pairing" | "result" | "study" | "rulesAndDate", string> & {
    picture: Picture;
    actions: Action[];
};
export type HistoryView = Record<"tabs" | "filters" | "pages", Action[]> &
    Record<"skipped" | "caption" | "nothing", string> & {
        kind: "history";
        games: GameSummary[];
        pairings: Record<"players" | "results" | "aided", string>[];
    };

export type PeopleView = {
    kind: "people";
    nobody: string;
    cards: {
        name: string;
        portrait: string;
        ladder: Record<"face" | "state" | "words", string>[];
        actions: Action[];
    }[];
    actions: Action[];
};
export type ProfileQuestion = Record<"colours" | "portraits" | "help" | "changes", Action[]> & {
    kind: "profile";
    title: string;
    seat: Seat;
};

export type View = BoardView | EditorView | PracticeView | HistoryView | PeopleView | { kind: "home" };

export type Question =
    | { kind: "choice"; title: string; answers: Action[]; suggested: string }
    | {
          kind: "text";
          title: string;
          hint: string;
          confirmation: string;
          offered: string;
          mostLetters: number | null;
      }
    | { kind: "delete"; game: GameSummary; confirm: Action }
    | ProfileQuestion
    | { kind: "seats"; status: string; names: Pair<string>; choices: Pair<Action[]>; start: Action };
export type Effect =
    | Question
    | { kind: "sound"; name: "" | "drop" | "refused" | "win" | "tie" | "loss" }
    | { kind: "notice"; text: string; isWarning: boolean }
    | { kind: "announce"; text: string }
    | { kind: "join"; link: string }
    | { kind: "switched" }
    | { kind: "refocus" };

/** `position` and `game` are fragments of position links. */
export type Sharing = Record<"position" | "game" | "chat" | "file", string>;

export type Frame = {
    view: View;
    title: string;
    effects: Effect[];
    /** The stored game that the view is about. */
    gameId: number | null;
    dyes: Pair<string>;
    /** For the front page, when they may have changed: everyone, and the names in the two seats. */
    roster?: Person[];
    seated?: Pair<string>;
    changes: Changes | null;
    /** The serial number of the message that this answers. */
    answers?: number;
    labels?: Record<string, string>;
    sharing?: Sharing;
    backup?: string;
};

export type CommandName =
    | ("drop" | "lookAt" | "ghosts" | "touch" | "rules" | "undo" | "redo" | "restart" | "done")
    | (
          | "back"
          | "home"
          | "review"
          | "study"
          | "editor"
          | "practice"
          | "history"
          | "people"
          | "openText"
          | "openBackup"
      );
export type Message =
    | { type: "open"; request: object }
    | { type: "act"; id: string }
    | {
          type: "command";
          name: CommandName;
          number?: number;
          row?: number;
          rules?: Rules;
          text?: string;
          bytes?: number[];
      }
    | { type: "answer"; text: string }
    | { type: "cover"; isOn: boolean; withdraws: boolean }
    | { type: "profile"; seat: Seat }
    | { type: "stored"; changes: Changes }
    | { type: "share" | "backup" };

/** A presenter's question, or one of the app's own dialogs. */
export type Dialog =
    Question | { kind: "menu" } | { kind: "paste"; text: string } | ({ kind: "share" } & Sharing);
