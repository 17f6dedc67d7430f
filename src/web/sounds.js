// The window's sounds: each is a few sine tones that die away.

import { recall, remember } from "./memory.js";

/** @typedef {[start: number, hertz: number, decay: number, loudness: number]} Tone Times are in seconds. */

const ATTACK_SECONDS = 0.001;
/** After this many decays a tone cannot be heard. */
const DECAYS = 7;

/**
 * Notes with a soft octave, like a toy piano, after the last disc's click.
 * @param {number[]} notes @param {number} spacing @param {number} decay @returns {Tone[]}
 */
function tune(notes, spacing, decay) {
    return notes.flatMap((hertz, index) => [
        [0.12 + index * spacing, hertz, decay, 0.28],
        [0.12 + index * spacing, 2 * hertz, decay / 2, 0.08],
    ]);
}

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
    drop: [
        [0, 210, 0.03, 0.35],
        [0, 830, 0.014, 0.3],
        [0, 1970, 0.006, 0.2],
        [0.12, 880, 0.01, 0.1],
        [0.12, 2050, 0.005, 0.05],
    ],
    refused: [
        [0, 196, 0.045, 0.35],
        [0, 588, 0.03, 0.12],
        [0.12, 156, 0.06, 0.35],
        [0.12, 468, 0.04, 0.12],
    ],
    win: tune([523.25, 659.26, 783.99, 1046.5], 0.11, 0.2),
    loss: [
        [0.15, 392, 0.22, 0.13],
        [0.45, 329.63, 0.3, 0.13],
    ],
    tie: tune([440, 392, 440], 0.18, 0.16),
    call: tune([659.26, 880], 0.09, 0.08),
};

export class Speaker {
    muted = recall("muted") ?? false;
    /** @type {AudioContext | null} */
    #context = null;

    constructor() {
        // A browser lets sound start only from a tap or a key, and stops it again when the phone sleeps.
        for (const gesture of ["click", "keydown"]) {
            addEventListener(gesture, () => this.wake(), { capture: true });
        }
    }

    /** Call it during a tap or a key. */
    wake() {
        if (!this.muted) {
            this.#context ??= new AudioContext();
            // Without a sound device the game is silent, and nothing more.
            this.#context.resume().catch(() => {});
        }
    }

    toggle() {
        this.muted = !this.muted;
        remember("muted", this.muted);
        this.wake();
    }

    /** @param {keyof typeof SOUNDS} sound @param {number} delay In seconds. */
    play(sound, delay = 0) {
        const context = this.#context;
        if (this.muted || context?.state !== "running") {
            return;
        }
        const now = context.currentTime;
        for (const [start, frequency, decay, loudness] of SOUNDS[sound]) {
            const time = now + delay + start;
            const oscillator = new OscillatorNode(context, { frequency });
            const envelope = new GainNode(context, { gain: 0 });
            envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(loudness, time + ATTACK_SECONDS);
            envelope.gain.setTargetAtTime(0, time + ATTACK_SECONDS, decay);
            oscillator.connect(envelope).connect(context.destination);
            oscillator.start(time);
            oscillator.stop(time + DECAYS * decay);
        }
    }
}
