// Runs a session on avr8js, with its parts as they come. It has no pull-ups and no keypad, so this
// sets the levels of those pins from outside. Its SLEEP does nothing, so the firmware spins.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import * as avr from "avr8js";

import { BYTE_MS, FIRST_STEP_MS, LED_PINS, Lights, hexOf } from "./session";
import type { Board, Drive, Outcome, Step } from "./session";

const HERTZ = 16_000_000;
const CYCLES_PER_MS = HERTZ / 1000;
const FLASH_BYTES = 32_768;
const RAM_BYTES = 2048;
const CRYSTAL_START_MS = 16_384 / CYCLES_PER_MS;

const KEYS = "123A456B789C*0#D";
const KEYPAD_ROWS = [9, 8, 7, 6];
const KEYPAD_COLUMNS = [5, 4, 3, 2];

function readFlash(hex: string, folder: string): Uint16Array {
    const binary = join(folder, "flash.bin");
    // Debian 13's avr-objcopy cannot read a hex.
    execFileSync("objcopy", ["-I", "ihex", "-O", "binary", hex, binary]);
    const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
    flash.set(readFileSync(binary));
    return new Uint16Array(flash.buffer);
}

class Uno {
    text = "";
    private readonly cpu: avr.CPU;
    private readonly ports: Record<"b" | "c" | "d", avr.AVRIOPort>;
    private readonly uart: avr.AVRUSART;
    private key: string | undefined;

    constructor(
        flash: Uint16Array,
        eeprom: avr.EEPROMMemoryBackend,
        private readonly lights: Lights,
    ) {
        const cpu = (this.cpu = new avr.CPU(flash, RAM_BYTES));
        this.ports = {
            b: new avr.AVRIOPort(cpu, avr.portBConfig),
            c: new avr.AVRIOPort(cpu, avr.portCConfig),
            d: new avr.AVRIOPort(cpu, avr.portDConfig),
        };
        this.uart = new avr.AVRUSART(cpu, avr.usart0Config, HERTZ);
        new avr.AVRTimer(cpu, avr.timer1Config);
        new avr.AVRTimer(cpu, avr.timer2Config);
        new avr.AVRADC(cpu, avr.adcConfig);
        new avr.AVREEPROM(cpu, eeprom);
        new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, HERTZ));

        this.uart.onByteTransmit = (byte): void => {
            this.text += String.fromCharCode(byte);
        };
        for (const port of Object.values(this.ports)) {
            port.addListener(() => {
                this.followPins();
            });
        }
        this.followPins();
    }

    /** Since the power came on. */
    get now(): number {
        return CRYSTAL_START_MS + this.cpu.cycles / CYCLES_PER_MS;
    }

    runUntil(time: number): void {
        const cpu = this.cpu;
        const end = (time - CRYSTAL_START_MS) * CYCLES_PER_MS;
        while (cpu.cycles < end) {
            avr.avrInstruction(cpu);
            cpu.tick();
        }
    }

    take(step: Step): void {
        if ("wait" in step) {
            this.runUntil(this.now + step.wait);
        } else if ("send" in step) {
            for (const byte of Buffer.from(step.send)) {
                while (!this.uart.writeByte(byte)) {
                    this.runUntil(this.now + BYTE_MS / 100);
                }
                this.runUntil(this.now + BYTE_MS);
            }
        } else {
            this.key = "hold" in step ? step.hold : undefined;
            this.followPins();
        }
    }

    private place(pin: number): [avr.AVRIOPort, number] {
        const { b, c, d } = this.ports;
        return pin < 8 ? [d, pin] : pin < 14 ? [b, pin - 8] : [c, pin - 14];
    }

    private drive(pin: number): Drive {
        const [port, bit] = this.place(pin);
        const state = port.pinState(bit);
        return state === avr.PinState.High ? "high" : state === avr.PinState.Low ? "low" : "input";
    }

    private followPins(): void {
        for (const pin of LED_PINS) {
            this.lights.set(this.now, pin, this.drive(pin));
        }
        const at = this.key === undefined ? -1 : KEYS.indexOf(this.key);
        const joined = [KEYPAD_ROWS[Math.floor(at / 4)], KEYPAD_COLUMNS[at % 4]];
        const isKeyLow = joined.some((pin) => pin !== undefined && this.drive(pin) === "low");
        for (const pin of [...KEYPAD_ROWS, ...KEYPAD_COLUMNS]) {
            const [port, bit] = this.place(pin);
            port.setPin(bit, !(isKeyLow && joined.includes(pin)));
        }
    }
}

/** One key is down at a time. `folder` is for scratch files. */
export function runOnAvr8js(
    board: Board,
    steps: Step[],
    eeprom: Uint8Array,
    folder: string,
): Outcome {
    const cells = new avr.EEPROMMemoryBackend(eeprom.length);
    cells.memory.set(eeprom);
    const lights = new Lights(board);
    const uno = new Uno(readFlash(hexOf(board), folder), cells, lights);

    uno.runUntil(FIRST_STEP_MS);
    for (const step of steps) {
        uno.take(step);
    }
    lights.measureUntil(uno.now);
    return { text: uno.text, lights, eeprom: cells.memory };
}
