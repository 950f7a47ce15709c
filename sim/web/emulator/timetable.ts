// When a sleeping chip must next be looked at. The fields that this reads are private to avr8js, so
// package.json pins its version.

import type { AVRTimer, CPU } from "avr8js";

interface ClockEvent {
    cycles: number;
    callback: unknown;
    next: ClockEvent | null;
}

interface Timer extends Pick<AVRTimer, "count" | "TOP"> {
    tcnt: number;
    ocrA: number;
    ocrB: number;
    divider: number;
}

/** Whether it counts up or down, it cannot reach a value that matters any sooner. */
function quietCycles({ tcnt, ocrA, ocrB, TOP, divider }: Timer): number {
    const counts = Math.min(tcnt, TOP - tcnt, Math.abs(ocrA - tcnt), Math.abs(ocrB - tcnt));
    return Math.max(0, counts - 1) * divider;
}

/**
 * No later than `end`. avr8js books an event for every count of a timer, two million a second while
 * the buzzer sounds, but a timer that is called late catches up by itself.
 */
export function nextEventTime(cpu: CPU, timers: AVRTimer[], end: number): number {
    let time = end;
    let event = (cpu as unknown as { nextClockEvent: ClockEvent | null }).nextClockEvent;
    for (; event && event.cycles < time; event = event.next) {
        if (event.cycles <= cpu.cycles) {
            return cpu.cycles;
        }
        const { callback } = event;
        const timer = (timers as unknown as Timer[]).find(({ count }) => count === callback);
        time = Math.min(time, event.cycles + (timer ? quietCycles(timer) : 0));
    }
    return time;
}
