// What the emulator keeps in the browser's storage. No name here is one of the web page's.

import { byId } from "../dom";
import { fromBase64, toBase64 } from "../files";
import { blankEeprom, EEPROM_SIZE } from "../toy/chip";

const PREFIX = "tictactoe-emulator.";

type Item = "eeprom" | "board" | "muted";

function ifAllowed<T>(use: () => T): T | null {
    try {
        return use();
    } catch {
        byId("no-storage", HTMLElement).hidden = false;
        return null;
    }
}

export function recall(item: Item): string | null {
    return ifAllowed(() => localStorage.getItem(PREFIX + item));
}

export function keep(item: Item, value: string): void {
    ifAllowed(() => {
        localStorage.setItem(PREFIX + item, value);
    });
}

function eepromIn(text: string | null): Uint8Array {
    const isWhole = text !== null && /^[\w+/]+==$/.test(text) && text.length % 4 === 0;
    const bytes = isWhole ? fromBase64(text) : undefined;
    return bytes?.length === EEPROM_SIZE ? bytes : blankEeprom();
}

/** The emulated chip's EEPROM, of which all the tabs have one between them. */
export class KeptEeprom {
    readonly bytes = eepromIn(recall("eeprom"));
    private readonly stored = this.bytes.slice();

    /** A program that ran on after `changedElsewhere` would save over the other tab's scores. */
    constructor(changedElsewhere: () => void) {
        addEventListener("storage", ({ key, newValue }) => {
            if (key === `${PREFIX}eeprom`) {
                changedElsewhere();
                this.bytes.set(eepromIn(newValue));
                this.stored.set(this.bytes);
            }
        });
    }

    keepIfChanged(): void {
        if (this.bytes.some((byte, address) => byte !== this.stored[address])) {
            this.stored.set(this.bytes);
            keep("eeprom", toBase64(this.bytes));
        }
    }
}
