// Hears notes in the edges on the buzzer's pin.

import type { Note } from "../toy/chip";
import { CYCLES_PER_MS } from "./atmega";

/** Half a period of 25 Hz. Anything slower is no note. */
const LONGEST_HALF_PERIOD = 20 * CYCLES_PER_MS;
/** A semitone is 6 %. */
const SAME_WITHIN = 0.02;
/** The edges of two notes meet anyhow, so a pitch counts once it has come this often. */
const STEADY_HALVES = 4;

function isSame(one: number, other: number): boolean {
    return Math.abs(one - other) <= SAME_WITHIN * one;
}

export class PitchMeter {
    private notes: Note[] = [];
    private takenAt = 0;
    private isHigh = false;
    private lastEdge = -Infinity;
    private lastHalfPeriod = 0;
    private halvesAlike = 0;
    /** Of the note that is sounding, or 0. */
    private halfPeriod = 0;

    follow(now: number, isHigh: boolean): void {
        if (isHigh === this.isHigh) {
            return;
        }
        this.noticeSilence(now);
        const half = now - this.lastEdge;
        const goesOn = half <= LONGEST_HALF_PERIOD && isSame(half, this.lastHalfPeriod);
        this.halvesAlike = goesOn ? this.halvesAlike + 1 : 1;
        if (this.halvesAlike === STEADY_HALVES && !isSame(half, this.halfPeriod)) {
            this.change(now - STEADY_HALVES * half, (half + this.lastHalfPeriod) / 2);
        }
        this.isHigh = isHigh;
        this.lastEdge = now;
        this.lastHalfPeriod = half;
    }

    take(now: number): Note[] {
        this.noticeSilence(now);
        const { notes } = this;
        this.notes = [];
        this.takenAt = now;
        return notes;
    }

    private noticeSilence(now: number): void {
        if (this.halfPeriod > 0 && now - this.lastEdge > 3 * this.halfPeriod) {
            this.change(this.lastEdge, 0);
        }
    }

    private change(time: number, halfPeriod: number): void {
        this.halfPeriod = halfPeriod;
        this.notes.push({
            afterMs: Math.max(0, time - this.takenAt) / CYCLES_PER_MS,
            hertz: halfPeriod && (500 * CYCLES_PER_MS) / halfPeriod,
        });
    }
}
