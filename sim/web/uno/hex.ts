// Intel hex files, and the bytes that they give an ATmega328P's flash.

import { inBytes, Refusal } from "../files";

/** The flash that an Uno's bootloader leaves free. */
export const UNO_ROOM = 32_256;
const ERASED = 0xff;
/** A record's bytes besides its data: the length, the address, the kind and the checksum. */
const OVERHEAD = 5;

/** avr-objcopy gives each of the chip's other memories 64 KB of addresses, from here on. */
const OTHER_MEMORIES_START = 0x81_0000;
const OTHER_MEMORIES = ["EEPROM", "fuses", "lock bits", "signature"];

export const NOT_A_HEX = "it is not an Intel hex file. Pick the .hex that your build made";

export interface Image {
    bytes: Uint8Array;
    /** The other memories that the file has bytes for. A bootloader cannot write those. */
    leftOut: string[];
}

enum Kind {
    Data,
    End,
    Segment,
    SegmentStart,
    UpperAddress,
    LinearStart,
}

interface HexRecord {
    kind: Kind;
    address: number;
    data: number[];
}

/** The length that each kind must have. Data may have any. */
const LENGTHS = [undefined, 0, 2, 4, 2, 4];

function readRecord(line: string): HexRecord | string {
    if (!/^:([0-9a-f]{2}){5,}$/i.test(line)) {
        return "is not a hex record";
    }
    const bytes = (line.slice(1).match(/../g) ?? []).map((pair) => parseInt(pair, 16));
    const [length = 0, high = 0, low = 0, kind = 0] = bytes;
    const data = bytes.slice(4, -1);
    if (data.length !== length || length !== (LENGTHS[kind] ?? length)) {
        return "has the wrong length";
    }
    if (bytes.reduce((sum, byte) => sum + byte) % 256 !== 0) {
        return "has a wrong checksum";
    }
    return kind in Kind ? { kind, address: high * 256 + low, data } : "is of an unknown type";
}

/** Every byte of flash that the records set, by its address. */
function readCells(lines: string[], leftOut: Set<string>): Map<number, number> {
    if (!lines.some((line) => /^\s*:[0-9a-f]{10}/i.test(line))) {
        throw new Refusal(NOT_A_HEX);
    }
    const cells = new Map<number, number>();
    let base = 0;
    let lastKind: Kind | undefined;

    for (const [index, text] of lines.entries()) {
        // avrdude writes remarks after //, others after # or ;. DOS ended a file with Ctrl-Z.
        const line = text
            .replace(/(\/\/|[#;]).*/s, "")
            .replaceAll("\x1a", " ")
            .trim();
        if (line === "" || (lastKind === Kind.End && !line.startsWith(":"))) {
            continue;
        }
        const damage = (what: string) =>
            new Refusal(`it is damaged: line ${index + 1} ${what}. Build or download it again`);
        const record: HexRecord | string =
            lastKind === Kind.End ? "comes after the end record" : readRecord(line);
        if (typeof record === "string") {
            throw damage(record);
        }
        const { kind, address, data }: HexRecord = record;
        lastKind = kind;
        if (kind === Kind.Segment || kind === Kind.UpperAddress) {
            base =
                data.reduce((high, low) => high * 256 + low) *
                (kind === Kind.Segment ? 16 : 65_536);
        } else if (kind === Kind.Data) {
            data.forEach((byte, offset) => {
                const at = base + address + offset;
                const memory = OTHER_MEMORIES[Math.floor((at - OTHER_MEMORIES_START) / 65_536)];
                if (memory !== undefined) {
                    leftOut.add(memory);
                } else if ((cells.get(at) ?? byte) === byte) {
                    cells.set(at, byte);
                } else {
                    throw damage("contradicts an earlier line");
                }
            });
        }
    }
    if (lastKind !== Kind.End) {
        throw new Refusal("it is damaged: its end is missing. Build or download it again");
    }
    return cells;
}

/** Throws a Refusal unless the lines are a whole program that fits an Uno. Gaps are left erased. */
export function readHex(lines: string[]): Image {
    const leftOut = new Set<string>();
    const cells = readCells(lines, leftOut);
    // A dump of a whole chip may list erased bytes where the bootloader belongs.
    const size = [...cells].reduce(
        (end, [address, byte]) =>
            byte === ERASED && address >= UNO_ROOM ? end : Math.max(end, address + 1),
        0,
    );
    if (size > UNO_ROOM) {
        throw new Refusal(
            `it is too big: it needs ${inBytes(size)}, and an Uno has room for ${inBytes(UNO_ROOM)}. ` +
                "If it includes a bootloader, pick the hex that does not",
        );
    }
    if ([0, 1].every((address) => (cells.get(address) ?? ERASED) === ERASED)) {
        throw new Refusal("it holds no program that starts at address 0");
    }
    const bytes = Uint8Array.from({ length: size }, (_, address) => cells.get(address) ?? ERASED);
    return { bytes, leftOut: [...leftOut] };
}

/** The file that has these records, as objcopy writes it. */
export function writeHex(records: Uint8Array): string {
    const digits = (byte: number) => byte.toString(16).toUpperCase().padStart(2, "0");
    let text = "";
    for (let rest = records; rest.length > 0;) {
        const size = (rest[0] ?? 0) + OVERHEAD;
        text += `:${Array.from(rest.subarray(0, size), digits).join("")}\r\n`;
        rest = rest.subarray(size);
    }
    return text;
}
