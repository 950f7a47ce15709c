// The toy in real time: its power, its input, and the loop that runs it while there is need.

import type { LedKind } from "../firmware";
import { blankEeprom, type Chip, type Output, type Snapshot } from "./chip";
import { type Description, LEGENDS, switchedOff } from "./description";

/** A longer gap between two pictures means that the computer slept, and is not made up. */
const LONGEST_STEP_MS = 2000;
/** How long a dark toy runs on after input, to see whether that wakes it. */
const WAKING_MS = 500;
/** Long enough for a pass of the firmware's loop. */
const PASS_MS = 50;

export type Power = "off" | "on" | "asleep";

/** All that another tab, or the next visit, needs in order to carry on. */
export interface State {
    kind: LedKind;
    eeprom: Uint8Array;
    /** Absent if the toy is off. */
    snapshot?: Snapshot;
}

export interface Watcher {
    output(output: Output): void;
    /** The power or the kind of LED may have changed. */
    changed(): void;
    described(description: Description): void;
    /** A toy that was resumed prints nothing by itself, so it comes with its board and prompt. */
    started(recap?: string): void;
    /** The state is worth storing again. */
    movedOn(): void;
}

export class Toy {
    kind: LedKind = "colour";
    power: Power = "off";
    description = switchedOff(true);

    /** The EEPROM and the description, as last seen. */
    private eeprom = blankEeprom();
    private json = "";
    private keys = 0;
    /** The chip before the last key went down, unless there has been other input since. */
    private beforeKey?: Snapshot;
    private isHidden = false;
    private frame: number | undefined;
    /** The real time up to which the chip has run, and that of the last input. */
    private realMs = 0;
    private lastInputMs = 0;

    constructor(
        private readonly chips: Record<LedKind, Chip>,
        private readonly watcher: Watcher,
    ) {}

    private get chip(): Chip {
        return this.chips[this.kind];
    }

    /** Starts afresh, or where a snapshot left off. */
    start({ kind, eeprom, snapshot }: State): void {
        this.rest();
        this.kind = kind;
        if (snapshot) {
            this.chip.resume(snapshot);
            this.chip.setKeys(this.keys);
        } else {
            this.chip.powerOn(eeprom, this.keys);
        }
        this.watcher.started(snapshot && this.chip.recap());
        this.setPower("on");
        if (this.chip.isDark()) {
            this.tap("#"); // somebody has come to play, and any key only wakes it
        }
        this.json = "";
        this.wake();
        this.look();
    }

    switchOn(kind = this.kind): void {
        this.start({ kind, eeprom: this.savedEeprom() });
    }

    switchOff(): void {
        this.eeprom = this.savedEeprom();
        this.rest();
        this.setPower("off");
        this.showAsOff(this.description.hasSound);
    }

    /** Unlike a real toy, this one always gets to finish the save that it has begun. */
    savedEeprom(): Uint8Array {
        const { chip } = this;
        return this.power === "off"
            ? this.eeprom
            : chip.imagine(() => {
                  chip.runUntilSaved();
                  return chip.eeprom();
              });
    }

    state(): State {
        const snapshot = this.power === "off" ? undefined : this.chip.snapshot();
        return { kind: this.kind, eeprom: this.savedEeprom(), snapshot };
    }

    setHidden(isHidden: boolean): void {
        this.isHidden = isHidden;
        if (isHidden) {
            this.rest();
        } else {
            this.wake();
        }
    }

    /** The toy's own `sound` setting, which can be changed even while it is off. */
    setSound(isOn: boolean): void {
        const { chip } = this;
        if (this.power === "off") {
            chip.powerOn(this.eeprom);
            chip.setSound(isOn);
            chip.runUntilSaved();
            this.eeprom = chip.eeprom();
            this.showAsOff(isOn);
        } else {
            this.wake();
            chip.setSound(isOn);
            this.look();
        }
    }

    /**
     * `key` is 4 * row + column, and `sinceMs` is for a key that really went down so long ago. A key
     * can be held while the toy is off, as for a reset.
     */
    setKey(key: number, isDown: boolean, sinceMs = 0): void {
        const keys = isDown ? this.keys | (1 << key) : this.keys & ~(1 << key);
        const isNews = keys !== this.keys;
        this.keys = keys;
        if (this.power === "off" || !isNews) {
            return;
        }
        const { chip, beforeKey } = this;
        this.wake();
        chip.runUntilSeen(key, !isDown);
        this.beforeKey = isDown ? chip.snapshot() : beforeKey;
        chip.setKeys(keys);
        if (isDown) {
            chip.runUntilSeen(key, true); // so that two keys reach the firmware in their order
            chip.run(sinceMs);
        }
        this.look();
    }

    /** Goes back to before the last key went down. */
    takeKeyBack(): void {
        if (this.beforeKey && this.power !== "off") {
            this.start({ kind: this.kind, eeprom: this.eeprom, snapshot: this.beforeKey });
        }
    }

    /** Keeps the initials from timing out. */
    awaitTyping(): void {
        this.chip.awaitTyping();
    }

    typeName(name: string): void {
        this.wake();
        this.chip.typeName(name);
        this.look();
    }

    finishName(): void {
        this.wake();
        this.chip.finishName();
        this.chip.run(PASS_MS);
        this.look();
    }

    /** Presses a key for the player. */
    tap(legend: string): void {
        this.setKey(LEGENDS.indexOf(legend), true);
        this.setKey(LEGENDS.indexOf(legend), false);
    }

    send(text: string): void {
        if (this.power !== "off") {
            this.wake();
            this.chip.send(text);
        }
    }

    interrupt(): void {
        this.chip.dropInput();
        this.send("\x03");
    }

    private setPower(power: Power): void {
        this.power = power;
        this.watcher.changed();
    }

    private showAsOff(hasSound: boolean): void {
        this.description = switchedOff(hasSound);
        this.watcher.described(this.description);
        this.watcher.movedOn();
    }

    /** Tells the watcher what has changed. */
    private look(): void {
        const json = this.chip.describe();
        const eeprom = this.chip.eeprom();
        const hasNewWords = json !== this.json;
        if (hasNewWords) {
            this.json = json;
            this.description = JSON.parse(json) as Description;
            this.watcher.described(this.description);
        }
        if (hasNewWords || eeprom.some((byte, address) => byte !== this.eeprom[address])) {
            this.eeprom = eeprom;
            this.watcher.movedOn();
        }
    }

    private catchUp(): void {
        const due = Math.max(0, Math.floor(performance.now() - this.realMs));
        this.realMs += due;
        this.chip.run(Math.min(due, LONGEST_STEP_MS));
    }

    private wake(): void {
        if (this.frame !== undefined) {
            this.catchUp();
        } else if (this.power !== "off" && !this.isHidden) {
            this.realMs = performance.now();
            this.frame = requestAnimationFrame(this.step);
        }
        this.lastInputMs = this.realMs;
        this.beforeKey = undefined;
    }

    private rest(): void {
        cancelAnimationFrame(this.frame ?? 0);
        this.frame = undefined;
    }

    private readonly step = (): void => {
        this.catchUp();
        this.watcher.output(this.chip.takeOutput());

        const isAsleep =
            this.chip.isDark() && this.keys === 0 && this.realMs - this.lastInputMs > WAKING_MS;
        this.frame = isAsleep ? undefined : requestAnimationFrame(this.step);
        if (isAsleep !== (this.power === "asleep")) {
            this.setPower(isAsleep ? "asleep" : "on");
        }
        this.look();
    };
}
