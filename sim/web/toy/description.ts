// The toy in words, as firmware/narrator writes them. Its description.h explains each part.

import type { Score } from "../scores/table";

export interface Line {
    tone: "title" | "news" | "note" | "warning" | "unseen";
    text: string;
}

export interface KeyWords {
    press: string;
    hold: string;
    /** The wins that a press would lose for good. */
    asks?: string;
    repeats: boolean;
    isUnknown: boolean;
}

export interface Side {
    name: string;
    look: string;
    note: string;
    wins: number;
    isPickedOut: boolean;
}

export interface Description {
    scene: "plain" | "game" | "list" | "initials" | "scores" | "guest";
    lines: Line[];
    keys: KeyWords[];
    sides: Side[];
    draws: number;
    level: string;
    rules: string;
    labels: string[];
    marked: number;
    taken: string;
    inHand: string;
    hasBegun: boolean;
    scores: Score[];
    losses: string[];
    unsaved: string[];
    hasSound: boolean;
}

/** Row by row. A key's number is its place here. */
export const LEGENDS = "123A456B789C*0#D";

/** The one thing that the firmware cannot say for itself. */
export function switchedOff(hasSound: boolean): Description {
    return {
        scene: "plain",
        lines: [
            { tone: "title", text: "Switched off" },
            { tone: "note", text: "Press Power to play." },
        ],
        keys: Array.from(LEGENDS, () => ({
            press: "",
            hold: "",
            repeats: false,
            isUnknown: false,
        })),
        sides: [],
        draws: 0,
        level: "",
        rules: "",
        labels: [],
        marked: -1,
        taken: "",
        inHand: "",
        hasBegun: false,
        scores: [],
        losses: [],
        unsaved: [],
        hasSound,
    };
}
