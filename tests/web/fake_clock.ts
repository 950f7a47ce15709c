// Takes over setTimeout, so that minutes of waiting on a port pass at once, and always alike.

import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";

/** Nothing that the page does with a port may take longer. */
const LONGEST_JOB_MS = 120_000;

interface Timer {
    dueMs: number;
    callback: () => void;
}

export class FakeClock {
    nowMs = 0;
    private readonly timers = new Set<Timer>();

    /** Timers of an earlier clock never fire. */
    constructor() {
        Object.assign(globalThis, {
            setTimeout: (callback: () => void, ms: number) => {
                const timer = { dueMs: this.nowMs + ms, callback };
                this.timers.add(timer);
                return timer;
            },
            clearTimeout: (timer: Timer) => this.timers.delete(timer),
        });
    }

    /** Lets time pass until `work` has ended. */
    async run<T>(work: Promise<T>): Promise<T> {
        const limitMs = this.nowMs + LONGEST_JOB_MS;
        const ending = work.then(
            () => true,
            () => true,
        );
        while (!(await Promise.race([ending, settle(false)]))) {
            const [next] = [...this.timers].sort((one, other) => one.dueMs - other.dueMs);
            assert.ok(next && next.dueMs < limitMs, "it hangs");
            this.timers.delete(next);
            this.nowMs = next.dueMs;
            next.callback();
        }
        return work;
    }

    async pass(ms: number): Promise<void> {
        await this.run(new Promise((resolve) => setTimeout(resolve, ms)));
    }
}
