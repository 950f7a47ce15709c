// What the emulator tells of a program.

import type { Fault } from "./atmega";
import type { Leds } from "./board";

export const LEDS: Record<Leds, { title: string; kind: string; option: string }> = {
    cathode: {
        title: "Common cathode",
        kind: "red/green LEDs with a common cathode",
        option: "COMMON_CATHODE",
    },
    anode: {
        title: "Common anode",
        kind: "red/green LEDs with a common anode",
        option: "COMMON_ANODE",
    },
    plain: { title: "Plain", kind: "plain LEDs", option: "PLAIN_LEDS" },
};

export const FAULTS: Record<Fault, { title: string; advice: string }> = {
    watchdog: {
        title: "The watchdog reset it",
        advice:
            "The program was stuck for too long, so the chip's watchdog started it afresh, as on " +
            "a real toy. Look for a loop that waits or never ends: a game must return, and go on " +
            "in on_time().",
    },
    "wild jump": {
        title: "The program crashed",
        advice:
            "The program made a wild jump, to a place that is no function's, and was stopped. Look " +
            "for an index beyond the end of an array, a function that calls itself without end, " +
            "or a pointer that was never set. Reset starts it again.",
    },
};

export function wrongLeds(fitted: Leds, driven: Leds): string {
    return (
        `Wrong kind of LED: this hex drives ${LEDS[driven].kind}, and the toy here has ` +
        `${LEDS[fitted].kind}. Pick ${LEDS[driven].title} under the toy, or set MY_LEDS to ` +
        `${LEDS[fitted].option} in options.h and export again.`
    );
}
