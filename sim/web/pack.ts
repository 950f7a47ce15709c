// Usage: node pack.mjs VERSION COLOUR.wasm PLAIN.wasm SKETCH.zip BOARD/tictactoe.hex... >PAGE
// Runs in Node, from the top of the tree, and packs the whole page into one file.

import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Firmware } from "./firmware";

/** Not minified, so that whoever has only the page can still read it. */
function bundle(entry: string): string {
    const { outputFiles } = buildSync({
        entryPoints: [entry],
        bundle: true,
        format: "iife",
        target: "es2022",
        charset: "utf8",
        write: false,
    });
    return `\n${outputFiles.map(({ text }) => text).join("")}`;
}

/** These take little more than half the room of the file's text. */
function recordsOf(hexPath: string): string {
    const digits = readFileSync(hexPath, "ascii").replace(/[:\s]/g, "");
    return Buffer.from(digits, "hex").toString("base64");
}

function sha256(text: string): string {
    return createHash("sha256").update(text).digest("base64");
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
const script = bundle("sim/web/main.ts");
const style = bundle("sim/web/style/page.css");

const parts: Partial<Record<string, string>> = {
    version,
    // The browser itself then keeps the page off the network, and runs no script but this one.
    policy:
        `default-src 'none'; script-src 'sha256-${sha256(script)}' 'wasm-unsafe-eval'; ` +
        `style-src 'sha256-${sha256(style)}'; img-src data:; base-uri 'none'; form-action 'none'`,
    style: `<style>${style}</style>`,
    real: readFileSync("sim/web/uno/real.html", "utf8"),
    flashing: readFileSync("sim/web/uno/flashing.html", "utf8"),
    card: `data:image/svg+xml;base64,${readFileSync("docs/card.svg", "base64")}`,
    firmware: `<script type="application/json" id="firmware">\n${JSON.stringify(firmware, null, 1)}\n</script>`,
    script: `<script>${script}</script>`,
};

process.stdout.write(
    readFileSync("sim/web/page.html", "utf8").replace(
        /(?:<!-- )?@(\w+)@(?: -->)?/g,
        (blank, name: string) => {
            const part = parts[name];
            if (part === undefined) {
                throw new Error(`page.html has an unknown blank, ${blank}`);
            }
            return part;
        },
    ),
);
