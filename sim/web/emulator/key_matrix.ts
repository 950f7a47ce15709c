// The keypad's sixteen switches. A key's number is 4 * row + column.

import { CYCLES_PER_MS } from "./atmega";
import { type Board, setOf } from "./board";

/** A click can take no time at all, and the toy takes a rest of under 42 ms for chatter. */
const SHORTEST_PRESS = 20 * CYCLES_PER_MS;
const SHORTEST_REST = 50 * CYCLES_PER_MS;

interface Change {
    key: number;
    isDown: boolean;
    notBefore: number;
}

export class KeyMatrix {
    private readonly pins: number[];
    /** The two pins that each closed key joins. */
    private readonly closed = new Map<number, number>();
    private readonly waiting: Change[] = [];
    /** For each key, when it may next change, and by how much its press was reported late. */
    private readonly settledAt: number[] = [];
    private readonly lateBy: number[] = [];
    private nextPressAt = 0;

    constructor({ keypad }: Board) {
        this.pins = keypad;
    }

    /** `sinceMs` is for a key that really went down so long ago. It then stays down that much longer. */
    set(now: number, key: number, isDown: boolean, sinceMs: number): void {
        this.waiting.push({ key, isDown, notBefore: isDown ? now : now + (this.lateBy[key] ?? 0) });
        this.lateBy[key] = sinceMs * CYCLES_PER_MS;
    }

    /** Makes the changes that are due, in their order, and no faster than fingers would. */
    poll(now: number): void {
        for (let next = this.waiting[0]; next && this.isDue(now, next); next = this.waiting[0]) {
            const { key, isDown } = next;
            this.waiting.shift();
            this.settledAt[key] = now + (isDown ? SHORTEST_PRESS : SHORTEST_REST);
            if (isDown) {
                const lines = [key >> 2, 4 + (key & 3)];
                this.closed.set(key, setOf(this.pins.filter((_, line) => lines.includes(line))));
                // Keys that are held as the power comes on are down together.
                this.nextPressAt = now === 0 ? 0 : now + SHORTEST_PRESS;
            } else {
                this.closed.delete(key);
            }
        }
    }

    /** The pins that closed keys join to any in the set `low`. There are no diodes, so keys ghost. */
    joinedTo(low: number): number {
        let joined = 0;
        for (let rounds = this.closed.size; rounds > 0; rounds--) {
            for (const pair of this.closed.values()) {
                joined |= pair & (low | joined) ? pair : 0;
            }
        }
        return joined;
    }

    private isDue(now: number, { key, isDown, notBefore }: Change): boolean {
        return now >= Math.max(notBefore, this.settledAt[key] ?? 0, isDown ? this.nextPressAt : 0);
    }
}
