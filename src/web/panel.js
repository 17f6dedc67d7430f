// The words and buttons around the board.

import { may } from "./client.js";
import { CONFIG } from "./config.js";
import { find, findAs, write } from "./dom.js";
import { describeWait, promptFor } from "./prompt.js";
import { awaitsFriend } from "./protocol.js";
import { shieldFromTaps } from "./taps.js";
import * as text from "./text.js";

/** @import {View} from "./client.js" */

const ICON = document.querySelector("link[rel=icon]");
const USUAL_ICON = ICON?.getAttribute("href") ?? "";

/** A tab in the background shows by its icon that the game waits for this player. @param {View} view */
function showIcon(view) {
    const isDue = view.state.opponent === "friend" && (may(view, "drop") || may(view, "accept"));
    const icon = isDue ? USUAL_ICON.replace(/\.svg$/, "-turn.svg") : USUAL_ICON;
    if (ICON?.getAttribute("href") !== icon) {
        ICON?.setAttribute("href", icon);
    }
}

/** @param {View} view */
function showHeading(view) {
    const { state } = view;
    const isWaiting = awaitsFriend(state);
    const seat = isWaiting ? null : (state.turn ?? state.outcome?.winner);
    document.title = text.title(state);
    write(find("status"), isWaiting ? describeWait(view) : text.status(state));
    find("status-disc").hidden = !seat;
    find("status-disc").dataset.seat = String(seat);
    write(find("pairing"), text.against(text.nameOf(state, 1), text.nameOf(state, 2)));
    find("facts").hidden = isWaiting && view.seats.length === 0; // the invitation says them
    find("facts").textContent = [
        text.describeRules(state),
        ...text.describeExtras(state.clock, Boolean(state.swap)),
        ...(state.ties > 0 ? [text.ties(state.ties)] : []),
        ...(state.watchers > 0 && !isWaiting ? [text.watchers(state.watchers)] : []),
    ].join(" · ");
}

/** @param {View} view @param {boolean} isFirst */
function showButtons(view, isFirst) {
    const { state, seats } = view;
    const isAsked = may(view, "accept");
    const isFree = seats.length > 0 && !isAsked;
    const isOver = state.outcome !== null;
    const canReview = CONFIG.hasApp && isOver && !isAsked && state.discs.length > 0;
    // At most one of these applies, and it takes the place of the button for an offer.
    const special = /** @type {const} */ (["withdraw", "call-off", "swap", "free"]).find(
        (action) => isFree && may(view, action) && (action !== "free" || !state.seats[1].present),
    );
    const shown = {
        withdraw: special === "withdraw",
        "call-off": special === "call-off",
        swap: special === "swap",
        free: special === "free",
        accept: isAsked,
        decline: isAsked,
        rematch: isFree && isOver && !special,
        review: canReview,
        "take-back": isFree && !special && (!isOver || may(view, "take-back")),
        resign: isFree && !isOver,
        "new-game": !isAsked && (isOver || seats.length === 0),
        say: seats.length > 0 && state.opponent === "friend",
        actions: !awaitsFriend(state),
        invitation: awaitsFriend(state) && seats.length > 0,
        "join-form": awaitsFriend(state) && seats.length === 0,
    };
    if (!isFirst && Object.entries(shown).some(([id, isShown]) => find(id).hidden === isShown)) {
        shieldFromTaps(find(find("actions").hidden ? "invitation" : "actions"));
    }
    for (const [id, isShown] of Object.entries(shown)) {
        find(id).hidden = !isShown;
    }
    find("actions").classList.toggle("crowded", canReview || special === "call-off" || special === "free");
    find("menu-free").hidden = !may(view, "free");
    find("another-device").hidden = seats.length === 0;
    // An offer's button keeps its place and the focus, so a second press hits nothing else, and brings the reason.
    for (const offer of /** @type {const} */ (["take-back", "rematch"])) {
        find(offer).setAttribute("aria-disabled", String(!may(view, offer)));
    }
    const question = findAs("resign-dialog", HTMLDialogElement);
    if (question.open && !may(view, "resign")) {
        shieldFromTaps(question);
        question.close();
    }
}

/** @param {View} view @param {boolean} isFirst Nothing was on show before. */
export function showPanel(view, isFirst) {
    showHeading(view);
    showIcon(view);
    showButtons(view, isFirst);
    write(find("prompt"), promptFor(view));
    find("panel").classList.toggle("offline", !view.online);
    find("panel").classList.toggle("asking", may(view, "accept"));
}

export function focusPanel() {
    const buttons = [...find("panel").querySelectorAll("button")];
    buttons.find((button) => button.offsetParent !== null)?.focus();
}
