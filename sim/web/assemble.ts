// Makes one file of a page, its script and its style. It runs in Node, from the top of the tree.

import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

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

export function sha256(text: string): string {
    return createHash("sha256").update(text).digest("base64");
}

/** For `unpack` in files.ts. */
export function pack(contents: string | Uint8Array): string {
    return gzipSync(contents, { level: 9 }).toString("base64");
}

export function jsonElement(id: string, value: unknown): string {
    return `<script type="application/json" id="${id}">\n${JSON.stringify(value, null, 1)}\n</script>`;
}

/** Fills each `@name@` in the markup, from `ownParts` or with a part that every page has. */
export function assemble(
    markupPath: string,
    scriptPath: string,
    stylePath: string,
    ownParts: Record<string, string>,
): string {
    const script = bundle(scriptPath);
    const style = bundle(stylePath);
    const parts: Partial<Record<string, string>> = {
        // The browser itself then keeps the page off the network, and runs no script but this one.
        policy:
            `default-src 'none'; script-src 'sha256-${sha256(script)}' 'wasm-unsafe-eval'; ` +
            `style-src 'sha256-${sha256(style)}'; img-src data:; base-uri 'none'; form-action 'none'`,
        style: `<style>${style}</style>`,
        script: `<script>${script}</script>`,
        icon: readFileSync("sim/web/icon.html", "utf8"),
        switches: readFileSync("sim/web/toy/switches.html", "utf8"),
        typing: readFileSync("sim/web/console/typing.html", "utf8"),
        ...ownParts,
    };
    return readFileSync(markupPath, "utf8").replace(
        /(?:<!-- )?@(\w+)@(?: -->)?/g,
        (blank, name: string) => {
            const part = parts[name];
            if (part === undefined) {
                throw new Error(`${markupPath} has an unknown blank, ${blank}`);
            }
            return part;
        },
    );
}
