// The page's owner of the port, in Node, wired through the stand-in to a model of a board.

import { readFileSync } from "node:fs";
import { Problem } from "../../sim/web/dom";
import { tableIn } from "../../sim/web/scores/score_file";
import { fromCommand, toCommand } from "../../sim/web/scores/table";
import { blankEeprom, Chip } from "../../sim/web/toy/chip";
import type { Consent } from "../../sim/web/uno/backup";
import { PortOwner } from "../../sim/web/uno/owner";
import { FakeClock } from "./fake_clock";
import { ModelUno } from "./model_uno";
import { type Call, type Outcome, standIn } from "./serial_stand_in";

const chip = await Chip.load(readFileSync("build/web/uno.wasm"));

export const OLD_PROGRAM = Buffer.alloc(512, 0x0c);
/** Three pages, with the bytes that mean most to the protocol among them. */
export const PROGRAM = Buffer.from(Array.from({ length: 300 }, (_, at) => (at * 4 + 0x0c) % 0x84));

export function eepromWith(commands: string[]): Uint8Array {
    return chip.rehearse(blankEeprom(), commands).eeprom;
}

export interface Result {
    isSuccess: boolean;
    said: string;
}

export class Rig {
    readonly clock = new FakeClock();
    readonly board: ModelUno;
    readonly owner = new PortOwner(() => this.port.choose());
    readonly port = standIn(async (call) => this.meddle(call, () => this.proceed(call)));

    /** May answer a call in the board's place. */
    meddle: (call: Call, proceed: () => Outcome) => Outcome | Promise<Outcome> = (_, go) => go();
    /** What arrives of the bytes that either side sends. */
    toBoard = (bytes: number[]): number[] => bytes;
    toPage = (bytes: number[]): Outcome[] => [{ bytes }];
    heedsDtr = true;
    onStep: (step: string) => void = () => undefined;
    /** 0 while the port is closed. */
    baud = 0;

    constructor(eeprom: Uint8Array) {
        this.board = new ModelUno(chip, eeprom, (bytes, baud) => {
            if (baud === this.baud) {
                this.toPage(bytes).forEach(this.port.deliver);
            } else if (this.baud !== 0) {
                this.port.deliver({ readError: "FramingError", bytes: [0xf8] });
            }
        });
        this.board.flash.set(OLD_PROGRAM);
        this.board.startProgram();
    }

    /** What a power cut would leave, as `backup` would print it. */
    storedScores(): string[] {
        return tableIn(chip.eeprom(), chip).map(toCommand);
    }

    flash(bytes = PROGRAM): Promise<Result> {
        const program = () => Promise.resolve({ name: "mine.hex", bytes, leftOut: [] });
        return this.finish(this.owner.flash(program, this.onStep).then(({ message }) => message));
    }

    connect(): Promise<Result> {
        return this.finish(this.owner.connect(() => undefined, this.onStep));
    }

    disconnect(): Promise<Result> {
        return this.finish(this.owner.disconnect(this.onStep));
    }

    /** Says the lines of the file. */
    save(): Promise<Result> {
        const reading = this.owner.readScores(this.onStep);
        return this.finish(reading.then((table) => table.map(toCommand).join("\n")));
    }

    startRestore(lines: string[], consent: Consent = () => Promise.resolve(true)): Promise<string> {
        const scores = lines.flatMap((line) => fromCommand(line) ?? []);
        const file = () => Promise.resolve({ name: "mine.txt", scores, isDamaged: false, chip });
        return this.owner.restore(file, consent, this.onStep);
    }

    restore(lines: string[], consent?: Consent): Promise<Result> {
        return this.finish(this.startRestore(lines, consent));
    }

    /** Any failure that is not put into words fails the test. */
    async finish(job: Promise<string>): Promise<Result> {
        try {
            return { isSuccess: true, said: await this.clock.run(job) };
        } catch (error) {
            if (!(error instanceof Problem)) {
                throw error;
            }
            return { isSuccess: false, said: error.message };
        }
    }

    private proceed(call: Call): Outcome {
        if (call.to === "open" || call.to === "close") {
            this.baud = call.to === "open" ? call.baudRate : 0;
        } else if (call.to === "signal" && call.dtr && this.heedsDtr) {
            this.board.reset();
        } else if (call.to === "write") {
            this.board.receive(this.toBoard(call.bytes), this.baud);
        }
        return {};
    }
}
