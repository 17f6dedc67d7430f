// The game's screen: passes taps and keys to the client, and its news to the eye and the ear.

import { fragmentOf, invitationTo } from "./addresses.js";
import { Board } from "./board.js";
import { Client, may } from "./client.js";
import { Clocks } from "./clocks.js";
import { Columns } from "./columns.js";
import { askForName, connectDialogs, showCode } from "./dialogs.js";
import { find, flash, showScreen } from "./dom.js";
import { showLink } from "./invitation.js";
import { recall } from "./memory.js";
import { announce, fateOfOffer, newsBetween } from "./news.js";
import { showDeadEnd, showNotice } from "./notice.js";
import { focusPanel, showPanel } from "./panel.js";
import { awaitsFriend } from "./protocol.js";
import { showRecord } from "./record.js";
import { Replay } from "./replay.js";
import { SeatCard } from "./seats.js";
import { Speaker } from "./sounds.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";
import { forgetVisit, noteVisit } from "./visits.js";

/** @import {Request} from "./app/app.js" */
/** @import {View} from "./client.js" */
/** @import {Closed, Play, Seat, Ticket} from "./protocol.js" */

export class GameScreen {
    code;
    #client;
    #speaker = new Speaker();
    /** With room above for the waiting disc, and below for the columns' numbers. */
    #board = new Board(find("stage"), { above: 1, below: 0.5 });
    #columns = new Columns({
        drop: (column) => this.#drop(column),
        aim: () => this.#showAim(),
        leave: focusPanel,
    });
    #cards = {
        1: new SeatCard(1, () => askForName(this.#client, 1)),
        2: new SeatCard(2, () => askForName(this.#client, 2)),
    };
    /** @type {View | null} */
    #shown = null;
    #clocks = new Clocks({
        show: (seat, face, isShort) => this.#cards[seat].showTime(face, isShort),
        warn: (face) => {
            this.#tell(text.shortOfTime(face));
            this.#speaker.play("call");
        },
    });
    #replay = new Replay(() => this.#showBoard(false));
    #isForgetful = false;
    /** @type {Promise<string | null> | null} The finished game's key in History. */
    #kept = null;
    /** @type {(() => void) | null} While the review has the screen: what to show after it. */
    #afterReview = null;

    /**
     * @param {string} code @param {Ticket} ticket
     * @param {(request: Request, comeBack: () => void) => void} openApp
     * @param {boolean} isPrivate The ticket is from a private link.
     */
    constructor(code, ticket, openApp, isPrivate) {
        this.code = code;
        showNotice(text.CONNECTING);
        this.#client = new Client(
            code,
            ticket,
            {
                changed: (view) => this.#follow(view),
                lost: (closed) => this.#showLoss(closed),
                ended: (closed) => this.#whenOnShow(() => this.#end(closed)),
                refused: (reason, play) => this.#refuse(reason, play),
                said: (seat, phrase) => this.#hear(seat, phrase),
                invited: () =>
                    showDeadEnd(text.INVITED, {
                        retry: null,
                        otherWay: {
                            label: text.LABELS.join,
                            take: () => this.#client.join(recall("name") ?? ""),
                        },
                    }),
                forgetful: () => (this.#isForgetful = true),
                drawn: showCode,
            },
            isPrivate,
        );
        this.#board.element.append(this.#columns.element);
        this.#connectControls();
        find("review").onclick = () => this.#review(openApp);
        if (navigator.userActivation?.isActive) {
            this.#speaker.wake();
        }
    }

    #connectControls() {
        for (const action of /** @type {const} */ ([
            "accept",
            "decline",
            "rematch",
            "take-back",
            "swap",
            "withdraw",
            "call-off",
            "free",
        ])) {
            find(action).onclick = () => {
                if (this.#replay.isLooking) {
                    this.#replay.leave();
                }
                this.#client.act(action);
                shieldFromTaps();
            };
        }
        find("mute").setAttribute("aria-pressed", String(this.#speaker.muted));
        find("mute").onclick = () => {
            this.#speaker.toggle();
            find("mute").setAttribute("aria-pressed", String(this.#speaker.muted));
        };
        showLink(find("invitation"), invitationTo(this.code));
        showLink(find("menu-invitation"), invitationTo(this.code));
        connectDialogs(this.#client, this.#replay);
        addEventListener("keydown", (event) => this.#press(event));
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        const isElsewhere =
            event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
        if (isElsewhere || find("game").hidden || event.ctrlKey || event.altKey || event.metaKey) {
            return;
        }
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if ((step && this.#replay.step(step)) || this.#columns.press(event)) {
            event.preventDefault();
        } else if (event.key.toLowerCase() === "m" && !event.repeat) {
            find("mute").click();
        }
    }

    /** @param {number} column */
    #drop(column) {
        this.#replay.isLooking ? this.#replay.leave() : this.#client.drop(column);
        this.#showAim();
    }

    /** @param {(request: Request, comeBack: () => void) => void} openApp */
    async #review(openApp) {
        const view = this.#shown;
        if (view && !this.#afterReview) {
            this.#afterReview = () => this.#show(view);
            const key = await this.#kept;
            openApp(key ? { review: key } : { link: fragmentOf(view.state) }, () => {
                const show = this.#afterReview;
                this.#afterReview = null;
                show?.();
                focusPanel();
            });
        }
    }

    /** @param {() => void} show */
    #whenOnShow(show) {
        if (this.#afterReview) {
            this.#afterReview = show;
        } else {
            show();
        }
    }

    /** @param {View} view */
    #follow(view) {
        this.#kept = noteVisit(this.code, view, true);
        this.#whenOnShow(() => this.#show(view));
        this.#clocks.follow(view);
    }

    /** @param {View} view */
    #show(view) {
        const before = this.#shown;
        const { state } = view;
        const focused = document.activeElement;
        this.#shown = view;
        showScreen("game");
        showPanel(view, before === null);
        this.#cards[1].show(view);
        this.#cards[2].show(view);
        const untilLanded = this.#showBoard(before !== null && state.cause?.type !== "swap");
        if (state.number !== before?.state.number) {
            this.#columns.show(state);
            showRecord(state);
        }
        if (state.cause) {
            find("toast").hidden = true;
        }
        announce(...newsBetween(before, view));
        if (before) {
            this.#sound(before, view, untilLanded);
            const fate = fateOfOffer(before.state, state);
            fate && flash(find("toast"), fate);
        }
        if (this.#isForgetful && view.seats.length > (before?.seats.length ?? 0)) {
            this.#tell(text.FORGETFUL);
        }
        if (
            focused instanceof HTMLElement &&
            find("panel").contains(focused) &&
            focused.offsetParent === null
        ) {
            this.#columns.focus(); // Its button has gone.
        }
    }

    /** Returns what Board.show does. @param {boolean} isAnimated */
    #showBoard(isAnimated) {
        const picture = this.#shown && this.#replay.pictureFor(this.#shown.state);
        const untilLanded = picture && this.#board.show(picture, isAnimated);
        this.#showAim();
        return untilLanded;
    }

    /** @param {View} before @param {View} view @param {number | null} untilLanded */
    #sound(before, view, untilLanded) {
        const { state } = view;
        if (untilLanded !== null) {
            this.#speaker.play("drop", untilLanded);
        }
        if (state.outcome && state.number !== before.state.number) {
            const { winner } = state.outcome;
            const isLost = winner && view.seats.length > 0 && !view.seats.includes(winner);
            this.#speaker.play(isLost ? "loss" : winner ? "win" : "tie", untilLanded ?? 0);
        }
        if (
            (may(view, "accept") && !may(before, "accept")) ||
            awaitsFriend(before.state) !== awaitsFriend(state)
        ) {
            this.#speaker.play("call");
        }
    }

    /** A disc that the server has not answered for yet waits over its column. */
    #showAim() {
        const view = this.#shown;
        const column = this.#client.pendingColumn ?? this.#columns.aimed;
        const seat = view?.state.turn;
        const isAiming =
            seat &&
            !this.#replay.isLooking &&
            column !== null &&
            column < view.state.columns &&
            may(view, "drop");
        this.#board.aim(isAiming ? { column, row: view.state.landing[column] ?? null, seat } : null);
    }

    /** @param {Closed | null} closed */
    #showLoss(closed) {
        if (!this.#shown) {
            showNotice(closed ? text.closing(closed) : text.LOST);
        } else if (closed) {
            flash(find("toast"), text.closing(closed));
        }
    }

    /** @param {Closed} closed */
    #end(closed) {
        if (closed.reason === "no-such-game" || closed.reason === "seat-freed") {
            forgetVisit(this.code);
        }
        showDeadEnd(text.closing(closed));
    }

    /** @param {string} reason @param {Play | null} play */
    #refuse(reason, play) {
        this.#tell(text.refusal(reason, play?.type === "drop" ? play.column + 1 : 0));
        this.#speaker.play("refused");
        this.#showAim();
    }

    /** @param {Seat} seat @param {string} word */
    #hear(seat, word) {
        const phrase = text.PHRASES[word];
        if (phrase && this.#shown) {
            this.#cards[seat].say(phrase);
            announce(text.said({ name: text.nameOf(this.#shown.state, seat), phrase }));
            this.#speaker.play("call");
        }
    }

    /** @param {string} sentence */
    #tell(sentence) {
        flash(find("toast"), sentence);
        announce(sentence);
    }
}
