// A board that is quick enough for thousands of runs, in a FakeClock's time. Its bootloader has
// Optiboot's timing and intolerance, and its program is the firmware as WebAssembly.

import type { Chip } from "../../sim/web/toy/chip";
import { STK } from "./programs";

const CONSOLE_BAUD = 115_200;
const BLINK_MS = 375;
const WATCHDOG_MS = 1000;
/** What the chip's receiver holds while nobody reads it. */
const RECEIVER_BYTES = 3;
const LATENCY_MS = 15;
const [IN_SYNC, OK, END_OF_COMMAND] = [0x14, 0x10, 0x20];
const PAGE_SIZE = 128;

export class ModelUno {
    readonly flash = Buffer.alloc(32_768, 0xff);
    bootloaderBaud = 115_200;
    signature = [0x1e, 0x95, 0x0f];
    /** Writes from here on are ignored. */
    room = 32_256;
    /** Whatever was in the flash each time that it started a program. */
    readonly started: Buffer[] = [];

    private running: "nothing" | "blinking" | "bootloader" | "toy" = "nothing";
    private bootloader = this.serve();
    private unread: number[] = [];
    private timer: NodeJS.Timeout | undefined;

    constructor(
        readonly chip: Chip,
        eeprom: Uint8Array,
        private readonly transmit: (bytes: number[], baud: number) => void,
    ) {
        chip.powerOn(eeprom);
    }

    reset(): void {
        this.running = "blinking";
        this.unread = [];
        this.bootloader = this.serve();
        this.bootloader.next();
        this.after(BLINK_MS, () => {
            this.running = "bootloader";
            this.receive(this.unread, this.bootloaderBaud);
        });
    }

    receive(bytes: number[], baud: number): void {
        const ownBaud = this.running === "toy" ? CONSOLE_BAUD : this.bootloaderBaud;
        const heard = baud === ownBaud ? bytes : bytes.map(() => 0x1e);
        if (this.running === "toy") {
            this.chip.send(String.fromCharCode(...heard));
            this.runToy();
        } else if (this.running === "blinking") {
            for (const byte of heard) {
                this.unread[Math.min(this.unread.length, RECEIVER_BYTES - 1)] = byte;
            }
        } else if (this.running === "bootloader") {
            const hasLeft = heard.some((byte) => this.bootloader.next(byte).done);
            this.running = hasLeft ? "nothing" : "bootloader";
            this.after(hasLeft ? 16 : WATCHDOG_MS, () => {
                this.startProgram();
            });
        }
    }

    /** Every program is the toy, but for an erased first page or a jump to itself. */
    startProgram(): void {
        this.running = this.flash[0] === 0xff ? "nothing" : "toy";
        if (this.running === "toy") {
            this.started.push(Buffer.from(this.flash));
            this.chip.powerOn(this.chip.eeprom());
            this.runToy();
        }
    }

    /** Until it prompts, which it does only once any save is safe. */
    private runToy(): void {
        let [text, ms] = ["", 0];
        while (ms < 1500 && !text.endsWith("> ")) {
            this.chip.run(10);
            text += this.chip.takeOutput().text;
            ms += 10;
        }
        this.send([...Buffer.from(text)], CONSOLE_BAUD);
    }

    private after(ms: number, callback: () => void): void {
        clearTimeout(this.timer);
        this.timer = setTimeout(callback, ms);
    }

    private send(bytes: number[], baud: number): void {
        setTimeout(() => {
            this.transmit(bytes, baud);
        }, LATENCY_MS);
    }

    private *take(count: number): Generator<undefined, number[], number> {
        const bytes: number[] = [];
        while (bytes.length < count) {
            bytes.push(yield);
        }
        return bytes;
    }

    /** Ends when the bootloader does: at any command that lacks its end. */
    private *serve(): Generator<undefined, void, number> {
        let address = 0;
        for (let command = 0; command !== STK.LEAVE_PROGMODE;) {
            command = yield;
            let [page, reply]: [number[] | undefined, number[]] = [undefined, []];
            if (command === STK.LOAD_ADDRESS) {
                address = (Buffer.from(yield* this.take(2)).readUInt16LE() * 2) % this.flash.length;
            } else if (command === STK.PROG_PAGE) {
                const [, length = 0] = yield* this.take(3);
                page = yield* this.take(length || 256);
            } else if (command === STK.READ_PAGE) {
                const [, length = 0] = yield* this.take(3);
                reply = [...this.flash.subarray(address, address + (length || 256))];
            } else if (command === STK.READ_SIGN) {
                reply = this.signature;
            }
            if ((yield) !== END_OF_COMMAND) {
                return;
            }
            if (page && address < this.room) {
                this.flash.set(page.slice(0, PAGE_SIZE), address - (address % PAGE_SIZE));
            }
            this.send([IN_SYNC, ...reply, OK], this.bootloaderBaud);
        }
    }
}
