// Takes the program out of a hex file, unless it is for another chip.

import { avrInstruction } from "avr8js";
import { Refusal } from "../files";
import { readHex } from "../uno/hex";
import { cpuWith, RAM_END } from "./atmega";

/** The compiler's start-up code has put the stack at the end of the chip's RAM by then. */
const START_UP_INSTRUCTIONS = 8;

function hasAnotherRamEnd(program: Uint8Array): boolean {
    const cpu = cpuWith(program);
    for (let count = 0; count < START_UP_INSTRUCTIONS; count++) {
        avrInstruction(cpu);
    }
    return Math.abs(cpu.SP - RAM_END) > 2 * START_UP_INSTRUCTIONS;
}

/** An ARM's program begins with its stack's address, 0x200?????, and an odd one to start from. */
function isForArm(program: Uint8Array): boolean {
    const [, , middle = 0, top = 0, start = 0] = program;
    return top === 0x20 && middle < 0x10 && start % 2 === 1;
}

/** Throws a Refusal that says what is wrong. */
export function readProgram(lines: string[]): Uint8Array {
    const { bytes } = readHex(lines);
    if (isForArm(bytes) || hasAnotherRamEnd(bytes)) {
        throw new Refusal(
            "it was built for another chip than the Uno's ATmega328P. Choose the board Arduino " +
                "Uno under Tools, and export it again",
        );
    }
    return bytes;
}
