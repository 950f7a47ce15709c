// Usage: node pack.mjs VERSION COLOUR.wasm PLAIN.wasm SKETCH.zip BOARD/tictactoe.hex... >PAGE
// Runs in Node, from the top of the tree, and packs the whole page into one file.

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { assemble, jsonElement, sha256 } from "./assemble";
import type { Firmware } from "./firmware";

/** These take little more than half the room of the file's text. */
function recordsOf(hexPath: string): string {
    const digits = readFileSync(hexPath, "ascii").replace(/[:\s]/g, "");
    return Buffer.from(digits, "hex").toString("base64");
}

const [version = "", colourPath = "", plainPath = "", sketchPath = "", ...hexPaths] =
    process.argv.slice(2);
const modules = {
    colour: readFileSync(colourPath, "base64"),
    plain: readFileSync(plainPath, "base64"),
};
const firmware: Firmware = {
    version,
    build: sha256(modules.colour + modules.plain),
    modules,
    hexes: Object.fromEntries(hexPaths.map((path) => [basename(dirname(path)), recordsOf(path)])),
    sketch: readFileSync(sketchPath, "base64"),
};

process.stdout.write(
    assemble("sim/web/page.html", "sim/web/main.ts", "sim/web/style/page.css", {
        version,
        real: readFileSync("sim/web/uno/real.html", "utf8"),
        flashing: readFileSync("sim/web/uno/flashing.html", "utf8"),
        card: `data:image/svg+xml;base64,${readFileSync("docs/card.svg", "base64")}`,
        firmware: jsonElement("firmware", firmware),
    }),
);
