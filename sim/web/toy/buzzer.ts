// The buzzer: a square wave.

import type { Note } from "./chip";

const VOLUME = 0.06;
/** Notes are booked this far ahead, so that a late picture does not spoil their rhythm. */
const LEAD_S = 0.03;
/** The sound card is let go after this much silence. */
const REST_AFTER_MS = 3000;

class Voice {
    readonly audio = new AudioContext();
    readonly gain = new GainNode(this.audio, { gain: 0 });
    readonly wave = new OscillatorNode(this.audio, { type: "square" });
    bookedUntil = 0;

    constructor() {
        this.wave.connect(this.gain).connect(this.audio.destination);
        this.wave.start();
    }
}

export class Buzzer {
    private voice: Voice | undefined;
    private restTimer: number | undefined;

    constructor() {
        // Browsers allow sound only from a gesture. A finger's counts when it lifts.
        for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) {
            addEventListener(
                gesture,
                () => {
                    if ("AudioContext" in window) {
                        this.voice ??= new Voice();
                        this.rouse(this.voice);
                    }
                },
                { capture: true },
            );
        }
        document.addEventListener("visibilitychange", () => {
            this.silence();
        });
    }

    play(notes: Note[]): void {
        const { voice } = this;
        if (!voice || notes.length === 0) {
            return;
        }
        const start = voice.audio.currentTime + LEAD_S;
        for (const { afterMs, hertz } of notes) {
            const time = Math.max(voice.bookedUntil, start + afterMs / 1000);
            voice.bookedUntil = time;
            voice.gain.gain.setValueAtTime(hertz && VOLUME, time);
            if (hertz > 0) {
                voice.wave.frequency.setValueAtTime(hertz, time);
            }
        }
        this.rouse(voice);
    }

    silence(): void {
        if (this.voice) {
            this.voice.gain.gain
                .cancelScheduledValues(0)
                .setValueAtTime(0, this.voice.audio.currentTime);
            this.voice.bookedUntil = 0;
        }
    }

    private rouse({ audio }: Voice): void {
        void audio.resume();
        clearTimeout(this.restTimer);
        this.restTimer = window.setTimeout(() => void audio.suspend(), REST_AFTER_MS);
    }
}
