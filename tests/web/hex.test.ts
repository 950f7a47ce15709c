// The page's reader of hex files, in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Refusal } from "../../sim/web/files";
import { readHex } from "../../sim/web/uno/hex";
import { idleProgram, toBytes, toHex } from "./programs";
import { temporaryFolder } from "./visitor";

const read = (text: string) => Buffer.from(readHex(text.split(/\r\n|\r|\n/)).bytes);
const END = ":00000001FF\n";

test("the shipped hex reads as binutils reads it", (t) => {
    const path = "build/uno/tictactoe.hex";
    assert.deepEqual(read(readFileSync(path, "ascii")), toBytes(temporaryFolder(t), path));
});

test("a hex reads the same however it was saved", (t) => {
    const folder = temporaryFolder(t);
    const program = idleProgram(300);
    const hex = toHex(folder, program);
    const lines = hex.trim().split("\r\n");
    for (const form of [
        lines.join("\n"),
        lines.join("\r"),
        `\uFEFF${hex}\x1a`,
        `\n${lines.join(" \t\n\n")}\n\n`,
        `${hex}\x1a\x1a\x1a`,
        `${hex}sent from my phone\n\0\0`,
        hex.toLowerCase(),
        lines.map((line) => `${line} // 00000> ....:`).join("\n"),
        `# blink, built today\n; by ADA\n${lines.join(" ; data\n")} # the end`,
        `:020000040000FA\n:020000020000FC\n:0400000300000000F9\n${hex}`,
        `${lines.slice(0, -1).reverse().join("\n")}\n${END}`,
    ]) {
        assert.deepEqual(read(form), program);
    }
});

test("gaps are erased, and a dump's erased bytes are kept up to the bootloader", (t) => {
    assert.deepEqual([...read(`:0100000001FE\n:0100030002FA\n${END}`)], [1, 0xff, 0xff, 2]);
    const dump = Buffer.concat([idleProgram(10), Buffer.alloc(32_758, 0xff)]);
    assert.deepEqual(read(toHex(temporaryFolder(t), dump)), dump.subarray(0, 32_256));
});

test("what a plain objcopy adds for the other memories is left out, and named", (t) => {
    const folder = temporaryFolder(t);
    const source = `#include <avr/eeprom.h>
        #include <avr/io.h>
        #include <avr/signature.h>
        FUSES = {0xFF, 0xDE, 0xFD};
        LOCKBITS = 0xFF;
        uint8_t EEMEM kept = 7;
        int main(void) { return eeprom_read_byte(&kept); }`;
    const run = (program: string, words: string, input = "") =>
        execFileSync(program, words.split(" "), { cwd: folder, input });
    run("avr-gcc", "-mmcu=atmega328p -x c - -o all.elf", source);
    run("avr-objcopy", "-O ihex all.elf all.hex");
    run("avr-objcopy", "-O binary -j .text -j .data all.elf flash.bin");

    const { bytes, leftOut } = readHex(readFileSync(join(folder, "all.hex"), "ascii").split("\n"));
    assert.deepEqual(Buffer.from(bytes), readFileSync(join(folder, "flash.bin")));
    assert.deepEqual(leftOut, ["EEPROM", "fuses", "lock bits", "signature"]);
});

test("each kind of damage is named", (t) => {
    const folder = temporaryFolder(t);
    assert.equal(read(toHex(folder, idleProgram(32_256))).length, 32_256);
    for (const [text, why] of [
        ["void setup() {}", /not an Intel hex/],
        ["#include <avr/io.h>\n// blink", /not an Intel hex/],
        [`0100000001FE\n${END}`, /line 1 is not a hex record/],
        [":0100000001FE\n", /end is missing/],
        [`:0100000001FF\n${END}`, /line 1 has a wrong checksum/],
        [`:0100000001FE\n:0200010001FC\n${END}`, /line 2 has the wrong length/],
        [`:0100000400FB\n${END}`, /line 1 has the wrong length/],
        [`:01000000G1FE\n${END}`, /line 1 is not a hex record/],
        [`:00000006FA\n${END}`, /unknown type/],
        [`:0100000001FE\n:0100000002FD\n${END}`, /line 2 contradicts/],
        [`:0100000001FE\n${END}:0100010001FD\n`, /line 3 comes after the end/],
        [
            toHex(folder, idleProgram(16)).replace(
                /:00000001FF\s*/,
                toHex(folder, idleProgram(16), 0x7e00),
            ),
            /name lacks with_bootloader/,
        ],
        [END, /no program/],
        [toHex(folder, Buffer.alloc(64, 0xff)), /no program/],
        [toHex(folder, idleProgram(16), 0x100), /no program/],
        [toHex(folder, idleProgram(32_257)), /too big: it needs 32,257 bytes/],
        [toHex(folder, idleProgram(16), 0x10000), /too big/],
        [toHex(folder, idleProgram(16), 0x810000), /no program/],
        [toHex(folder, idleProgram(16), 0x850000), /too big/],
    ] as const) {
        assert.throws(
            () => read(text),
            (error) => error instanceof Refusal && why.test(error.message),
            text,
        );
    }
});

test("no change to a single digit goes unnoticed", (t) => {
    const hex = toHex(temporaryFolder(t), idleProgram(40));
    for (const { index, 0: digit } of hex.matchAll(/[0-9A-F]/g)) {
        for (const other of "0123456789ABCDEF".replace(digit, "")) {
            assert.throws(() => read(hex.slice(0, index) + other + hex.slice(index + 1)), Refusal);
        }
    }
});
