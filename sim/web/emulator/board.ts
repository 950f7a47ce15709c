// A board's wiring, as boards.c prints it from board/model.h. Pins are numbered as in board/pins.h.

export type Leds = "cathode" | "anode" | "plain";

export interface Board {
    name: string;
    leds: Leds;
    isCommonAnode: boolean;
    /** Rows 1 to 4, then columns 1 to 4. */
    keypad: number[];
    ledRows: number[];
    redColumns: number[];
    greenColumns: number[];
    buzzer: number;
}

/** Pins as a set, in which bit 0 is D0. */
export function setOf(pins: number[]): number {
    return pins.reduce((set, pin) => set | (1 << pin), 0);
}

/** The sets of pins that the chip drives. The rest are inputs. */
export interface Drive {
    high: number;
    low: number;
}
