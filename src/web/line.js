// A WebSocket that connects again when it is lost, or when it has died without saying so.

/** @import {ClientMessage, ServerMessage} from "./protocol.js" */

const QUIET_MS = 15_000;
const ANSWER_MS = 5_000;
const OPENING_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
/** One try in so many opens a socket without knocking, in case only the knock is being blocked. */
const TRIES_PER_SOCKET = 10;
/** What a proxy answers for a server that is down. */
const GATEWAY_FAILURES = [502, 504];

export class Line {
    #url;
    #door;
    #listener;
    /** @type {WebSocket | null} */
    #socket = null;
    /** Runs until the next try, the next ping, or the end of our patience, whichever applies. */
    #timer = 0;
    #awaitsAnswer = false;
    #retryMs = FIRST_RETRY_MS;
    #failures = 0;
    /** @type {AbortController | null} */
    #knocking = null;
    #ended = false;

    /**
     * @param {string} url @param {string} door An http address on the same server.
     * @param {{opened(): void, received(message: ServerMessage): void, lost(): void}} listener
     */
    constructor(url, door, listener) {
        this.#door = door;
        this.#url = url;
        this.#listener = listener;
        addEventListener("online", () => this.#wake());
        document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
        this.#connect();
    }

    /**
     * The server answers every message, so silence after one means that the socket is dead.
     * False if there is no open socket.
     * @param {ClientMessage} message
     */
    send(message) {
        if (this.#socket?.readyState !== WebSocket.OPEN) {
            return false;
        }
        this.#socket.send(JSON.stringify(message));
        this.#expectAnswer(ANSWER_MS);
        return true;
    }

    /** For a new hello. */
    restart() {
        this.#ended = false;
        this.#connect();
    }

    end() {
        this.#ended = true;
        this.#hangUp();
    }

    /** Firefox delays each socket that follows a failed one, by up to a minute, so a plain request goes first. */
    async #knock() {
        const { signal } = (this.#knocking = new AbortController());
        this.#expectAnswer(OPENING_MS);
        const answer = await fetch(this.#door, { mode: "no-cors", cache: "no-store", signal }).catch(
            () => null,
        );
        if (!signal.aborted) {
            answer && !GATEWAY_FAILURES.includes(answer.status) ? this.#connect() : this.#lose();
        }
    }

    #connect() {
        this.#hangUp();
        this.#socket = new WebSocket(this.#url);
        this.#socket.onopen = () => this.#listener.opened();
        this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
        this.#socket.onclose = () => this.#lose();
        this.#expectAnswer(OPENING_MS);
    }

    /** @param {ServerMessage} message */
    #receive(message) {
        if (message.type === "welcome") {
            this.#retryMs = FIRST_RETRY_MS;
            this.#failures = 0;
        }
        this.#awaitsAnswer = false;
        this.#after(QUIET_MS, () => this.send({ type: "ping" }) || this.#lose());
        this.#listener.received(message);
    }

    #wake() {
        if (this.#socket) {
            this.send({ type: "ping" });
        } else if (!this.#ended) {
            this.#connect();
        }
    }

    #lose() {
        this.#hangUp();
        const knocks = this.#failures++ % TRIES_PER_SOCKET !== 0;
        // The random part keeps a restarted server's clients from all returning at once.
        this.#after((this.#retryMs * (1 + Math.random())) / 2, () =>
            knocks ? this.#knock() : this.#connect(),
        );
        this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
        this.#listener.lost();
    }

    #hangUp() {
        this.#knocking?.abort();
        if (this.#socket) {
            // A dead socket can take minutes to close, so nothing waits for that.
            this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
            this.#socket.close();
        }
        this.#socket = null;
        this.#awaitsAnswer = false;
        clearTimeout(this.#timer);
    }

    /** @param {number} ms */
    #expectAnswer(ms) {
        if (!this.#awaitsAnswer) {
            this.#awaitsAnswer = true;
            this.#after(ms, () => this.#lose());
        }
    }

    /** @param {number} ms @param {() => void} action */
    #after(ms, action) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(action, ms);
    }
}
