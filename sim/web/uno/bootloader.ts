// The part of the STK500 version 1 protocol that an Arduino's bootloader needs. A command ends in
// END_OF_COMMAND, and its reply lies between IN_SYNC and OK.

import { Problem } from "../dom";
import { Port } from "./port";

export const PAGE_SIZE = 128;

const GET_SYNC = 0x30;
const ENTER_PROGRAMMING = 0x50;
const LEAVE_PROGRAMMING = 0x51;
const LOAD_ADDRESS = 0x55;
const WRITE_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGNATURE = 0x75;
const END_OF_COMMAND = 0x20;
const IN_SYNC = 0x14;
const OK = 0x10;
/** A page's length, high byte first, and "F" for flash. The EEPROM is never touched. */
const A_PAGE_OF_FLASH = [0, PAGE_SIZE, 0x46];

/** Optiboot blinks before it listens, and loses step if more than one command arrives meanwhile. */
const START_MS = 300;
const BLINK_ENDS_MS = 150;
/** Longer than that blinking, and shorter than the second for which a bootloader waits. */
const REPLY_MS = 500;

/** A reply that is missing or garbled. `greet` or `restart` may bring the two sides back in step. */
export class OutOfStep extends Problem {
    constructor() {
        super(
            "The board's answers keep going missing, or arriving garbled. Try again, with a " +
                "shorter cable or another USB socket if you can, and with no wires on pins D0 and D1.",
        );
    }
}

export class Bootloader {
    /** The chip's, as six hexadecimal digits, once it has been greeted. */
    signature = "";

    private constructor(
        readonly port: Port,
        private readonly received: number[],
    ) {}

    static async open(
        device: SerialPort,
        baudRate: number,
        signal: AbortSignal,
    ): Promise<Bootloader> {
        const received: number[] = [];
        const port = await Port.open(device, baudRate, signal, (bytes) => received.push(...bytes));
        return new Bootloader(port, received);
    }

    /** Resets the board, and greets it for about `ms`. That also catches a reset by hand. */
    async restart(ms: number): Promise<boolean> {
        await this.port.resetBoard();
        await this.port.pause(START_MS);
        for (let waited = 0; waited < ms; waited += REPLY_MS) {
            if (await this.greet()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a bootloader is listening, in step and ready to write. A no takes REPLY_MS or more. */
    async greet(): Promise<boolean> {
        const { port, received } = this;
        await this.send([GET_SYNC]);
        const findAnswer = () =>
            received.find((byte, at) => byte === IN_SYNC && received[at + 1] === OK);
        if (!(await port.waitFor(findAnswer, REPLY_MS))) {
            return false;
        }
        // Those two bytes may be the last of what the old program printed. The same signature twice
        // is a bootloader's.
        await port.pause(BLINK_ENDS_MS);
        try {
            this.signature = await this.readSignature();
            if (this.signature === (await this.readSignature())) {
                await this.command([ENTER_PROGRAMMING]);
                return true;
            }
        } catch (error) {
            if (!(error instanceof OutOfStep)) {
                throw error;
            }
        }
        await port.pause(REPLY_MS);
        return false;
    }

    async writePage(address: number, page: Uint8Array): Promise<void> {
        await this.seek(address);
        await this.command([WRITE_PAGE, ...A_PAGE_OF_FLASH, ...page]);
    }

    async readPage(address: number): Promise<number[]> {
        await this.seek(address);
        return this.command([READ_PAGE, ...A_PAGE_OF_FLASH], PAGE_SIZE);
    }

    /** Starts the program. The reply does not matter, since a bootloader also leaves by itself. */
    async leave(): Promise<void> {
        await this.send([LEAVE_PROGRAMMING]);
        await this.port.waitFor(() => this.received[1], REPLY_MS);
    }

    private async readSignature(): Promise<string> {
        await this.send([READ_SIGNATURE]);
        // Late answers to earlier syncs may come first. No signature begins with OK.
        await this.port.waitFor(() => {
            while (this.received[0] === IN_SYNC && this.received[1] === OK) {
                this.received.splice(0, 2);
            }
            return this.received[1];
        }, REPLY_MS);
        const bytes = await this.takeReply(3);
        return bytes
            .map((byte) => byte.toString(16).padStart(2, "0"))
            .join("")
            .toUpperCase();
    }

    private async seek(address: number): Promise<void> {
        const word = address / 2;
        await this.command([LOAD_ADDRESS, word & 0xff, word >> 8]);
    }

    private send(bytes: number[]): Promise<void> {
        this.received.length = 0;
        return this.port.write(Uint8Array.of(...bytes, END_OF_COMMAND));
    }

    private async command(bytes: number[], replyLength = 0): Promise<number[]> {
        await this.send(bytes);
        return this.takeReply(replyLength);
    }

    private async takeReply(length: number): Promise<number[]> {
        const { received } = this;
        const reply = await this.port.waitFor(
            () => (received.length < length + 2 ? undefined : received.splice(0, length + 2)),
            REPLY_MS,
        );
        if (reply?.[0] !== IN_SYNC || reply.at(-1) !== OK) {
            throw new OutOfStep();
        }
        return reply.slice(1, -1);
    }
}
