// The builds of the firmware that pack.ts puts into the page.

import { byId } from "./dom";

export interface Firmware {
    version: string;
    /** Differs between any two builds of the modules. */
    build: string;
    /** WebAssembly in base 64, for each kind of LED. */
    modules: Record<LedKind, string>;
    /** For each board by name, the bytes of its hex file's records in base 64. */
    hexes: Record<string, string>;
    /** The zip for the Arduino IDE, in base 64. */
    sketch: string;
}

export type LedKind = "colour" | "plain";

export const firmware = JSON.parse(byId("firmware", HTMLScriptElement).text) as Firmware;
